"""Scripted people for the Gauntlet. They see only what is falling, late, and their hands err."""

import random
from collections.abc import Callable
from dataclasses import dataclass

from bonkcade.gym import Run
from bonkcade.gym.rules import tuning
from bonkcade.gym.rules.drops import Drop
from bonkcade.gym.rules.gauntlet.perks import SHOWERS, Perk
from bonkcade.gym.rules.gauntlet.tuning import FLEX_LAG_TICKS, PERK_SPOTS, RACK_X, CountsAs
from bonkcade.gym.rules.tuning import CATCH_Y, UNIT

_TICK_MS = 1000 / tuning.SECOND
_FULL_SPEED = tuning.FULL_STEER * tuning.STEPS_A_STEER
_LOOKS_EVERY = 3  # Ticks.
_CLEARANCE = UNIT // 2
_LAPSE_MS = 500


@dataclass(frozen=True)
class Skill:
    name: str
    reaction_ms: int  # From a thing's appearing to acting on it.
    follow_ms: int  # From one landing to setting off for the next. Practice shortens it.
    timing_ms: int  # The standard deviation of every press and release.
    lapses: float  # The share of weights for which they set off half a second late.
    flexes: float  # The share of weights that they try to flex on.
    wary: float  # The share of hazards that they notice.
    greedy: float  # The share of prizes that they think of fetching.
    racks_at: int  # Plates.


NOVICE = Skill("Novice", 450, 260, 80, 0.08, 0.5, 0.6, 0.3, 16)
REGULAR = Skill("Regular", 330, 130, 50, 0.02, 0.85, 0.85, 0.6, 16)
EXPERT = Skill("Expert", 250, 40, 28, 0.004, 0.98, 0.97, 0.9, 28)
SKILLS = (NOVICE, REGULAR, EXPERT)

Chooser = Callable[[tuple[Perk, ...]], Perk]


@dataclass(frozen=True)
class _Seen:
    drop: Drop
    lands: int
    counts_as: CountsAs
    reach: int
    aim: int  # Where they will stop for it: a key let go early or late.
    delay: int  # Ticks before they set off for it.


class Person:
    def __init__(self, run: Run, skill: Skill, luck: int, choose: Chooser | None = None) -> None:
        assert run.gauntlet
        self.run, self._gauntlet, self._skill = run, run.gauntlet, skill
        self._luck = luck
        self._choose = choose or self._choose_at_random
        self._seen: dict[int, _Seen | None] = {}
        self._presses: set[int] = set()
        self._goal = self._free_at = 0
        self._first: _Seen | None = None

    def play(self, until: Callable[[Run], object] = lambda _: False) -> Run:
        run = self.run
        while not run.ending and not until(run):
            run.step(*self.hands())
        return run

    def hands(self) -> tuple[int, bool]:
        """Keys: full speed or none."""
        run = self.run
        if run.tick % _LOOKS_EVERY == 0:
            self._goal = self._plan()
        gap = self._goal - run.x
        steer = tuning.FULL_STEER * ((gap > _FULL_SPEED // 2) - (gap < -_FULL_SPEED // 2))
        return steer, run.tick + 1 in self._presses

    def _choose_at_random(self, offer: tuple[Perk, ...]) -> Perk:
        if SHOWERS in offer:
            return SHOWERS
        return random.Random(f"{self._luck} set {self.run.level}").choice(offer)

    def _plan(self) -> int:
        run, gauntlet = self.run, self._gauntlet
        if gauntlet.offer:
            if self._wants_to_rack() and gauntlet.set.end - run.tick > 3 * tuning.SECOND:
                return tuning.ARENA if run.x > 0 else -tuning.ARENA
            return PERK_SPOTS[gauntlet.offer.index(self._choose(gauntlet.offer))]
        seen = self._look()
        weight = next((each for each in seen if each.counts_as is CountsAs.WEIGHT), None)
        if weight is not self._first:
            waited = self._first and weight and weight.delay
            self._first, self._free_at = weight, run.tick + (waited or 0)
        if run.tick < self._free_at:
            return self._goal
        goal = self._detour(seen, weight)
        if goal is None:
            goal = self._stand_for(weight, seen) if weight else run.x
        return self._clear_of_hazards(goal, seen, weight)

    def _look(self) -> list[_Seen]:
        run, late = self.run, self._skill.reaction_ms / _TICK_MS
        visible = [drop for drop in run.falling if run.tick - drop.tick >= late]
        for drop in visible:
            if drop.id not in self._seen:
                self._seen[drop.id] = self._notice(drop)
        return [seen for drop in visible if (seen := self._seen[drop.id])]

    def _notice(self, drop: Drop) -> _Seen | None:
        """The errors belong to the drop, so that two plays of one set make the same ones."""
        skill, dice = self._skill, random.Random(1_000_003 * self._luck + drop.id)
        counts_as, lands = self._gauntlet.counts_as(drop.kind), drop.reaches(CATCH_Y)
        off = [round(dice.gauss(0, skill.timing_ms) / _TICK_MS) for _ in range(3)]
        if counts_as is CountsAs.WEIGHT and dice.random() < skill.flexes:
            self._presses.add(lands + FLEX_LAG_TICKS + off[0])
        heeded = {CountsAs.HAZARD: skill.wary, CountsAs.PRIZE: skill.greedy}.get(counts_as, 1)
        if dice.random() > heeded:
            return None
        delay_ms = skill.follow_ms + _LAPSE_MS * (dice.random() < skill.lapses)
        aim, delay = drop.x + off[1] * _FULL_SPEED, round(delay_ms / _TICK_MS) + off[2]
        return _Seen(drop, lands, counts_as, self._gauntlet.reach(drop.kind), aim, delay)

    def _stand_for(self, weight: _Seen, seen: list[_Seen]) -> int:
        """A little toward the weight after it."""
        weights = (each for each in seen if each.counts_as is CountsAs.WEIGHT)
        later = next((each for each in weights if each.lands > weight.lands), weight)
        lean = later.drop.x - weight.drop.x
        return weight.aim + max(-weight.reach // 3, min(lean // 4, weight.reach // 3))

    def _detour(self, seen: list[_Seen], weight: _Seen | None) -> int | None:
        """A prize or a rack, if there seems to be time before the next weight."""
        run = self.run
        for prize in (each for each in seen if each.counts_as is CountsAs.PRIZE):
            near = self._edge(prize, weight.drop.x if weight else run.x)
            there = run.tick + self._ticks(near - run.x)
            if there <= prize.lands + 6 and self._back_in_time(near, prize.lands, weight):
                return near + prize.aim - prize.drop.x
        rack = RACK_X if run.x > 0 else -RACK_X
        there = run.tick + self._ticks(rack - run.x)
        if self._wants_to_rack() and self._back_in_time(rack, there, weight):
            return 2 * rack
        return None

    def _wants_to_rack(self) -> bool:
        bar = self._gauntlet.bar
        return bar.points > 0 and len(bar.plates) >= self._skill.racks_at

    def _back_in_time(self, x: int, leaving: int, weight: _Seen | None) -> bool:
        if not weight:
            return True
        margin = self._skill.timing_ms / _TICK_MS
        return leaving + self._ticks(self._edge(weight, x) - x) + margin <= weight.lands

    def _clear_of_hazards(self, goal: int, seen: list[_Seen], weight: _Seen | None) -> int:
        """Those that land with the weight or before it."""
        run = self.run
        due = [each for each in seen if each.counts_as is CountsAs.HAZARD and each.lands > run.tick]
        if not due or (weight and due[0].lands > weight.lands):
            return goal
        due = [each for each in due if each.lands == due[0].lands]
        room = self._speed() * (due[0].lands - run.tick)

        def is_safe(x: int) -> bool:
            then = max(run.x - room, min(x, run.x + room))
            return all(abs(then - each.aim) >= each.reach + _CLEARANCE for each in due)

        edges = [each.aim + way * (each.reach + _CLEARANCE) for each in due for way in (-1, 1)]
        return min(filter(is_safe, [goal, *edges]), key=lambda x: abs(x - goal), default=goal)

    def _edge(self, seen: _Seen, towards: int) -> int:
        room = seen.reach - _CLEARANCE
        return max(seen.drop.x - room, min(towards, seen.drop.x + room))

    def _speed(self) -> int:
        return _FULL_SPEED * self._gauntlet.bar.speed_percent(self._gauntlet.traits) // 100

    def _ticks(self, distance: int) -> int:
        return abs(distance) // self._speed()
