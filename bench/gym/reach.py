"""Works out everywhere that the slowest, shortest-armed player can be, through a Gauntlet set."""

from itertools import groupby

from bonkcade.gym.rules import tuning
from bonkcade.gym.rules.gauntlet.chart import Set
from bonkcade.gym.rules.gauntlet.tuning import RACK_X, SLOWEST_PERCENT, THINGS, CountsAs
from bonkcade.gym.rules.gauntlet.versions import VERSIONS

SLOWEST = tuning.FULL_STEER * tuning.STEPS_A_STEER * SLOWEST_PERCENT // 100
SHORTEST = tuning.CATCH_REACH + min(
    sum(min(perk.traits.reach, 0) for perk in version.perks) for version in VERSIONS.values()
)

Spans = list[tuple[int, int]]


def can_be_cleared(played: Set, speed: int = SLOWEST) -> bool:
    """From either rack: every weight caught on its very beat, and no hazard touched."""
    return all(_spans_left(played, start, speed) for start in (-RACK_X, RACK_X))


def _spans_left(played: Set, start: int, speed: int) -> Spans:
    spans, now = [(start, start)], played.start
    for tick, drops in groupby(played.drops, lambda drop: drop.reaches(tuning.CATCH_Y)):
        walk, now = speed * (tick - now), tick
        spans = _within([(low - walk, high + walk) for low, high in spans], 0, tuning.ARENA)
        for drop in drops:
            thing = THINGS[drop.kind]
            if thing.counts_as is CountsAs.WEIGHT:
                spans = _within(spans, drop.x, SHORTEST + thing.spread)
            elif thing.counts_as is CountsAs.HAZARD:
                spans = _outside(spans, drop.x, thing.spread)
    return spans


def _within(spans: Spans, x: int, reach: int) -> Spans:
    return _real([(max(low, x - reach), min(high, x + reach)) for low, high in spans])


def _outside(spans: Spans, x: int, reach: int) -> Spans:
    left = [(low, min(high, x - reach - 1)) for low, high in spans]
    return _real(left + [(max(low, x + reach + 1), high) for low, high in spans])


def _real(spans: Spans) -> Spans:
    return [(low, high) for low, high in set(spans) if low <= high]
