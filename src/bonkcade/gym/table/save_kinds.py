"""What the gym stores, as its session and the lobby's import see it."""

from bonkcade.core.online.secret import SECRETS, secret_kind
from bonkcade.core.page import SaveKind
from bonkcade.core.progress import Progress
from bonkcade.core.text import Text, _, dated, listed, ngettext
from bonkcade.gym.rules.state import RunMode
from bonkcade.gym.table.kept_runs import LAST_RUN, PAUSED_KEYS, describe, further_on
from bonkcade.gym.table.saves import BEST_RUNS, RECORDS, Best, DatedBest, read_run
from bonkcade.gym.table.tallies import EARNED, Earned
from bonkcade.gym.table.workouts import NAMES, workout_of


def _describe_run(text: str) -> Text:
    run = read_run(text)
    name = NAMES[workout_of(run)]
    name = _("{run} of {day}", run=name, day=dated(run.day)) if run.day else name
    if run.ending:
        return _("{run}, score {n:,}", run=name, n=run.score)
    return _("{run}, paused at {n:,}", run=name, n=run.score)


def _describe_bests(bests: tuple[DatedBest, ...]) -> Text:
    return listed((_("{n:,} on {day}", n=best.score, day=dated(best.day)) for best in bests), ", ")


def _describe_records(best: Best) -> Text:
    return _("Best score {score:,}, best combo {combo:,}", score=best.score, combo=best.combo)


def _describe_missions(earned: Earned) -> Text:
    return ngettext("{n} done", "{n} done", len(earned.rewards))


PROGRESS = Progress("gym", (SECRETS, *RECORDS.values(), EARNED, *BEST_RUNS.values()))
SAVE_KINDS = (
    SaveKind(LAST_RUN, _("latest run"), _describe_run),
    SaveKind(f"{PAUSED_KEYS}*", _("paused run"), describe, further_on),
    SaveKind.of(RECORDS[RunMode.ENDLESS], _("records"), _describe_records),
    SaveKind.of(RECORDS[RunMode.GAUNTLET], _("Gauntlet records"), _describe_records),
    SaveKind.of(BEST_RUNS[RunMode.ENDLESS], _("best Daily runs"), _describe_bests),
    SaveKind.of(BEST_RUNS[RunMode.GAUNTLET], _("best weekly Gauntlets"), _describe_bests),
    SaveKind.of(EARNED, _("missions"), _describe_missions),
    secret_kind(_("leaderboard identity")),
)
