"""What falls, where and when. It follows from the seed alone, whatever the player does."""

from collections.abc import Iterator
from dataclasses import dataclass
from heapq import merge
from itertools import count

from bonkcade.core.rng import Rng
from bonkcade.gym.rules import tuning
from bonkcade.gym.rules.tuning import Kind

_CRAMPED = 5 * tuning.UNIT
_SWEEP_ON_PERCENT = 75


@dataclass(frozen=True, slots=True)
class Drop:
    id: int
    kind: Kind
    x: int
    tick: int  # When it is let go.
    speed: int

    def y(self, tick: int) -> int:
        return tuning.SPAWN_Y - self.speed * (tick - self.tick)

    def reaches(self, y: int) -> int:
        """The first tick on which it is this low."""
        return self.tick - (y - tuning.SPAWN_Y) // self.speed


def drops(seed: int) -> Iterator[Drop]:
    """In the order that they are let go, without end."""
    rng = Rng(seed)
    return merge(_weights(rng.fork(0)), _shakes(rng.fork(1)), key=lambda drop: drop.tick)


def _weights(rng: Rng) -> Iterator[Drop]:
    due_ms, heading = tuning.FIRST_DROP_TICK * 1000 // tuning.SECOND, 1
    last: Drop | None = None
    for index in count():
        tick, luck = due_ms * tuning.SECOND // 1000, rng.fork(index)
        level = tuning.level_at(tick)
        kind, speed = _kind(level, luck.fork(0)), tuning.fall_speed(level)
        x = luck.fork(1).pick(range(-tuning.ARENA, tuning.ARENA + 1))
        if last:
            x = _within_reach(last, Drop(index, kind, x, tick, speed), heading, luck)
            heading = 1 if x > last.x else -1
        last = Drop(index, kind, x, tick, speed)
        yield last
        due_ms += tuning.spawn_interval_ms(level)


def _kind(level: int, rng: Rng) -> Kind:
    roll = rng.pick(range(100 * tuning.TOP_LEVEL))
    for kind, (first, last) in tuning.ODDS.items():
        roll -= first * (tuning.TOP_LEVEL - level) + last * level
        if roll < 0:
            return kind
    raise AssertionError("the odds add up to 100")


def _within_reach(last: Drop, drop: Drop, heading: int, rng: Rng) -> int:
    """Fair even to a player who caught `last` at the last moment, by a fingertip, and then blinked.

    When that leaves little room, drops sweep across the floor, so that standing still never works.
    """
    gap = min(drop.reaches(y) - last.reaches(y) for y in (tuning.CATCH_Y, tuning.FLOOR_Y))
    reach = (gap - tuning.REACTION_TICKS) * tuning.FULL_STEER * tuning.STEPS_A_STEER
    if reach >= _CRAMPED:
        low, high = max(last.x - reach, -tuning.ARENA), min(last.x + reach, tuning.ARENA)
        return rng.fork(1).pick(range(low, high + 1))
    stride = rng.fork(1).pick(range(2 * reach // 3, reach + 1))
    stride *= heading if rng.fork(2).chance(_SWEEP_ON_PERCENT) else -heading
    return last.x + (stride if abs(last.x + stride) <= tuning.ARENA else -stride)


def _shakes(rng: Rng) -> Iterator[Drop]:
    for index in count(1):
        if rng.fork(index).chance(tuning.SHAKE_PERCENT):
            x = rng.fork(-index).pick(range(-tuning.ARENA, tuning.ARENA + 1))
            yield Drop(-index, Kind.SHAKE, x, index * tuning.SHAKE_EVERY_TICKS, tuning.SHAKE_SPEED)
