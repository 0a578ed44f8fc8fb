"""What `bonkcade review` makes of a file: each game, with the coach's verdict on every move."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import accumulate, zip_longest
from pathlib import Path
from typing import Any

from bonkcade.checkers.table import rest as checkers
from bonkcade.checkers.table.board_game import Checkers
from bonkcade.core.board.game import BoardGame
from bonkcade.core.coach.analysis import Analysis, Judgement
from bonkcade.core.coach.grades import Grade, Praise
from bonkcade.core.files.sheets import Kind, Sheet
from bonkcade.core.files.text import FileError
from bonkcade.core.files.writing import braced
from bonkcade.core.search import Search, finish
from bonkcade.core.study.study import StudyKit
from bonkcade.gambit.table import rest as gambit
from bonkcade.gambit.table.board_game import Gambit
from bonkcade.replay import Finding, sheets_in, why_refused

Progress = Callable[[int, int, int], None]  # A game's number, its positions done, and how many.

_MARKS = {
    Grade.INACCURACY: "?!",
    Grade.MISTAKE: "?",
    Grade.BLUNDER: "??",
    Praise.ONLY_MOVE: "!",
    Praise.SACRIFICE: "!!",
}
_STUDIED: tuple[tuple[BoardGame[Any], StudyKit], ...] = (
    (Checkers(), checkers.KIT),
    (Gambit(), gambit.KIT),
)
_HAS_MARK = re.compile(r"[!?]|\$[1-6]\b")


def reviews(file: Path, progress: Progress) -> Iterator[Finding]:
    """One for each game, whose sentence is the annotated game. A refused file gives one too."""
    try:
        for number, (sheet, kind) in enumerate(sheets_in(file), 1):
            game, kit = _STUDIED[kind is Kind.CHESS]
            yield _review(game, kit, sheet, number, progress)
    except (OSError, FileError) as error:
        facts: dict[str, object] = {"moves": [], "chances": [], "error": why_refused(error)}
        yield Finding(facts, "")


def _review(
    game: BoardGame[Any], kit: StudyKit, written: Sheet, number: int, progress: Progress
) -> Finding:
    sheet, error = kit.files.read(written)
    if not sheet:
        return Finding({"game": number, "moves": [], "chances": [], "error": error}, "")
    start = game.referee.begin(sheet.rules, sheet.fen)
    states = list(accumulate(sheet.moves, game.referee.replay, initial=start))
    analysis = Analysis(game, kit.coach, states, game.analyst.written)

    def watched() -> Search[None]:
        for _ in analysis.run():
            progress(number, len(analysis.verdicts), len(states))
            yield

    finish(watched())
    judged = [analysis.judgements.get(index) for index in range(len(sheet.moves))]
    accuracy = [analysis.accuracy(player) for player in (0, 1)]
    facts = {
        "game": number,
        "tags": sheet.tags,
        "moves": list(map(_facts, sheet.moves, judged)),
        "chances": analysis.chances,
        "accuracy": accuracy,
        "error": error,
    }
    marks = zip(game.analyst.player_tags, accuracy, strict=True)
    tags = sheet.tags | {f"{side}Accuracy": str(mark) for side, mark in marks if mark is not None}
    notes = tuple(_note(each, own or "") for each, own in zip_longest(judged, sheet.notes or ()))
    _, text = kit.files.write(replace(sheet, tags=tags, notes=notes))
    return Finding(facts, text)


def _facts(move: str, judged: Judgement[Any] | None) -> dict[str, object]:
    if not judged:
        return {"move": move, "verdict": None, "praise": None, "reason": None}
    return {"move": move, "verdict": judged.grade, "praise": judged.praise, "reason": judged.reason}


def _note(judged: Judgement[Any] | None, own: str) -> str:
    """The coach's words go before the file's own. A move that has a mark keeps that one."""
    if not judged:
        return own
    marks = re.split(r" (?=[{(])", own, maxsplit=1)[0]
    mark = "" if _HAS_MARK.search(marks) else _MARKS.get(judged.praise or judged.grade, "")
    reason = f" {braced(f'{judged.grade.title()}. {judged.reason}')}" if judged.reason else ""
    return f"{mark}{marks}{'' if reason in own else reason}{own.removeprefix(marks)}"
