"""Everything that the page needs to draw the present. Positions are in steps."""

from dataclasses import dataclass

from bonkcade.core.session import Status
from bonkcade.gym.rules import tuning
from bonkcade.gym.rules.drops import Drop
from bonkcade.gym.rules.gauntlet.tuning import CountsAs
from bonkcade.gym.rules.run import Run
from bonkcade.gym.rules.state import RunMode
from bonkcade.gym.rules.tuning import Kind
from bonkcade.gym.table.gauntlet_view import GauntletView, present_gauntlet
from bonkcade.gym.table.kept_runs import Paused, kind_of
from bonkcade.gym.table.results import Result, result_of
from bonkcade.gym.table.saves import Best, GymSaves
from bonkcade.gym.table.shown_run import ShownRun
from bonkcade.gym.table.workouts import NAMES, Workout, date_of, day_for, workout_of

_DARK_BELOW = (tuning.SPAWN_Y + tuning.CATCH_Y) // 2
_NO_RUN = Run(0)


@dataclass(frozen=True, slots=True)
class Body:
    """A player, on the last two ticks."""

    x: int
    previous_x: int


@dataclass(frozen=True, slots=True)
class Falling:
    """A weight, a prize or a hazard, on the last two ticks."""

    id: int
    kind: Kind
    x: int
    y: int
    previous_y: int
    in_reach: bool  # It will meet the player if he stays put.
    next: bool  # Of the weights, it lands first.
    counts_as: CountsAs = CountsAs.WEIGHT
    reach: int = tuning.CATCH_REACH
    unseen: bool = False  # In the dark.


@dataclass(frozen=True, slots=True)
class Ghost:
    """The run that is being raced, at the same tick."""

    body: Body | None  # None once its run has ended.
    score: int


@dataclass(frozen=True, slots=True)
class View:
    """The whole gym."""

    mode: Status
    unit: int  # Steps in one of the world's units.
    tick: int
    blend: int  # Thousandths of the way from the previous tick to this one.
    body: Body
    falling: tuple[Falling, ...]
    ghost: Ghost | None
    score: int
    lives: int
    combo: int
    best_combo: int
    level: int
    multiplier: int
    boost_percent: int  # Each is what is left of a timer.
    rest_percent: int
    seconds_left: int | None  # In a Daily run.
    day: str | None
    watching: bool
    result: Result | None
    best: Best
    all_time: Best
    todays_best: int | None
    can_watch: bool
    other: str | None = None  # Whose run is being watched or raced.
    workout: Workout = Workout.ENDLESS  # On the title, the one that a key starts.
    past: bool = False  # Its day or its week is over.
    count_in: int = 0  # Beats until a resumed run goes on.
    reach: int = tuning.CATCH_REACH
    gauntlet: GauntletView | None = None
    gauntlet_record: int = 0
    weeks_best: int | None = None
    unfinished: str | None = None  # A run that waits behind the title, a race or a replay.
    resumes: dict[str, str] | None = None  # New words for the buttons that bring a run back.
    to_beat: int | None = None  # The score of the run that is being raced.
    posting: str | None = None  # The state of a best that isn't on the leaderboard yet.


@dataclass(frozen=True, slots=True)
class Surroundings:
    """What the view shows of the session."""

    today: str | None
    can_watch: bool
    offered: Workout
    posting: str | None
    waiting: tuple[Paused, ...] = ()


def present(shown: ShownRun | None, saves: GymSaves, around: Surroundings) -> View:
    run = shown.run if shown else _NO_RUN
    daily, weekly = (saves.best_of(mode, day_for(mode, around.today)) for mode in RunMode)
    between_ticks = shown and shown.spare >= 0 and not run.ending
    ghost = shown.ghost.run if shown and shown.ghost else None
    other, gauntlet = shown.other if shown else None, run.gauntlet
    own = shown and shown.is_kept and not other
    timed = run.day and not gauntlet
    return View(
        mode=shown.mode if shown else Status.IDLE,
        unit=tuning.UNIT,
        tick=run.tick,
        blend=shown.spare if shown and between_ticks else 0,
        body=_body(run),
        falling=() if run.ending else _falling(run),
        ghost=Ghost(None if ghost.ending else _body(ghost), ghost.score) if ghost else None,
        score=run.score,
        lives=run.lives,
        combo=run.combo,
        best_combo=run.best_combo,
        level=run.level,
        multiplier=run.multiplier,
        boost_percent=_rounded_up(100 * run.boost, tuning.BOOST_TICKS),
        rest_percent=min(_rounded_up(100 * run.resting, tuning.FLEX_REST_TICKS), 100),
        seconds_left=_rounded_up(run.last_tick - run.tick, tuning.SECOND) if timed else None,
        day=run.day,
        watching=bool(shown and shown.playback),
        result=result_of(run, saves.record_run is run, other),
        best=saves.visit[run.mode],
        all_time=saves.all_time(run.mode),
        todays_best=daily.score if daily else None,
        can_watch=around.can_watch,
        other=other.name if other else None,
        workout=workout_of(run) if shown else around.offered,
        past=run.day not in (None, day_for(run.mode, around.today)),
        count_in=shown.count_in if shown else 0,
        reach=gauntlet.reach(Kind.DUMBBELL) if gauntlet else tuning.CATCH_REACH,
        gauntlet=present_gauntlet(gauntlet, run.tick) if gauntlet else None,
        gauntlet_record=saves.all_time(RunMode.GAUNTLET).score,
        weeks_best=weekly.score if weekly else None,
        unfinished=_unfinished(around) if around.waiting and not own else None,
        resumes=None if shown and shown.mode is Status.PLAYING else _resumes(around),
        to_beat=other.run.score if other and other.raced else None,
        posting=around.posting,
    )


def _unfinished(around: Surroundings) -> str:
    """One whose day or week is over says so."""
    paused = around.waiting[0]
    workout, _, day = paused.kind.partition(" ")
    if workout in tuple(Workout) and day and day != date_of(Workout(workout), around.today):
        return f"{NAMES[Workout(workout)]} of {day}, with a score of {paused.score:,}"
    return paused.label


def _resumes(around: Surroundings) -> dict[str, str]:
    scores, words = {paused.kind: paused.score for paused in reversed(around.waiting)}, {}
    for workout in Workout:
        if (score := scores.get(kind_of(workout, date_of(workout, around.today)))) is not None:
            words[workout.value] = f"Resume {NAMES[workout]}"
            words[f"{workout}-line"] = f"Your run is paused at {score:,}"
    return words


def _body(run: Run) -> Body:
    return Body(run.x, run.x if run.ending else run.previous_x)


def _falling(run: Run) -> tuple[Falling, ...]:
    gauntlet = run.gauntlet
    dark = bool(gauntlet and gauntlet.set.boss and gauntlet.set.boss.dark)
    first = next((drop for drop in run.falling if _counts_as(run, drop) is CountsAs.WEIGHT), None)

    def shown(drop: Drop) -> Falling:
        y, reach = drop.y(run.tick), gauntlet.reach(drop.kind) if gauntlet else tuning.CATCH_REACH
        place = drop.x, y, y + drop.speed, run.can_reach(drop), drop is first
        return Falling(
            drop.id, drop.kind, *place, _counts_as(run, drop), reach, dark and y < _DARK_BELOW
        )

    return tuple(map(shown, run.falling))


def _counts_as(run: Run, drop: Drop) -> CountsAs:
    if run.gauntlet:
        return run.gauntlet.counts_as(drop.kind)
    return CountsAs.PRIZE if drop.kind is Kind.SHAKE else CountsAs.WEIGHT


def _rounded_up(value: int, by: int) -> int:
    return -(-value // by)
