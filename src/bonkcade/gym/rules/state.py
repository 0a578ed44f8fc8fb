"""What every run has, whichever rules it is played by."""

from collections.abc import Iterable, Iterator
from enum import StrEnum

from bonkcade.gym.rules import tuning
from bonkcade.gym.rules.drops import Drop
from bonkcade.gym.rules.events import Missed, Streak


class RunMode(StrEnum):
    ENDLESS = "endless"
    GAUNTLET = "gauntlet"


class Ending(StrEnum):
    NO_LIVES = "no_lives"
    TIME_UP = "time_up"
    WON = "won"


class RunState:
    """Unlike the board games it changes in place, because it is stepped 216,000 times an hour."""

    def __init__(self) -> None:
        self.tick = self.x = self.previous_x = 0
        self.score = self.combo = self.best_combo = 0
        self.lives = tuning.LIVES
        self.falling: list[Drop] = []
        # Each is a count of the ticks left.
        self.boost = self.flexing = self.resting = 0
        self._coming: Iterator[Drop] = iter(())
        self._next: Drop | None = None

    @property
    def multiplier(self) -> int:
        return tuning.BOOST_MULTIPLIER if self.boost else 1

    def expect(self, drops: Iterable[Drop]) -> None:
        """In the order that they are let go."""
        self._coming = iter(drops)
        self._next = next(self._coming, None)

    def let_go(self, most: int | None = None) -> None:
        """Those that are due. While `most` are falling, more are skipped."""
        while self._next and self._next.tick <= self.tick:
            if most is None or len(self.falling) < most:
                self.falling.append(self._next)
            self._next = next(self._coming, None)

    def move(self, steps: int) -> None:
        self.previous_x = self.x
        self.x = max(-tuning.ARENA, min(self.x + steps, tuning.ARENA))

    def extend_combo(self) -> list[Streak]:
        self.combo += 1
        self.best_combo = max(self.best_combo, self.combo)
        label = tuning.STREAKS.get(self.combo)
        return [Streak(label)] if label else []

    def miss(self, drop: Drop, lives: int = 1) -> Missed:
        lost, self.combo = self.combo, 0
        self.lives = max(self.lives - lives, 0)
        return Missed(drop.id, drop.kind, drop.x, lost)
