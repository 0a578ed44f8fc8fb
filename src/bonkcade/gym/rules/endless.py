"""The rules of the endless game, which the Daily run follows too."""

from bonkcade.gym.rules import tuning
from bonkcade.gym.rules.drops import Drop, drops
from bonkcade.gym.rules.events import Caught, Drank, Flexed, LevelledUp, RunEvent
from bonkcade.gym.rules.state import RunState
from bonkcade.gym.rules.tuning import Kind


class Endless:
    def __init__(self, run: RunState, seed: int) -> None:
        self._run = run
        self._late_flex = 0  # Ticks left in which a flex still counts for the last catch.
        self._late_bonus = 0
        run.expect(drops(seed))

    @property
    def level(self) -> int:
        return tuning.level_at(self._run.tick)

    def can_reach(self, drop: Drop) -> bool:
        return abs(drop.x - self._run.x) <= tuning.CATCH_REACH

    def step(self, steer: int, flex: bool) -> list[RunEvent]:
        run, level = self._run, self.level
        run.tick += 1
        self._count_down()
        run.move(steer * tuning.STEPS_A_STEER)
        happened: list[RunEvent] = [LevelledUp(self.level)] if self.level > level else []
        if flex:
            happened += self._flex()
        run.let_go(tuning.MOST_WEIGHTS)
        for drop in [drop for drop in run.falling if drop.y(run.tick) <= tuning.CATCH_Y]:
            happened += self._meet(drop)
        return happened

    def _count_down(self) -> None:
        run = self._run
        run.resting = tuning.FLEX_REST_TICKS if run.flexing == 1 else max(run.resting - 1, 0)
        run.flexing = max(run.flexing - 1, 0)
        run.boost = max(run.boost - 1, 0)
        self._late_flex = max(self._late_flex - 1, 0)

    def _flex(self) -> list[RunEvent]:
        run = self._run
        if run.resting:
            run.resting = max(run.resting, tuning.FLEX_CALM_TICKS)
        if run.resting or run.flexing:
            return []
        if self._late_flex:
            self._late_flex = 0
            run.score += self._late_bonus
            return [Flexed(self._late_bonus)]
        run.flexing = tuning.FLEX_WINDOW_TICKS + 1
        return [Flexed(0)]

    def _meet(self, drop: Drop) -> list[RunEvent]:
        run = self._run
        if self.can_reach(drop):
            run.falling.remove(drop)
            return self._drink(drop) if drop.kind is Kind.SHAKE else self._catch(drop)
        if drop.y(run.tick) > tuning.FLOOR_Y:
            return []
        run.falling.remove(drop)
        return [] if drop.kind is Kind.SHAKE else [run.miss(drop)]

    def _drink(self, drop: Drop) -> list[RunEvent]:
        self._run.boost = tuning.BOOST_TICKS
        return [Drank(drop.id, drop.x)]

    def _catch(self, drop: Drop) -> list[RunEvent]:
        run = self._run
        flexed, run.flexing = run.flexing > 0, 0
        points = (tuning.POINTS[drop.kind] + tuning.FLEX_BONUS * flexed) * run.multiplier
        self._late_flex = 0 if flexed else tuning.FLEX_WINDOW_TICKS + 1
        self._late_bonus = tuning.FLEX_BONUS * run.multiplier
        run.score += points
        streak = run.extend_combo()
        return [Caught(drop.id, drop.kind, drop.x, points, flexed, run.combo), *streak]
