"""What a player can pick between sets. A perk is a few numbers, and the perks held add up."""

from collections.abc import Collection
from dataclasses import astuple, dataclass

from bonkcade.core.rng import Rng
from bonkcade.gym.rules.gauntlet import tuning
from bonkcade.gym.rules.tuning import SECOND, UNIT


@dataclass(frozen=True, slots=True)
class Traits:
    """Each is added to the plain rules. Distances are in steps, and times in ticks."""

    reach: int = 0
    prize_reach: int = 0
    slowed_percent: int = 0  # For each step of the multiplier.
    top_multiplier: int = 0
    perfect_ticks: int = 0
    perfect_plates: int = 0
    spots: int = 0  # Spills that are prevented, each set.
    # Points:
    perfect_points: int = 0
    centre_points: int = 0
    running_points: int = 0
    dumbbell_points: int = 0
    prize_points: int = 0
    doughnut_points: int = 0  # With any of these three, that hazard is a prize.
    phone_points: int = 0
    sofa_points: int = 0
    # Double points, for so long after:
    kettlebell_boost: int = 0
    rack_boost: int = 0
    # Of a rack:
    rack_percent: int = 0
    other_side_percent: int = 0
    kept_plates_percent: int = 0

    def __add__(self, other: "Traits") -> "Traits":
        return Traits(*map(sum, zip(astuple(self), astuple(other), strict=True)))


@dataclass(frozen=True, slots=True)
class Perk:
    id: str
    icon: str
    name: str
    text: str
    traits: Traits = Traits()
    lives: int = 0  # These two are given once, as it is picked.
    points: int = 0


PERKS = (
    Perk("arms", "🦍", "Gorilla Arms", "Catch from further away", Traits(reach=UNIT // 8)),
    Perk("calves", "🦵", "Actual Calves", "Plates slow you less", Traits(slowed_percent=-1)),
    Perk("spotter", "🤝", "Spotter", "Saves your bar, once a set", Traits(spots=1)),
    Perk("wind", "💖", "Second Wind", "One more life", lives=1),
    Perk(
        "metronome",
        "🥁",
        "Metronome",
        "Perfects are easier, and pay +1",
        Traits(perfect_ticks=2, perfect_points=1),
    ),
    Perk(
        "showboat",
        "✨",
        "Showboat",
        "A Perfect adds a plate, and +2",
        Traits(perfect_plates=1, perfect_points=2),
    ),
    Perk("bulk", "🍩", "Dirty Bulk", "Doughnuts are food: +8", Traits(doughnut_points=8)),
    Perk("selfie", "🤳", "Influencer", "Phones are content: +30", Traits(phone_points=30)),
    Perk("mover", "🚚", "Removal Man", "Sofas are weights: +35", Traits(sofa_points=35)),
    Perk(
        "ego",
        "😤",
        "Ego Lift",
        "The bar goes to ×9, but slows you sooner",
        Traits(top_multiplier=1, slowed_percent=1),
    ),
    Perk(
        "drop",
        "🔁",
        "Drop Set",
        "Keep half of the plates you rack",
        Traits(kept_plates_percent=50),
    ),
    Perk(
        "magnet",
        "🧲",
        "Animal Magnetism",
        "Prizes come to you, and pay +10",
        Traits(prize_reach=2 * UNIT, prize_points=10),
    ),
    Perk("curls", "💪", "Curl Bro", "Dumbbells pay +3", Traits(dumbbell_points=3)),
    Perk(
        "bell",
        "🔔",
        "Bell Ringer",
        "Kettlebells give a moment of 2x",
        Traits(kettlebell_boost=SECOND // 2),
    ),
    Perk("superset", "🏓", "Superset", "Switch racks for 25% more", Traits(other_side_percent=25)),
    Perk("centre", "🎯", "Strict Form", "Dead centre catches pay +2", Traits(centre_points=2)),
    Perk("cardio", "🏃", "Cardio, Ugh", "Catches on the run pay +3", Traits(running_points=3)),
    Perk(
        "scoop", "⚡", "Dry Scoop", "Racking gives 4 seconds of 2x", Traits(rack_boost=4 * SECOND)
    ),
    Perk(
        "rex",
        "🦖",
        "T. Rex",
        "Racks pay 30% more. Tiny arms",
        Traits(rack_percent=30, reach=-3 * UNIT // 10),
    ),
)
SNACK = Perk("snack", "🍫", "Protein Bar", "500 points. No perks are left", points=500)
SHOWERS = Perk("showers", "🚿", "Hit the Showers", "End the run as a champion")


def offer(seed: int, set_number: int, held: Collection[Perk]) -> tuple[Perk, ...]:
    """One for each of the spots. Once he has won, each boss is followed by a way out."""
    fresh = [perk for perk in Rng(seed).fork(-set_number).shuffled(PERKS) if perk not in held]
    left, middle, right = [*fresh, *[SNACK] * 3][:3]
    may_leave = set_number >= tuning.WINNING_SET and set_number % tuning.SETS_AN_ACT == 0
    return left, SHOWERS if may_leave else middle, right
