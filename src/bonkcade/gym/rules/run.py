"""One run, stepped a tick at a time, and recorded as it goes."""

from bonkcade.core.saves import SaveError
from bonkcade.core.text import _
from bonkcade.gym.rules.days import daily_seed, monday_of, weekly_seed
from bonkcade.gym.rules.drops import Drop
from bonkcade.gym.rules.endless import Endless
from bonkcade.gym.rules.events import RunEvent
from bonkcade.gym.rules.gauntlet.play import Gauntlet
from bonkcade.gym.rules.gauntlet.versions import VERSIONS
from bonkcade.gym.rules.recording import TUNINGS, Recording, tuning_for
from bonkcade.gym.rules.state import Ending, RunMode, RunState
from bonkcade.gym.rules.tuning import DAILY_TICKS, FULL_STEER, LONGEST_RUN_TICKS


class Run(RunState):
    def __init__(
        self,
        seed: int,
        day: str | None = None,
        mode: str = RunMode.ENDLESS,
        tuning: int | None = None,
    ) -> None:
        """`day` is a Daily run's date, or a weekly Gauntlet's Monday. `tuning` is for old runs."""
        if mode not in tuple(RunMode):
            raise ValueError(f"the modes are {' and '.join(RunMode)}, not {mode!r}")
        super().__init__()
        self.seed, self.day, self.mode = seed, day, RunMode(mode)
        self.tuning = tuning_for(self.mode, day) if tuning is None else tuning
        if self.tuning not in TUNINGS[self.mode]:
            raise ValueError(f"the {self.mode} mode has no tuning {tuning}")
        endless = self.mode is RunMode.ENDLESS
        self.last_tick = DAILY_TICKS if day and endless else LONGEST_RUN_TICKS
        self._rules = (
            Endless(self, seed)
            if endless
            else Gauntlet(self, seed, VERSIONS[self.tuning], goes_on=not day)
        )
        self._steers: list[int] = []
        self._flexes: list[int] = []
        self._flexed_at = 0
        self.look: tuple[str, ...] = ()  # It is only recorded.

    @classmethod
    def daily(cls, day: str) -> "Run":
        return cls(daily_seed(day), day)

    @classmethod
    def weekly(cls, day: str) -> "Run":
        """The Gauntlet of the week that holds this day."""
        return cls(weekly_seed(day), monday_of(day), RunMode.GAUNTLET)

    @property
    def gauntlet(self) -> Gauntlet | None:
        return self._rules if isinstance(self._rules, Gauntlet) else None

    @property
    def ending(self) -> Ending | None:
        if self.lives == 0:
            return Ending.NO_LIVES
        if self.gauntlet and self.gauntlet.retired:
            return Ending.WON
        return Ending.TIME_UP if self.tick >= self.last_tick else None

    @property
    def level(self) -> int:
        """In the Gauntlet, the number of the set."""
        return self._rules.level

    def can_reach(self, drop: Drop) -> bool:
        return self._rules.can_reach(drop)

    def recording(self) -> Recording:
        steers, flexes = tuple(self._steers), tuple(self._flexes)
        return Recording(self.tuning, self.seed, self.day, steers, flexes, self.mode, self.look)

    def step(self, steer: int, flex: bool) -> list[RunEvent]:
        """`steer` is a speed from -12 to 12, and `flex` is a press on this tick."""
        if self.ending or abs(steer) > FULL_STEER:
            raise ValueError("the run is over" if self.ending else f"can't steer at {steer}")
        happened = self._rules.step(steer, flex)
        self._record(steer, flex)
        return happened

    def _record(self, steer: int, flex: bool) -> None:
        if self._steers and self._steers[-2] == steer:
            self._steers[-1] += 1
        else:
            self._steers += (steer, 1)
        if flex:
            self._flexes.append(self.tick - self._flexed_at)
            self._flexed_at = self.tick


def start_of(played: Recording | Run) -> Run:
    """A new run on the same drops, by the same rules."""
    run = Run(played.seed, played.day, played.mode, played.tuning)
    run.look = played.look
    return run


def replay(recording: Recording) -> Run:
    """The run as the recording leaves it, which may be unfinished. Raises `SaveError`."""
    run = start_of(recording)
    for steer, flex in recording.inputs():
        if run.ending:
            raise SaveError(_("its inputs go on after the run ends, on tick {n}", n=run.tick))
        run.step(steer, flex)
    return run
