"""What is on: the message box, BONK CAM, the dance and the fireworks."""

from dataclasses import dataclass, replace
from enum import StrEnum

from bonkcade.gambit.table import tuning
from bonkcade.gambit.table.events import BonkCamEnded, DanceBegan, Event, Won


class Mood(StrEnum):
    PLAIN = "plain"
    SCOLDING = "scolding"
    PARTY = "party"
    CINEMATIC = "cinematic"


@dataclass(frozen=True, slots=True)
class Caption:
    """The message box: what happened, and a joke about it."""

    text: str
    quip: str = ""
    mood: Mood = Mood.PLAIN


@dataclass(frozen=True, slots=True)
class Show:
    """Times are milliseconds left. The dance and the fireworks wait for BONK CAM to end."""

    caption: Caption
    bonk_line: str = ""
    bonk_ms: int = 0
    dance_ms: int = 0
    fireworks_ms: int = 0
    waiting: tuple[Event, ...] = ()  # To be announced when BONK CAM ends.

    @property
    def showing(self) -> Caption:
        return Caption(self.bonk_line, mood=Mood.CINEMATIC) if self.bonk_ms else self.caption

    @property
    def dancing(self) -> bool:
        return self.dance_ms > 0 and not self.bonk_ms

    @property
    def fireworks(self) -> bool:
        return self.fireworks_ms > 0 and not self.bonk_ms

    @property
    def stage(self) -> tuple[bool, bool]:
        """All that time alone can change in the view, without an event."""
        return self.dancing, self.fireworks

    def saying(self, caption: Caption) -> "Show":
        return replace(self, caption=caption)

    def with_bonk_cam(self, line: str) -> "Show":
        return replace(self, bonk_line=line, bonk_ms=tuning.BONK_CAM_MS)

    def with_dance(self, ms: int) -> "Show":
        return replace(self, dance_ms=max(ms, self.dance_ms), waiting=(DanceBegan(),))

    def with_finale(self) -> "Show":
        ms = tuning.FIREWORKS_MS
        return replace(self, dance_ms=ms, fireworks_ms=ms, waiting=(Won(),))

    def announce(self) -> tuple["Show", list[Event]]:
        return (self, []) if self.bonk_ms else (replace(self, waiting=()), list(self.waiting))

    def skip(self) -> tuple["Show", list[Event]]:
        return replace(self, bonk_ms=0), [BonkCamEnded(skipped=True)] if self.bonk_ms else []

    def tick(self, ms: int) -> tuple["Show", list[Event]]:
        spare = max(ms - self.bonk_ms, 0)
        later = replace(
            self,
            bonk_ms=max(self.bonk_ms - ms, 0),
            dance_ms=max(self.dance_ms - spare, 0),
            fireworks_ms=max(self.fireworks_ms - spare, 0),
        )
        return later, [BonkCamEnded(skipped=False)] if 0 < self.bonk_ms <= ms else []
