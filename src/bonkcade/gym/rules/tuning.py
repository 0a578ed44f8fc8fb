"""The game's numbers. Recordings name `VERSION`, so any change here needs a new one beside it."""

from enum import StrEnum

from bonkcade.core.text import _

VERSION = 1

SECOND = 60  # Ticks.
UNIT = 600  # Steps in one of the world's units. A unit a second is 10 steps a tick.


class Kind(StrEnum):
    DUMBBELL = "dumbbell"
    BARBELL = "barbell"
    KETTLEBELL = "kettlebell"
    SHAKE = "shake"
    # The rest fall only in the Gauntlet.
    TROPHY = "trophy"
    DOUGHNUT = "doughnut"
    PHONE = "phone"
    SOFA = "sofa"
    LEG = "leg"
    NOTE = "note"
    PIANO = "piano"
    METEOR = "meteor"
    MOON = "moon"


ARENA = 9 * UNIT  # Either side of the middle.
FULL_STEER = 12  # Units a second.
STEPS_A_STEER = UNIT // SECOND

SPAWN_Y = 15 * UNIT
CATCH_Y = 5 * UNIT // 2
FLOOR_Y = UNIT // 2
CATCH_REACH = 18 * UNIT // 10

LIVES = 3
POINTS = {Kind.DUMBBELL: 1, Kind.BARBELL: 3, Kind.KETTLEBELL: 5}
STREAKS = {
    5: _("ON FIRE!"),
    10: _("UNSTOPPABLE!"),
    25: _("LEGENDARY!"),
    50: _("GODLIKE!"),
    100: _("GIGACHAD!"),
}

LEVEL_TICKS = 10 * SECOND
TOP_LEVEL = 15
FIRST_DROP_TICK = SECOND // 2
MOST_WEIGHTS = 8
REACTION_TICKS = SECOND // 4
# Percentages at level 0 and at the top.
ODDS = {Kind.DUMBBELL: (60, 30), Kind.BARBELL: (25, 45), Kind.KETTLEBELL: (15, 25)}

FLEX_BONUS = 2
FLEX_WINDOW_TICKS = SECOND // 5  # Either side of a catch.
FLEX_REST_TICKS = 3 * SECOND // 2
# A press while resting leaves at least this much rest, so that mashing never lands on the beat.
FLEX_CALM_TICKS = 32

SHAKE_EVERY_TICKS = 8 * SECOND
SHAKE_PERCENT = 15
SHAKE_SPEED = 3 * UNIT // SECOND
BOOST_TICKS = 8 * SECOND
BOOST_MULTIPLIER = 2

DAILY_TICKS = 3 * 60 * SECOND
LONGEST_RUN_TICKS = 60 * 60 * SECOND


def level_at(tick: int) -> int:
    return min(tick // LEVEL_TICKS, TOP_LEVEL)


def fall_speed(level: int) -> int:
    """Steps a tick, for 4 + 0.4 × level units a second."""
    return (40 + 4 * level) * UNIT // (10 * SECOND)


def spawn_interval_ms(level: int) -> int:
    return 2200 - 120 * level
