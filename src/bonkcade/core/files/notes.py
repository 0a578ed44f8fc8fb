"""What a file says beside each move, spelled as any reader takes it: `! $14 {Good.} (2. d4)`."""

import re
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import accumulate
from typing import Generic

from bonkcade.core.files.asides import Comment, Variation
from bonkcade.core.files.lines import Meanings, MoveT, ParsedGame, PositionT, follow, move_number
from bonkcade.core.files.mainline import MainLine, main_line
from bonkcade.core.files.shapes import RESULT
from bonkcade.core.files.sheets import Sheet
from bonkcade.core.files.tags import result_name, unterminated, with_result
from bonkcade.core.files.writing import braced, noted, numbered

MAX_VARIATION_PLIES = 10_000  # In one game. Later variations are kept as comments.

_MARK = re.compile(r"(?<![!?])[!?]{1,2}(?![!?])")
_JOINED_MARKS = str.maketrans({"‼": "!!", "⁇": "??", "⁉": "!?", "⁈": "?!"})
# PGN's numbers for the usual signs.
_NAGS = {
    **{"□": 7, "∞": 13, "⩲": 14, "+=": 14, "⩱": 15, "=+": 15},
    **{"±": 16, "+/-": 16, "∓": 17, "-/+": 17, "+-": 18, "-+": 19},
}
_NAG = re.compile("|".join([r"\$\d++", *map(re.escape, _NAGS)]))
_LAST_RESULT = re.compile(rf"(?<!\S){RESULT}\s*+\Z", re.VERBOSE)


@dataclass(frozen=True)
class Notation(Generic[PositionT, MoveT]):
    """How one game's moves are read and written."""

    draughts: bool
    meanings: Meanings[PositionT, MoveT]
    name: Callable[[PositionT, MoveT], str]
    play: Callable[[PositionT, MoveT], PositionT]
    result: Callable[[PositionT], str | None]  # If the board alone says that the game is over.
    first_ply: int  # As it is numbered when it is written.


def completed(
    game: ParsedGame[PositionT, MoveT],
    sheet: Sheet,
    line: MainLine,
    notation: Notation[PositionT, MoveT],
) -> ParsedGame[PositionT, MoveT]:
    """With its notes, and with the result of the moves that it holds."""
    if game.start is None or game.end is None:
        return game
    # Brackets in a title hold a rating or the like.
    asides = [aside for aside in sheet.asides() if aside.at >= 0 or isinstance(aside, Comment)]
    notes = _Annotator(notation).notes(game, line, asides, notation.first_ply)
    header = game.header
    if game.error:
        notes[-1] += f" {braced(_why_it_stops(game.error, header.get(result_name(header))))}"
        header = unterminated(header)
    header = with_result(header, notation.result(game.end))
    return replace(game, header=header, preface=notes[0].strip(), notes=tuple(notes[1:]))


def _why_it_stops(error: str, result: str | None) -> str:
    if result in (None, "", "*", "?"):
        return f"The game stops early: {error}."
    return f"The game stops early: {error}. The whole game's result was given as {result}."


class _Annotator(Generic[PositionT, MoveT]):
    def __init__(self, notation: Notation[PositionT, MoveT]) -> None:
        self._notation = notation
        self._plies_left = MAX_VARIATION_PLIES

    def notes(
        self,
        game: ParsedGame[PositionT, MoveT],
        line: MainLine,
        asides: Iterable[Comment | Variation],
        first_ply: int,
    ) -> list[str]:
        """What comes before the first move, and then what follows each."""
        positions = cache(lambda: self._positions(game))
        waiting, notes = deque(asides), []
        for ply, gap in enumerate(line.gaps(len(game.moves), cut=bool(game.error)), -1):
            here: list[Comment | Variation] = [Comment(gap.prose_at, gap.prose)]
            while waiting and waiting[0].at <= gap.end:
                here.append(waiting.popleft())
            note = [_marks(gap.signs) if ply >= 0 else ""]
            for aside in sorted(here, key=lambda each: each.at):
                if isinstance(aside, Variation) and ply >= 0:
                    note.append(self._variation(aside, positions()[ply], first_ply + ply))
                elif aside.text.strip():
                    note.append(braced(aside.text))
            notes.append(" ".join(note))
        return notes

    def _variation(self, variation: Variation, start: PositionT, ply: int) -> str:
        """If it can't be played, it is kept as a comment, which no reader will trip on."""
        notation, text, asides = self._notation, variation.movetext, variation.asides
        if self._plies_left <= 0:
            return braced(variation.text)
        if result := _LAST_RESULT.search(text):
            text, asides = text[: result.start()], [*asides, Comment(len(text), result[0])]
        line = main_line(text, notation.draughts, from_start=False)
        game = follow(Sheet({}, text), line, start, notation.meanings, move_number(ply))
        self._plies_left -= len(game.moves) or 1
        if game.error or not game.moves:
            return braced(variation.text)
        preface, *notes = self.notes(game, line, asides, ply)
        moves = list(map(notation.name, self._positions(game), game.moves))
        written = numbered(noted(moves, notes), ply, notation.draughts)
        return f"({' '.join([preface, *written]).strip()})"

    def _positions(self, game: ParsedGame[PositionT, MoveT]) -> Sequence[PositionT]:
        assert game.start is not None
        return list(accumulate(game.moves, self._notation.play, initial=game.start))


def _marks(signs: str) -> str:
    if signs.isspace():
        return ""
    mark = _MARK.search(signs.translate(_JOINED_MARKS))
    nags = (f" ${_NAGS[sign]}" if sign in _NAGS else f" {sign}" for sign in _NAG.findall(signs))
    return "".join([mark[0] if mark else "", *nags])
