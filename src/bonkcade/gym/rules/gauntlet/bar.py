"""The bar on his back: the more it holds, the more it pays, and the slower he is."""

from dataclasses import dataclass, field

from bonkcade.gym.rules.gauntlet import tuning
from bonkcade.gym.rules.gauntlet.perks import Traits
from bonkcade.gym.rules.tuning import Kind


@dataclass(slots=True)
class Bar:
    plates: list[Kind] = field(default_factory=list)
    points: int = 0  # Scored since it was last racked.
    last_side: int = 0  # Of the last rack: -1 or 1.
    racked: dict[int, int] = field(default_factory=lambda: {-1: 0, 1: 0})  # Plates, by side.

    def multiplier(self, traits: Traits) -> int:
        top = tuning.TOP_MULTIPLIER + traits.top_multiplier
        return min(1 + len(self.plates) // tuning.PLATES_A_STEP, top)

    def room(self, traits: Traits) -> int:
        """For more plates."""
        steps = tuning.TOP_MULTIPLIER + traits.top_multiplier - 1
        return tuning.PLATES_A_STEP * steps + tuning.SPARE_PLATES - len(self.plates)

    def load(self, traits: Traits, kind: Kind, plates: int) -> None:
        self.plates += [kind] * min(plates, self.room(traits))

    def speed_percent(self, traits: Traits) -> int:
        a_step = tuning.SLOWED_PERCENT_A_STEP + traits.slowed_percent
        return max(100 - a_step * (self.multiplier(traits) - 1), tuning.SLOWEST_PERCENT)

    def worth(self, traits: Traits, side: int = 0) -> int:
        """What the rack on that side would pay."""
        switched = side * self.last_side < 0
        percent = 100 + traits.rack_percent + switched * traits.other_side_percent
        return self.points * self.multiplier(traits) * percent // 100

    def rack(self, traits: Traits, side: int) -> int:
        paid, self.points, self.last_side = self.worth(traits, side), 0, side
        kept = len(self.plates) * traits.kept_plates_percent // 100
        self.racked[side] += len(self.plates) - kept
        del self.plates[kept:]
        return paid

    def spill(self, percent: int) -> None:
        del self.plates[len(self.plates) * (100 - percent) // 100 :]
        self.points = self.points * (100 - percent) // 100
