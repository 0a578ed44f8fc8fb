"""What a player can pick between sets. A perk is a few numbers, and the perks held add up."""

from collections.abc import Collection, Sequence
from dataclasses import astuple, dataclass
from enum import StrEnum

from bonkcade.core.rng import Rng
from bonkcade.core.text import Text, _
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
    centre_plates: int = 0
    planted: int = 0  # With this, hazards bounce off him while he stands still.
    racks_in: int = 0  # From the walls.
    # A sprint:
    run_up: int = 0  # It begins once he has run one way for so long.
    rack_sprint: int = 0  # For so long after a rack.
    flex_sprint: int = 0  # For so long after a flex that is off the beat.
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


class Changes(StrEnum):
    """What a perk has a player do differently."""

    MOVE = "move"
    AIM = "aim"


@dataclass(frozen=True, slots=True)
class Perk:
    id: str
    icon: str
    name: Text
    text: Text
    traits: Traits = Traits()
    changes: Changes | None = None
    lives: int = 0  # These two are given once, as it is picked.
    points: int = 0


FIRST_PERKS = (
    Perk("arms", "🦍", _("Gorilla Arms"), _("Catch from further away"), Traits(reach=UNIT // 8)),
    Perk("calves", "🦵", _("Actual Calves"), _("Plates slow you less"), Traits(slowed_percent=-1)),
    Perk("spotter", "🤝", _("Spotter"), _("Saves your bar, once a set"), Traits(spots=1)),
    Perk("wind", "💖", _("Second Wind"), _("One more life"), lives=1),
    Perk(
        "metronome",
        "🥁",
        _("Metronome"),
        _("Perfects are easier, and pay +1"),
        Traits(perfect_ticks=2, perfect_points=1),
    ),
    Perk(
        "showboat",
        "✨",
        _("Showboat"),
        _("A Perfect adds a plate, and +2"),
        Traits(perfect_plates=1, perfect_points=2),
    ),
    Perk("bulk", "🍩", _("Dirty Bulk"), _("Doughnuts are food: +8"), Traits(doughnut_points=8)),
    Perk("selfie", "🤳", _("Influencer"), _("Phones are content: +30"), Traits(phone_points=30)),
    Perk("mover", "🚚", _("Removal Man"), _("Sofas are weights: +35"), Traits(sofa_points=35)),
    Perk(
        "ego",
        "😤",
        _("Ego Lift"),
        _("The bar goes to ×9, but slows you sooner"),
        Traits(top_multiplier=1, slowed_percent=1),
    ),
    Perk(
        "drop",
        "🔁",
        _("Drop Set"),
        _("Keep half of the plates you rack"),
        Traits(kept_plates_percent=50),
    ),
    Perk(
        "magnet",
        "🧲",
        _("Animal Magnetism"),
        _("Prizes come to you, and pay +10"),
        Traits(prize_reach=2 * UNIT, prize_points=10),
    ),
    Perk("curls", "💪", _("Curl Bro"), _("Dumbbells pay +3"), Traits(dumbbell_points=3)),
    Perk(
        "bell",
        "🔔",
        _("Bell Ringer"),
        _("Kettlebells give a moment of 2x"),
        Traits(kettlebell_boost=SECOND // 2),
    ),
    Perk(
        "superset",
        "🏓",
        _("Superset"),
        _("Switch racks for 25% more"),
        Traits(other_side_percent=25),
    ),
    Perk(
        "centre", "🎯", _("Strict Form"), _("Dead centre catches pay +2"), Traits(centre_points=2)
    ),
    Perk(
        "cardio", "🏃", _("Cardio, Ugh"), _("Catches on the run pay +3"), Traits(running_points=3)
    ),
    Perk(
        "scoop",
        "⚡",
        _("Dry Scoop"),
        _("Racking gives 4 seconds of 2x"),
        Traits(rack_boost=4 * SECOND),
    ),
    Perk(
        "rex",
        "🦖",
        _("T. Rex"),
        _("Racks pay 30% more. Tiny arms"),
        Traits(rack_percent=30, reach=-3 * UNIT // 10),
    ),
)
_FIRST = {perk.id: perk for perk in FIRST_PERKS}


def _retuned(
    id: str, changes: Changes | None, traits: Traits | None = None, text: Text | None = None
) -> Perk:
    first = _FIRST[id]
    return Perk(id, first.icon, first.name, text or first.text, traits or first.traits, changes)


PERKS = (
    _retuned("arms", Changes.MOVE, Traits(reach=UNIT // 4)),
    _retuned("rex", Changes.MOVE),
    _retuned("calves", Changes.MOVE, Traits(slowed_percent=-2)),
    _retuned(
        "cardio",
        Changes.MOVE,
        Traits(run_up=SECOND // 4, running_points=2),
        _("A long run becomes a sprint"),
    ),
    _retuned(
        "scoop",
        Changes.MOVE,
        Traits(rack_sprint=3 * SECOND, rack_boost=3 * SECOND),
        _("After a rack, sprint at 2x points"),
    ),
    Perk(
        "lunge",
        "🚀",
        _("Lunges"),
        _("Flex off the beat to dash"),
        Traits(flex_sprint=SECOND // 2),
        Changes.MOVE,
    ),
    Perk(
        "abs",
        "💪",
        _("Abs of Steel"),
        _("Stand still, and junk bounces off"),
        Traits(planted=1),
        Changes.MOVE,
    ),
    Perk(
        "valet",
        "👋",
        _("Valet Racking"),
        _("The racks move closer"),
        Traits(racks_in=UNIT),
        Changes.MOVE,
    ),
    *(_retuned(id, Changes.AIM) for id in ("bulk", "selfie", "mover", "magnet")),
    _retuned(
        "superset", Changes.AIM, Traits(other_side_percent=50), _("The other rack pays 50% more")
    ),
    _retuned(
        "centre",
        Changes.AIM,
        Traits(centre_plates=1, centre_points=5),
        _("A bullseye adds a plate, and +5"),
    ),
    _retuned(
        "showboat",
        None,
        Traits(perfect_plates=1, perfect_points=4),
        _("A Perfect adds a plate, and +4"),
    ),
    *(_FIRST[id] for id in ("spotter", "wind", "metronome", "ego", "drop", "bell")),
)
SNACK = Perk("snack", "🍫", _("Protein Bar"), _("500 points. No perks are left"), points=500)
SHOWERS = Perk("showers", "🚿", _("Hit the Showers"), _("End the run as a champion"))


def offer(
    perks: Sequence[Perk], seed: int, set_number: int, held: Collection[Perk]
) -> tuple[Perk, ...]:
    """One for each of the spots. Once he has won, each boss is followed by a way out."""
    fresh = [perk for perk in Rng(seed).fork(-set_number).shuffled(perks) if perk not in held]
    left, middle, right = [*fresh, *[SNACK] * 3][:3]
    may_leave = set_number >= tuning.WINNING_SET and set_number % tuning.SETS_AN_ACT == 0
    return left, SHOWERS if may_leave else middle, right
