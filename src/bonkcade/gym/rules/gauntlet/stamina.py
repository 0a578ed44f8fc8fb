"""How near a boss is to defeat. It is beaten once it has nothing left to throw."""

from bonkcade.gym.rules.events import BossTired
from bonkcade.gym.rules.gauntlet.chart import Set
from bonkcade.gym.rules.gauntlet.tuning import THINGS, CountsAs

_FULL = 10_000
_TOLD_AT = (75, 50, 25)  # Percentages.


class Stamina:
    def __init__(self, played: Set) -> None:
        self._boss, self._left = played.boss, _FULL
        self._weights = sum(THINGS[it.kind].counts_as is CountsAs.WEIGHT for it in played.drops)

    @property
    def percent(self) -> int:
        """Rounded up, so that 0 means that he has won."""
        return -(-100 * self._left // _FULL)

    def spend(self, caught: bool, alive: bool) -> list[BossTired]:
        """A catch takes its share of what is left. Outliving the last weight takes the rest."""
        before, boss = self.percent, self._boss
        if caught or (alive and self._weights == 1):
            self._left -= self._left // self._weights
        self._weights -= 1
        passed = [mark for mark in _TOLD_AT if before > mark >= self.percent > 0]
        if not (boss and passed):
            return []
        return [BossTired(boss.name, self.percent, boss.worried if 50 in passed else None)]
