"""How far the solver has got in an exercise, and along which of its lines."""

from dataclasses import dataclass, replace

from bonkcade.core.practice.exercises import Exercise
from bonkcade.core.practice.rows import Line


@dataclass(frozen=True, slots=True)
class Script:
    exercise: Exercise
    line: Line  # The one being followed.
    made: int = 0  # How many of `moves` are on the board.

    @classmethod
    def of(cls, exercise: Exercise, played: Line | None) -> "Script":
        """At its start, or at the end of what was played."""
        script = cls(exercise, played or exercise.line)
        return replace(script, made=len(script.moves)) if played else script

    @property
    def moves(self) -> Line:
        return (*self._lead_in, *self.line)

    @property
    def played(self) -> Line:
        """Since the lead-in."""
        return self.moves[len(self._lead_in) : self.made]

    @property
    def answer(self) -> str:
        """The next move, by either side."""
        return first_choice(self.moves[self.made])

    @property
    def is_done(self) -> bool:
        return self.made == len(self.moves)

    def onward(self) -> "Script":
        return replace(self, made=self.made + 1)

    def after(self, move: str) -> "Script | None":
        """None if no line allows it."""
        at = len(self.played)
        for line in (self.line, *(self.exercise.others or ())):
            if line[:at] == self.played and at < len(line) and move in line[at].split("|"):
                return replace(self, line=(*self.played, move, *line[at + 1 :])).onward()
        return None

    def ended_by(self, move: str) -> "Script":
        """A move that is in no line, and yet solves it."""
        return replace(self, line=(*self.played, move)).onward()

    @property
    def _lead_in(self) -> Line:
        return (self.exercise.lead_in,) if self.exercise.lead_in else ()


def first_choice(move: str) -> str:
    return move.partition("|")[0]
