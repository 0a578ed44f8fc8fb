"""An endless run played again by a steadier hand: the same events, from far fewer inputs.

A dragged finger changes the steer on most ticks, and no packing makes that noise small. But the
rules ask only whether he is within reach of each drop as it lands, so any path that gives the same
answers gives the same catches, misses and score, on the same ticks.

Places here are in strides: what a steer of 1 covers in a tick.
"""

from dataclasses import replace
from itertools import pairwise

from bonkcade.gym.rules import tuning
from bonkcade.gym.rules.drops import Drop
from bonkcade.gym.rules.events import Flexed
from bonkcade.gym.rules.recording import Recording
from bonkcade.gym.rules.run import start_of
from bonkcade.gym.rules.tuning import CATCH_REACH, FULL_STEER, STEPS_A_STEER

_WALL = tuning.ARENA // STEPS_A_STEER


class Course:
    """Where he was after each tick, and where else he might have been."""

    def __init__(self, recording: Recording) -> None:
        self._recording = recording
        self._places: list[tuple[int, int, int]] = []  # The leftmost, his own, and the rightmost.
        run, flexed_at = start_of(recording), [0]
        for steer, flex in recording.inputs():
            landing = [drop for drop in run.falling if drop.y(run.tick + 1) <= tuning.CATCH_Y]
            events = run.step(steer, flex)
            self._places.append(_room(run.x, landing))
            if any(isinstance(event, Flexed) for event in events):  # Other presses gained nothing.
                flexed_at.append(run.tick)
        self._flexes = tuple(later - earlier for earlier, later in pairwise(flexed_at))

    def steadied(self, leeway: int) -> Recording:
        """He strays at most `leeway` steps from where he was."""
        lanes = self._lanes(leeway // STEPS_A_STEER)
        steers: list[int] = []
        tick = place = 0
        while tick < len(lanes):
            steer, held = _longest_hold(lanes, tick, place)
            steers += (steer, held)
            tick, place = tick + held, place + steer * held
        return replace(self._recording, steers=tuple(steers), flexes=self._flexes)

    def _lanes(self, leeway: int) -> list[tuple[int, int]]:
        """For each tick, the places from which every later lane can still be reached."""
        lanes, low, high = [], -_WALL, _WALL
        for left, own, right in reversed(self._places):
            low = max(low - FULL_STEER, left, own - leeway)
            high = min(high + FULL_STEER, right, own + leeway)
            lanes.append((low, high))
        return lanes[::-1]


def _room(x: int, landing: list[Drop]) -> tuple[int, int, int]:
    """Within reach of the same drops, and on the same side of the others."""
    left, right = -tuning.ARENA, tuning.ARENA
    for drop in landing:
        first, last = drop.x - CATCH_REACH, drop.x + CATCH_REACH
        if x < first:
            right = min(right, first - 1)
        elif x > last:
            left = max(left, last + 1)
        else:
            left, right = max(left, first), min(right, last)
    return -(-left // STEPS_A_STEER), x // STEPS_A_STEER, right // STEPS_A_STEER


def _longest_hold(lanes: list[tuple[int, int]], tick: int, place: int) -> tuple[int, int]:
    """The gentlest of the steers that keep him in lane for longest, and for how many ticks."""
    least, most, held = -FULL_STEER, FULL_STEER, 0
    while tick + held < len(lanes):
        (low, high), ticks = lanes[tick + held], held + 1
        narrowed = max(least, -((place - low) // ticks)), min(most, (high - place) // ticks)
        if narrowed[0] > narrowed[1]:
            break
        (least, most), held = narrowed, ticks
    return max(least, min(0, most)), held
