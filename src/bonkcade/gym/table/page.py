"""Gigachad Sim in the arcade."""

from bonkcade.core.online.secret import secret_kind
from bonkcade.core.page import Page, SaveKind
from bonkcade.gym.table.messages import Command, Event
from bonkcade.gym.table.saves import DAILY, RECORDS, RECORDS_FORMAT, RUN, read_run
from bonkcade.gym.table.session import GymSession
from bonkcade.gym.table.view import View


def _describe_run(text: str) -> str:
    run = read_run(text)
    kind = f"Daily run of {run.day}" if run.day else "Endless run"
    return f"{kind}, {'score' if run.ending else 'paused at'} {run.score:,}"


def _describe_records(text: str) -> str:
    best = RECORDS_FORMAT.read(text)
    return f"Best score {best.score:,}, best combo {best.combo:,}"


def _later_or_better(ours: str, theirs: str) -> str:
    return max(ours, theirs, key=lambda text: ((run := read_run(text)).day or "", run.score))


def _best_of_both(ours: str, theirs: str) -> str:
    brought = RECORDS_FORMAT.read(theirs)
    return RECORDS_FORMAT.write(RECORDS_FORMAT.read(ours).including(brought.score, brought.combo))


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
        secret_kind("leaderboard identity"),
    ),
)
