"""What `bonkcade replay` finds in a file: PGN, PDN, a FEN, or one of our own records."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from bonkcade import gambit, gym
from bonkcade.checkers.rules import pdn
from bonkcade.checkers.rules.position import Move
from bonkcade.checkers.rules.record import read_record
from bonkcade.core.files.lines import ParsedGame
from bonkcade.core.files.sheets import Kind, Sheet, read_sheets
from bonkcade.core.files.text import MAX_FILE_BYTES, FileError
from bonkcade.core.saves import SaveError
from bonkcade.gambit.rules import pgn


@dataclass(frozen=True, slots=True)
class Finding:
    facts: dict[str, object]  # With `error`, which is None or the cause.
    sentence: str


def findings(file: Path) -> Iterator[Finding]:
    """One for each game. A file that is refused gives one too."""
    try:
        for number, (sheet, kind) in enumerate(sheets_in(file), 1):
            yield _examine(sheet, kind, number)
    except (OSError, FileError, SaveError) as error:
        cause = why_refused(error)
        facts: dict[str, object] = {"plies": 0, "fen": None, "score": None, "error": cause}
        yield Finding(facts, f"Can't replay {file}: {cause}.")


def sheets_in(file: Path) -> Iterator[tuple[Sheet, Kind]]:
    """A game that doesn't show its kind has that of the one before, or of the file's name."""
    with file.open("rb") as stream:
        data = stream.read(MAX_FILE_BYTES + 1)
    usual = Kind.DRAUGHTS if file.suffix.lower() == ".pdn" else Kind.CHESS
    for sheet in read_sheets(data):
        usual = sheet.kind or usual
        yield sheet, usual


def why_refused(error: Exception) -> str | None:
    return error.strerror if isinstance(error, OSError) else str(error)


def _examine(sheet: Sheet, kind: Kind, number: int) -> Finding:
    if kind is Kind.CHESS:
        return _of_game(line := pgn.read_game(sheet), len(line.moves), number)
    if kind is Kind.OURS and '"bonk-run"' in sheet.movetext:
        return _of_bonk_run(gambit.read_run(sheet.movetext))
    if kind is Kind.OURS and '"checkers-record"' not in sheet.movetext:
        return _of_run(gym.replay(gym.read_recording(sheet.movetext)))
    game: ParsedGame[Any, Any] = (
        read_record(sheet.movetext) if kind is Kind.OURS else pdn.read_game(sheet)
    )
    return _of_game(game, sum(isinstance(action, Move) for action in game.moves), number)


def _of_game(line: ParsedGame[Any, Any], plies: int, number: int) -> Finding:
    fen = line.end.fen() if line.end else None
    reached = f"{plies} {'ply' if plies == 1 else 'plies'}, to {fen}" if fen else "refused"
    sentence = f"Game {number}: {reached}{f'; {line.error}' if line.error else ''}"
    return Finding({"game": number, "plies": plies, "fen": fen, "error": line.error}, sentence)


def _of_run(run: gym.Run) -> Finding:
    facts = {name: getattr(run, name) for name in ("score", "best_combo", "lives", "day", "ending")}
    sentence = (
        f"Score {run.score}, best combo {run.best_combo}{'' if run.ending else ', unfinished'}."
    )
    return Finding(facts | {"ticks": run.tick, "error": None}, sentence)


def _of_bonk_run(run: gambit.BonkRun) -> Finding:
    facts = {name: getattr(run, name) for name in ("score", "ending", "seed", "level", "army")}
    stage = f"{run.ending or 'unfinished'} in battle {run.number}"
    sentence = f"Score {run.score}, {stage} on level {run.level}."
    return Finding(facts | {"battle": run.number, "error": None}, sentence)
