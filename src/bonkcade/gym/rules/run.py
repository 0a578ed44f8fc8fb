"""One run, stepped a tick at a time."""

from enum import StrEnum

from bonkcade.core.saves import SaveError
from bonkcade.gym.rules import tuning
from bonkcade.gym.rules.drops import Drop, drops
from bonkcade.gym.rules.events import Caught, Drank, Flexed, LevelledUp, Missed, RunEvent, Streak
from bonkcade.gym.rules.recording import Recording, daily_seed
from bonkcade.gym.rules.tuning import Kind


class Ending(StrEnum):
    NO_LIVES = "no_lives"
    TIME_UP = "time_up"


class Run:
    """Unlike the board games it changes in place, because it is stepped 216,000 times an hour."""

    def __init__(self, seed: int, day: str | None = None) -> None:
        self.seed, self.day = seed, day
        self.last_tick = tuning.DAILY_TICKS if day else tuning.LONGEST_RUN_TICKS
        self.tick = self.x = self.previous_x = 0
        self.score = self.combo = self.best_combo = 0
        self.lives = tuning.LIVES
        self.falling: list[Drop] = []
        # Each is a count of the ticks left.
        self.boost = self.flexing = self.resting = self._late_flex = 0
        self._late_bonus = 0
        self._coming = drops(seed)
        self._next = next(self._coming)
        self._steers: list[int] = []
        self._flexes: list[int] = []
        self._flexed_at = 0

    @classmethod
    def daily(cls, day: str) -> "Run":
        return cls(daily_seed(day), day)

    @property
    def ending(self) -> Ending | None:
        if self.lives == 0:
            return Ending.NO_LIVES
        return Ending.TIME_UP if self.tick >= self.last_tick else None

    @property
    def level(self) -> int:
        return tuning.level_at(self.tick)

    @property
    def multiplier(self) -> int:
        return tuning.BOOST_MULTIPLIER if self.boost else 1

    def can_reach(self, drop: Drop) -> bool:
        return abs(drop.x - self.x) <= tuning.CATCH_REACH

    def recording(self) -> Recording:
        return Recording(tuning.VERSION, self.seed, self.day, (*self._steers,), (*self._flexes,))

    def step(self, steer: int, flex: bool) -> list[RunEvent]:
        """`steer` is a speed from -12 to 12, and `flex` is a press on this tick."""
        if self.ending or abs(steer) > tuning.FULL_STEER:
            raise ValueError("the run is over" if self.ending else f"can't steer at {steer}")
        level = self.level
        self.tick += 1
        self._record(steer, flex)
        self._count_down()
        self.previous_x = self.x
        self.x = max(-tuning.ARENA, min(self.x + steer * tuning.STEPS_A_STEER, tuning.ARENA))
        happened: list[RunEvent] = [LevelledUp(self.level)] if self.level > level else []
        if flex:
            happened += self._flex()
        self._let_go()
        for drop in [drop for drop in self.falling if drop.y(self.tick) <= tuning.CATCH_Y]:
            happened += self._meet(drop)
        return happened

    def _record(self, steer: int, flex: bool) -> None:
        if self._steers and self._steers[-2] == steer:
            self._steers[-1] += 1
        else:
            self._steers += (steer, 1)
        if flex:
            self._flexes.append(self.tick - self._flexed_at)
            self._flexed_at = self.tick

    def _count_down(self) -> None:
        self.resting = tuning.FLEX_REST_TICKS if self.flexing == 1 else max(self.resting - 1, 0)
        self.flexing = max(self.flexing - 1, 0)
        self.boost = max(self.boost - 1, 0)
        self._late_flex = max(self._late_flex - 1, 0)

    def _flex(self) -> list[RunEvent]:
        if self.resting:
            self.resting = max(self.resting, tuning.FLEX_CALM_TICKS)
        if self.resting or self.flexing:
            return []
        if self._late_flex:
            self._late_flex = 0
            self.score += self._late_bonus
            return [Flexed(self._late_bonus)]
        self.flexing = tuning.FLEX_WINDOW_TICKS + 1
        return [Flexed(0)]

    def _let_go(self) -> None:
        while self._next.tick <= self.tick:
            if len(self.falling) < tuning.MOST_WEIGHTS:
                self.falling.append(self._next)
            self._next = next(self._coming)

    def _meet(self, drop: Drop) -> list[RunEvent]:
        if self.can_reach(drop):
            self.falling.remove(drop)
            return self._drink(drop) if drop.kind is Kind.SHAKE else self._catch(drop)
        if drop.y(self.tick) > tuning.FLOOR_Y:
            return []
        self.falling.remove(drop)
        if drop.kind is Kind.SHAKE:
            return []
        lost, self.combo = self.combo, 0
        self.lives -= 1
        return [Missed(drop.id, drop.kind, drop.x, lost)]

    def _drink(self, drop: Drop) -> list[RunEvent]:
        self.boost = tuning.BOOST_TICKS
        return [Drank(drop.id, drop.x)]

    def _catch(self, drop: Drop) -> list[RunEvent]:
        flexed, self.flexing = self.flexing > 0, 0
        points = (tuning.POINTS[drop.kind] + tuning.FLEX_BONUS * flexed) * self.multiplier
        self._late_flex = 0 if flexed else tuning.FLEX_WINDOW_TICKS + 1
        self._late_bonus = tuning.FLEX_BONUS * self.multiplier
        self.score += points
        self.combo += 1
        self.best_combo = max(self.best_combo, self.combo)
        caught = Caught(drop.id, drop.kind, drop.x, points, flexed, self.combo)
        label = tuning.STREAKS.get(self.combo)
        return [caught, Streak(label)] if label else [caught]


def replay(recording: Recording) -> Run:
    """The run as the recording leaves it, which may be unfinished. Raises `SaveError`."""
    run = Run(recording.seed, recording.day)
    for steer, flex in recording.inputs():
        if run.ending:
            raise SaveError(f"its inputs go on after the run ends, on tick {run.tick}")
        run.step(steer, flex)
    return run
