"""The run on show, and the passing of real time through it."""

from dataclasses import dataclass

from bonkcade.core.session import Status
from bonkcade.core.text import Text, _
from bonkcade.gym.rules import tuning
from bonkcade.gym.rules.events import Missed, RunEvent
from bonkcade.gym.rules.run import Run
from bonkcade.gym.table.commentary import Banner, banner_for
from bonkcade.gym.table.players import Controls, Playback

HIT_FREEZE_MS = 60  # The Gauntlet has none, as it would throw the beat.
COUNT_IN_BEATS, COUNT_IN_BEAT_MS = 3, 500
TICK = 1000  # Time is counted in thousandths of a tick.
SENDER, NAMELESS = _("Your Gym Bro"), _("A rival")


@dataclass(frozen=True, slots=True)
class PostedRun:
    """Someone's run, from the leaderboard or a link."""

    name: Text
    run: Run
    raced: bool  # Or else it is being watched.


class ShownRun:
    def __init__(
        self,
        run: Run,
        rival: Run | None = None,
        watching: bool = False,
        other: PostedRun | None = None,
    ) -> None:
        """`rival` is raced as a ghost if its tuning is the same. A watched run starts again."""
        self._whole = run
        self.playback = Playback(run.recording()) if watching else None
        self.run = self.playback.run if self.playback else run
        self.ghost = Playback(rival.recording()) if rival and rival.tuning == run.tuning else None
        for _tick in range(self.run.tick if self.ghost else 0):
            self._step_ghost()
        self.other = other
        self.look = run.look if watching else ()  # Without one, he is dressed as he is now.
        self._count_in_ms = 0
        self.is_own = not (watching or other)  # It is no race and no replay.
        self.paused = False
        self.spare = 0  # Time since the last tick. It is below zero in a hit freeze.
        self.over_ms = 0
        self.banner: Banner | None = None
        self._banner_ms = 0

    @property
    def mode(self) -> Status:
        if self.run.ending:
            return Status.GAME_OVER
        return Status.PAUSED if self.paused else Status.PLAYING

    @property
    def count_in(self) -> int:
        return 0 if self.paused else -(-self._count_in_ms // COUNT_IN_BEAT_MS)

    def resume(self) -> None:
        self.paused = False
        self._count_in_ms = 0 if self.playback else COUNT_IN_BEATS * COUNT_IN_BEAT_MS

    def advance(self, ms: int, controls: Controls) -> list[RunEvent]:
        happened: list[RunEvent] = []
        if self.run.ending:
            self.over_ms += ms
        elif not self.paused:
            counted = min(ms, self._count_in_ms)
            self._count_in_ms -= counted
            self.spare += (ms - counted) * tuning.SECOND
        while self.spare >= TICK and not self.run.ending:
            events = self.playback.step() if self.playback else controls.step(self.run)
            self._step_ghost()
            missed = any(isinstance(event, Missed) for event in events)
            frozen_ms = HIT_FREEZE_MS if missed and not self.run.gauntlet else 0
            self.spare -= TICK + frozen_ms * tuning.SECOND
            happened += events
        self._announce(ms, happened)
        return happened

    def skip_to_end(self) -> None:
        self.run, self.playback, self.paused = self._whole, None, False
        self.look = self.look if self.other else ()

    def _announce(self, ms: int, happened: list[RunEvent]) -> None:
        self._banner_ms -= ms
        if self._banner_ms <= 0:
            self.banner = None
        for event in happened:
            if banner := banner_for(event, self.run):
                self.banner, self._banner_ms = banner, banner.ms

    def _step_ghost(self) -> None:
        if self.ghost:
            self.ghost.step()
