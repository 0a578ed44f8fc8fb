"""What `bonkcade review` makes of a file: each game, with the coach's verdict on every move."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise, zip_longest
from pathlib import Path
from typing import Any

from bonkcade.checkers.table import rest as checkers
from bonkcade.checkers.table.board_game import Checkers
from bonkcade.core.board.game import BoardGame
from bonkcade.core.coach.analysis import Analysis
from bonkcade.core.coach.grades import Grade, Praise
from bonkcade.core.coach.reasons import explain
from bonkcade.core.files.sheets import Kind, Sheet
from bonkcade.core.files.text import FileError
from bonkcade.core.files.writing import braced, numbered
from bonkcade.core.search import Search, finish
from bonkcade.core.study.study import StudyKit
from bonkcade.gambit.table import rest as gambit
from bonkcade.gambit.table.board_game import Gambit
from bonkcade.replay import Finding, sheets_in, why_refused

Progress = Callable[[int, int], None]  # A game's number, and the percentage of it that is done.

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


@dataclass(frozen=True, slots=True)
class _Remark:
    """The coach's, on one move."""

    verdict: Grade | None = None
    praise: Praise | None = None
    reason: str | None = None
    better: tuple[str, ...] = ()  # The better move and its line, as the referee's actions,
    variation: str = ""  # and as the file spells them.


def reviews(file: Path, progress: Progress) -> Iterator[Finding]:
    """One for each game, whose sentence is the annotated game. A refused file gives one too."""
    try:
        for number, (sheet, kind) in enumerate(sheets_in(file), 1):
            yield _review(kind, sheet, number, progress)
    except (OSError, FileError) as error:
        facts: dict[str, object] = {"moves": [], "chances": [], "error": why_refused(error)}
        yield Finding(facts, "")


def _review(kind: Kind, written: Sheet, number: int, progress: Progress) -> Finding:
    game, kit = _STUDIED[kind is Kind.CHESS]
    sheet, error = kit.files.read(written)
    if not sheet:
        return Finding({"game": number, "moves": [], "chances": [], "error": error}, "")
    start = game.referee.begin(sheet.rules, sheet.fen)
    states = list(accumulate(sheet.moves, game.referee.replay, initial=start))
    analysis = Analysis(game, kit.coach, states)

    def watched() -> Search[None]:
        for _ in analysis.run():
            progress(number, analysis.percent)
            yield

    finish(watched())
    remarks = [_remark(kind, analysis, state, index) for index, state in enumerate(states[:-1])]
    accuracy = [analysis.accuracy(player) for player in (0, 1)]
    facts = {
        "game": number,
        "tags": sheet.tags,
        "moves": list(map(_facts, sheet.moves, remarks)),
        "chances": analysis.chances,
        "accuracy": accuracy,
        "error": error,
    }
    marks = zip(game.analyst.player_tags, accuracy, strict=True)
    tags = sheet.tags | {f"{side}Accuracy": str(mark) for side, mark in marks if mark is not None}
    notes = tuple(_note(each, own or "") for each, own in zip_longest(remarks, sheet.notes or ()))
    _, text = kit.files.write(replace(sheet, tags=tags, notes=notes))
    return Finding(facts, text)


def _remark(kind: Kind, analysis: Analysis[Any], state: object, index: int) -> _Remark:
    (game, kit), draughts = _STUDIED[kind is Kind.CHESS], kind is not Kind.CHESS
    if not (judged := analysis.judgements.get(index)):
        return _Remark()
    if not judged.is_marked:
        return _Remark(judged.grade, judged.praise)
    analyst, lines = game.analyst, analysis.lines(index)
    why = explain(game, kit.coach, analyst.written, state, judged, lines)
    names = [analyst.written(move[0], analyst.choice(*move)) for move in pairwise(why.better)]
    # PDN counts from the file's first move, whoever made it.
    whole_moves = game.referee.move_number(state, judged.player) - 1
    ply = index if draughts else 2 * whole_moves + judged.player
    variation = " ".join(numbered(names, ply, draughts))
    return _Remark(judged.grade, None, why.reason, lines[1][: len(names)], f"({variation})")


def _facts(move: str, remark: _Remark) -> dict[str, object]:
    said = {"verdict": remark.verdict, "praise": remark.praise, "reason": remark.reason}
    return {"move": move, **said, "better": remark.better}


def _note(remark: _Remark, own: str) -> str:
    """The coach's words go before the file's own. A move that has a mark keeps that one."""
    if not remark.verdict:
        return own
    marks = re.split(r" (?=[{(])", own, maxsplit=1)[0]
    mark = "" if _HAS_MARK.search(marks) else _MARKS.get(remark.praise or remark.verdict, "")
    reason = braced(f"{remark.verdict.title()}. {remark.reason}") if remark.reason else ""
    added = "".join(f" {part}" for part in (reason, remark.variation) if part not in own)
    return f"{mark}{marks}{added}{own.removeprefix(marks)}"
