"""What is said of a run: while it goes on, to screen readers, and on its results."""

from dataclasses import dataclass, replace

from bonkcade.core.session import Spoken
from bonkcade.gym.rules import events
from bonkcade.gym.rules.gauntlet.tuning import WINNING_SET
from bonkcade.gym.rules.run import Run
from bonkcade.gym.rules.state import Ending
from bonkcade.gym.table.shown_run import PostedRun

_TITLES = {Ending.NO_LIVES: "Game Over", Ending.TIME_UP: "Time's Up!", Ending.WON: "Champion!"}
_VERDICTS = (
    (1000, "Gravity has asked for a transfer."),
    (300, "The weights will tell their children about you."),
    (100, "Sleeves are now purely optional."),
    (30, "A respectable warm-up."),
    (1, "The floor caught more than you'd like."),
    (0, "Rest day, apparently."),
)


@dataclass(frozen=True, slots=True)
class Result:
    """The game-over overlay."""

    ending: Ending
    title: str
    verdict: str


def result_of(run: Run, record: bool = False, other: PostedRun | None = None) -> Result | None:
    if not run.ending:
        return None
    ending = Ending.WON if run.gauntlet and run.gauntlet.won else run.ending
    result = Result(ending, _TITLES[ending], _verdict(run))
    if other and not other.raced:
        return replace(result, title="End of Replay", verdict=f"That was {other.name}'s run.")
    if other:
        return replace(result, verdict=_against(run, other) + " New record!" * record)
    return replace(result, verdict="New record! " * record + result.verdict)


def commentary(happened: list[events.RunEvent], run: Run) -> list[Spoken]:
    if result := result_of(run):
        return [Spoken(f"{result.title} Chad Score {run.score}.")]
    return [Spoken(line) for event in happened if (line := _line(event, run))]


def _verdict(run: Run) -> str:
    if not run.gauntlet:
        return next(text for least, text in _VERDICTS if run.score >= least)
    if run.gauntlet.won:
        return "The Moon has been put back."
    boss = run.gauntlet.set.boss
    return (
        f"{f'{boss.name} got you, in' if boss else 'You got to'} set {run.level} of {WINNING_SET}."
    )


def _against(run: Run, rival: PostedRun) -> str:
    lead = run.score - rival.run.score
    beaten = f"You out-lifted {rival.name}" if lead > 0 else f"{rival.name} out-lifted you"
    return f"{beaten} by {abs(lead):,}." if lead else f"A dead heat with {rival.name}."


def _line(event: events.RunEvent, run: Run) -> str | None:
    match event:
        case events.Streak(label):
            return label
        case events.Missed():
            return f"Missed. {run.lives} {'life' if run.lives == 1 else 'lives'} left."
        case events.Racked(points):
            return f"Racked {points}."
        case events.BossCame(name, taunt):
            return f"{name}. {taunt}"
        case events.SetCleared(_, offer) if offer:
            return f"Perks, from left to right: {', '.join(offer)}."
    return None
