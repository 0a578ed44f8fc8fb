"""Everything that the page needs to draw the present. Positions are in steps."""

from dataclasses import dataclass, replace

from bonkcade.core.session import Mode
from bonkcade.gym.rules import tuning
from bonkcade.gym.rules.drops import Drop
from bonkcade.gym.rules.run import Ending, Run
from bonkcade.gym.rules.tuning import Kind
from bonkcade.gym.table.saves import Best, GymSaves
from bonkcade.gym.table.shown_run import PostedRun, ShownRun

_VERDICTS = (
    (1000, "Gravity has asked for a transfer."),
    (300, "The weights will tell their children about you."),
    (100, "Sleeves are now purely optional."),
    (30, "A respectable warm-up."),
    (1, "The floor caught more than you'd like."),
    (0, "Rest day, apparently."),
)


@dataclass(frozen=True, slots=True)
class Body:
    """A player, on the last two ticks."""

    x: int
    previous_x: int


@dataclass(frozen=True, slots=True)
class Falling:
    """A weight or a shake, on the last two ticks."""

    id: int
    kind: Kind
    x: int
    y: int
    previous_y: int
    in_reach: bool  # It will be caught if the player stays put.
    next: bool  # Of the weights, it lands first.


@dataclass(frozen=True, slots=True)
class Ghost:
    """Today's best Daily run, at the same tick."""

    body: Body | None  # None once its run has ended.
    score: int


@dataclass(frozen=True, slots=True)
class Result:
    """The game-over overlay."""

    ending: Ending
    title: str
    verdict: str


@dataclass(frozen=True, slots=True)
class View:
    """The whole gym."""

    mode: Mode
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


def present(shown: ShownRun | None, saves: GymSaves, today: str | None, can_watch: bool) -> View:
    run, daily = shown.run if shown else Run(0), saves.best_of(today)
    between_ticks = shown and shown.spare >= 0 and not run.ending
    ghost = shown.ghost.run if shown and shown.ghost else None
    other = shown.other if shown else None
    return View(
        mode=shown.mode if shown else Mode.IDLE,
        unit=tuning.UNIT,
        tick=run.tick,
        blend=shown.spare if shown and between_ticks else 0,
        body=_body(run),
        falling=() if run.ending else tuple(_falling(run, drop) for drop in run.falling),
        ghost=Ghost(None if ghost.ending else _body(ghost), ghost.score) if ghost else None,
        score=run.score,
        lives=run.lives,
        combo=run.combo,
        best_combo=run.best_combo,
        level=run.level,
        multiplier=run.multiplier,
        boost_percent=_rounded_up(100 * run.boost, tuning.BOOST_TICKS),
        rest_percent=_rounded_up(100 * run.resting, tuning.FLEX_REST_TICKS),
        seconds_left=_rounded_up(run.last_tick - run.tick, tuning.SECOND) if run.day else None,
        day=run.day,
        watching=bool(shown and shown.playback),
        result=_against(result_of(run, saves.record_run is run), run, other),
        best=saves.visit,
        all_time=saves.all_time,
        todays_best=daily.score if daily else None,
        can_watch=can_watch,
        other=other.name if other else None,
    )


def result_of(run: Run, record: bool = False) -> Result | None:
    if not run.ending:
        return None
    title = "Game Over" if run.ending is Ending.NO_LIVES else "Time's Up!"
    verdict = next(text for least, text in _VERDICTS if run.score >= least)
    return Result(run.ending, title, f"New record! {verdict}" if record else verdict)


def _against(result: Result | None, run: Run, other: PostedRun | None) -> Result | None:
    if not (result and other):
        return result
    if not other.raced:
        return replace(result, title="End of Replay", verdict=f"That was {other.name}'s run.")
    lead = run.score - other.run.score
    beaten = f"You out-lifted {other.name}" if lead > 0 else f"{other.name} out-lifted you"
    verdict = f"{beaten} by {abs(lead)}." if lead else f"A dead heat with {other.name}."
    return replace(result, verdict=verdict)


def _body(run: Run) -> Body:
    return Body(run.x, run.x if run.ending else run.previous_x)


def _falling(run: Run, drop: Drop) -> Falling:
    first = next((other for other in run.falling if other.kind is not Kind.SHAKE), None)
    y = drop.y(run.tick)
    return Falling(
        drop.id, drop.kind, drop.x, y, y + drop.speed, run.can_reach(drop), drop is first
    )


def _rounded_up(value: int, by: int) -> int:
    return -(-value // by)
