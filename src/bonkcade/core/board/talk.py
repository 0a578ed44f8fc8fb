"""When a rival speaks, what it says, and the face that it makes."""

from collections.abc import Mapping
from typing import Protocol

from bonkcade.core.board.ladder import Ladder
from bonkcade.core.board.messages import Said
from bonkcade.core.board.rivals import Face, Reaction
from bonkcade.core.text import Text

QUIET_ACTIONS = 6  # After a line, before the next about something small.
FACE_ACTIONS = 2  # How long a face lasts.


class Speaker(Protocol):
    @property
    def id(self) -> str: ...

    @property
    def name(self) -> Text: ...

    @property
    def voice(self) -> Mapping[str, tuple[Text, ...]]: ...


class Talk:
    """One game's. A rival goes through its lines in turn, and never says one twice in a game."""

    def __init__(self) -> None:
        self._said: set[str] = set()
        self._spoke_at = -QUIET_ACTIONS  # These count the log's entries.
        self._face, self._face_at = Face.CALM, 0
        self.last_line: Text | None = None

    def face(self, now: int) -> Face | None:
        return self._face if 0 <= now - self._face_at < FACE_ACTIONS else None

    def react(
        self, rival: Speaker, reaction: Reaction, now: int, ladder: Ladder
    ) -> tuple[Ladder, list[Said]]:
        """Gives what to add to the ladder, too."""
        self._face, self._face_at, self.last_line = reaction.face, now, None
        lines, key = rival.voice.get(reaction.cue, ()), f"{rival.id}/{reaction.cue}"
        if not lines or not (reaction.major or now - self._spoke_at >= QUIET_ACTIONS):
            return Ladder(), []
        used = ladder.said.get(key, 0)
        if (line := lines[used % len(lines)]) in self._said:
            return Ladder(), []
        self._said.add(line)
        self._spoke_at, self.last_line = now, line
        return Ladder(said={key: used + 1}), [Said(rival.id, rival.name, line, reaction.face)]
