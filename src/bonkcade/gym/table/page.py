"""Gigachad Sim in the arcade."""

from bonkcade.core.online.secret import secret_kind
from bonkcade.core.page import Page, SaveKind
from bonkcade.gym.table.messages import Command, Event
from bonkcade.gym.table.missions import EARNED_FORMAT, MISSIONS, MISSIONS_KEY
from bonkcade.gym.table.saves import (
    DAILY,
    GAUNTLET_RECORDS,
    RECORDS,
    RECORDS_FORMAT,
    RUN,
    WEEKLY,
    read_run,
)
from bonkcade.gym.table.session import GymSession
from bonkcade.gym.table.view import View
from bonkcade.gym.table.workouts import NAMES, workout_of


def _describe_run(text: str) -> str:
    run = read_run(text)
    kind = NAMES[workout_of(run)] + (f" of {run.day}" if run.day else "")
    return f"{kind}, {'score' if run.ending else 'paused at'} {run.score:,}"


def _describe_records(text: str) -> str:
    best = RECORDS_FORMAT.read(text)
    return f"Best score {best.score:,}, best combo {best.combo:,}"


def _later_or_better(ours: str, theirs: str) -> str:
    return max(ours, theirs, key=lambda text: ((run := read_run(text)).day or "", run.score))


def _best_of_both(ours: str, theirs: str) -> str:
    brought = RECORDS_FORMAT.read(theirs)
    return RECORDS_FORMAT.write(RECORDS_FORMAT.read(ours).including(brought.score, brought.combo))


def _describe_missions(text: str) -> str:
    return f"{len(EARNED_FORMAT.read(text).rewards)} of {len(MISSIONS)} done"


def _missions_of_both(ours: str, theirs: str) -> str:
    brought = EARNED_FORMAT.read(theirs).rewards
    return EARNED_FORMAT.write(EARNED_FORMAT.read(ours).including(brought))


PAGE = Page(
    "Gigachad Sim",
    lambda launch, _: GymSession(launch),
    Command,
    Event,
    View,
    saves=(
        SaveKind(RUN, "latest run", _describe_run),
        SaveKind(DAILY, "best Daily run", _describe_run, _later_or_better),
        SaveKind(RECORDS, "records", _describe_records, _best_of_both, is_record=True),
        SaveKind(WEEKLY, "best weekly Gauntlet", _describe_run, _later_or_better),
        SaveKind(
            GAUNTLET_RECORDS, "Gauntlet records", _describe_records, _best_of_both, is_record=True
        ),
        SaveKind(MISSIONS_KEY, "missions", _describe_missions, _missions_of_both),
        secret_kind("leaderboard identity"),
    ),
)
