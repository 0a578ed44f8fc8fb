"""The numbers that every version of the Gauntlet shares.

Recordings depend on them, and on the phrases. To change one, move it to `versions.py`.
"""

from dataclasses import dataclass
from enum import StrEnum

from bonkcade.gym.rules.tuning import UNIT, Kind

SETS_AN_ACT = 3  # The last of them is a boss.
WINNING_SET = 12
BEAT_TICKS = (30, 28, 26, 24, 22)  # By act: from 120 to 164 beats a minute.

# A set's three parts, in beats. Everything is in the air for as long as the lead-in lasts.
LEAD_BEATS = 4
CHOICE_BEATS = 16
WINNERS_CHOICE_BEATS = 32
PHRASE_BEATS = 8
PHRASES_A_SET = 8

PERK_SPOTS = (-5 * UNIT, 0, 5 * UNIT)
RACK_X = 8 * UNIT  # From here to the wall, on either side.

PLATES_A_STEP = 4  # Each step adds one to the multiplier, and slows him.
TOP_MULTIPLIER = 8
SPARE_PLATES = 32  # Past the top multiplier, there is room for so many more.
SLOWED_PERCENT_A_STEP = 6
SLOWEST_PERCENT = 58
SPRINT_PERCENT = 35  # Added to his speed.

# A press comes this late when the player sees and hears it on the beat: a frame in, a frame out.
FLEX_LAG_TICKS = 2
PERFECT_TICKS = 3  # Either side of the beat.
GOOD_TICKS = 7
PERFECT_POINTS = 3
GOOD_POINTS = 1
FLEX_REST_TICKS = 18  # After any press that isn't graded. It is less than a beat.

COMBO_PAYS_EVERY = 10
MOST_COMBO_POINTS = 30
CENTRE = 6 * UNIT // 10
PHONE_BEATS = 8
FLAWLESS_POINTS = 100


class CountsAs(StrEnum):
    """What a thing is to him when it lands."""

    WEIGHT = "weight"  # It must be caught.
    PRIZE = "prize"
    HAZARD = "hazard"


@dataclass(frozen=True, slots=True)
class Thing:
    letter: str  # In a phrase.
    counts_as: CountsAs
    points: int = 0
    plates: int = 1
    spread: int = 0  # What it adds to his reach. For a hazard, how near it has to be to hit.


THINGS = {
    Kind.DUMBBELL: Thing("d", CountsAs.WEIGHT, 1),
    Kind.BARBELL: Thing("b", CountsAs.WEIGHT, 3),
    Kind.KETTLEBELL: Thing("k", CountsAs.WEIGHT, 5),
    Kind.NOTE: Thing("n", CountsAs.WEIGHT, 2),
    Kind.PIANO: Thing("P", CountsAs.WEIGHT, 30, plates=4, spread=UNIT),
    Kind.METEOR: Thing("m", CountsAs.WEIGHT, 4),
    Kind.MOON: Thing("M", CountsAs.WEIGHT, 100, plates=8, spread=2 * UNIT),
    Kind.SHAKE: Thing("s", CountsAs.PRIZE),
    Kind.TROPHY: Thing("t", CountsAs.PRIZE, 15),
    Kind.DOUGHNUT: Thing("o", CountsAs.HAZARD, spread=14 * UNIT // 10),
    Kind.PHONE: Thing("p", CountsAs.HAZARD, spread=14 * UNIT // 10),
    Kind.SOFA: Thing("f", CountsAs.HAZARD, plates=2, spread=26 * UNIT // 10),
    Kind.LEG: Thing("L", CountsAs.HAZARD, spread=26 * UNIT // 10),
}
