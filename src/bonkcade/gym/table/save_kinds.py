"""What the gym stores, as its session and the lobby's import see it."""

from bonkcade.core.online.secret import SECRETS, secret_kind
from bonkcade.core.page import SaveKind
from bonkcade.core.progress import Progress
from bonkcade.gym.rules.state import RunMode
from bonkcade.gym.table import kept_runs
from bonkcade.gym.table.missions import EARNED, MISSIONS, Earned
from bonkcade.gym.table.saves import BEST_RUNS, RECORDS, Best, DatedBest, read_run
from bonkcade.gym.table.workouts import NAMES, workout_of


def _describe_run(text: str) -> str:
    run = read_run(text)
    kind = NAMES[workout_of(run)] + (f" of {run.day}" if run.day else "")
    return f"{kind}, {'score' if run.ending else 'paused at'} {run.score:,}"


def _describe_bests(bests: tuple[DatedBest, ...]) -> str:
    return ", ".join(f"{best.score:,} on {best.day}" for best in bests)


def _describe_records(best: Best) -> str:
    return f"Best score {best.score:,}, best combo {best.combo:,}"


def _describe_missions(earned: Earned) -> str:
    return f"{len(earned.rewards)} of {len(MISSIONS)} done"


PROGRESS = Progress("gym", (SECRETS, *RECORDS.values(), EARNED, *BEST_RUNS.values()))
SAVE_KINDS = (
    SaveKind(kept_runs.LAST_RUN, "latest run", _describe_run),
    SaveKind(f"{kept_runs.PAUSED_KEYS}*", "paused run", kept_runs.describe, kept_runs.further_on),
    SaveKind.of(RECORDS[RunMode.ENDLESS], "records", _describe_records),
    SaveKind.of(RECORDS[RunMode.GAUNTLET], "Gauntlet records", _describe_records),
    SaveKind.of(BEST_RUNS[RunMode.ENDLESS], "best Daily runs", _describe_bests),
    SaveKind.of(BEST_RUNS[RunMode.GAUNTLET], "best weekly Gauntlets", _describe_bests),
    SaveKind.of(EARNED, "missions", _describe_missions),
    secret_kind("leaderboard identity"),
)
