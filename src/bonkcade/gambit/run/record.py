"""A run as it is stored: its tuning's version, its seed and its actions.

The rivals' moves are among the actions, so reading one searches for nothing.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from bonkcade.core.dates import parse_date
from bonkcade.core.saves import SaveError, SaveFormat
from bonkcade.core.text import cause_of
from bonkcade.gambit.run.bonk_run import BonkRun
from bonkcade.gambit.run.rules.armies import Member


@dataclass(frozen=True, slots=True)
class Record:
    """Version 1."""

    tuning: int
    seed: int
    level: int
    army: str
    actions: tuple[str, ...]
    friend: tuple[Member, ...] | None = None  # The army that is its last boss.
    day: str | None = None  # If it is that day's run.
    id: str | None = None  # These two are a page's.
    played_at: int | None = None

    @classmethod
    def of(cls, run: BonkRun) -> "Record":
        return cls(run.tuning, run.seed, run.level, run.army, run.actions, run.friend or None)

    @property
    def number(self) -> int:
        """Of the battle that it has reached."""
        return 1 + sum(action.startswith("face ") for action in self.actions)

    def steps(self) -> Iterator[BonkRun]:
        """The run at its start, and after each action. Raises `SaveError`."""
        try:
            if self.day is not None:
                parse_date(self.day)
            yield (run := BonkRun(self.seed, self.level, self.army, self.friend or (), self.tuning))
            for action in self.actions:
                yield (run := run.step(action))
        except ValueError as error:
            raise SaveError(cause_of(error)) from error

    def replayed(self) -> BonkRun:
        *_earlier, run = self.steps()
        return run


RECORD = SaveFormat("bonk-run", 1, Record)


def write_run(run: BonkRun) -> str:
    return RECORD.write(Record.of(run))


def read_run(text: str) -> BonkRun:
    """If it was saved on the rival's turn, the rival answers. Raises `ValueError`."""
    return RECORD.read(text).replayed().answered()
