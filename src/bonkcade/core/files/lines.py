"""Plays a sheet's moves out, by the rules of whichever game it is."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from typing import Generic, TypeAlias, TypeVar

from bonkcade.core.files.mainline import MainLine, MoveError
from bonkcade.core.files.sheets import Sheet
from bonkcade.core.files.words import PASSES
from bonkcade.core.text import Text, _, listed

PositionT = TypeVar("PositionT")
MoveT = TypeVar("MoveT")
# Each move that a word could be, and where it leads. Raises `MoveError`.
Meanings: TypeAlias = Callable[[PositionT, str], Sequence[tuple[MoveT, PositionT]]]

MAX_PLIES = 2000
_MAX_READINGS = 16  # Of ambiguous moves, while later moves may yet settle them.
_MAX_MENTIONS = 100  # Moves in the closing words that are tried.

_ROW = re.compile(r"(?m)^[^\n\t,;|]{0,40}+(?:(?:[\t|]|[,;](?! )| ; )[^\n\t,;|]{0,40}+){2}")
_COLUMNS = _(
    "A spreadsheet's columns must be the move's number and each side's move, in that order"
)
AMBIGUOUS = _("move {move} could be more than one move")
ILLEGAL = _("move {move} is not a legal move")


@dataclass(frozen=True)
class ParsedGame(Generic[PositionT, MoveT]):
    """A game read from a file. After an error, it holds the moves before the bad one."""

    tags: dict[str, str]  # Names are in lower case.
    start: PositionT | None  # None if the game is refused outright.
    moves: tuple[MoveT, ...]
    end: PositionT | None
    error: Text | None
    header: dict[str, str] = field(default_factory=dict)  # The sheet's, for writing it out again.
    notes: tuple[str, ...] = ()  # The marks, comments and variations that follow each move.
    preface: str = ""  # The comments before the first.


def refused(sheet: Sheet, cause: Text) -> ParsedGame[PositionT, MoveT]:
    return ParsedGame(sheet.tags, None, (), None, cause, sheet.header)


def follow(
    sheet: Sheet,
    line: MainLine,
    start: PositionT,
    meanings: Meanings[PositionT, MoveT],
    number: Callable[[int], str],
) -> ParsedGame[PositionT, MoveT]:
    """`number` gives a ply's number as a score sheet has it, such as `12...`."""

    def described(ply: int, stop: MoveError, word: str = "") -> Text:
        error = stop.at(number(ply), word[:20])
        return listed((error, _COLUMNS), ". ") if _is_table(sheet) else error

    # Each position that the game may have reached, and the moves that lead to it.
    readings: dict[PositionT, tuple[MoveT, ...]] = {start: ()}
    sure, error = readings, None
    for ply, word in enumerate(line.moves):
        try:
            if ply == MAX_PLIES:
                raise MoveError(_("move {move} is past the limit of {n:,} moves"), n=MAX_PLIES // 2)
            readings = _advance(readings, word, meanings)
        except MoveError as cause:
            error = error or described(ply, cause, word)
            break
        if len(readings) == 1:
            sure, error = readings, None
        else:
            error = error or described(ply, MoveError(AMBIGUOUS), word)
            if len(readings) > _MAX_READINGS:
                break
    [(end, moves)] = sure.items()
    if not error and (stop := line.stop or _move_in_closing_words(line, end, meanings)):
        error = described(len(moves), stop)
    return ParsedGame(sheet.tags, start, moves, end, error or sheet.flaw, sheet.header)


def move_number(first_ply: int) -> Callable[[int], str]:
    """`first_ply` counts from 0, which is the first player's first move."""
    return lambda ply: f"{(first_ply + ply) // 2 + 1}{'...' if (first_ply + ply) % 2 else '.'}"


def _advance(
    readings: dict[PositionT, tuple[MoveT, ...]], word: str, meanings: Meanings[PositionT, MoveT]
) -> dict[PositionT, tuple[MoveT, ...]]:
    if word in PASSES:
        raise MoveError(_("move {move} is a pass, which the rules don't allow"))
    advanced: dict[PositionT, tuple[MoveT, ...]] = {}
    causes = []
    for position, moves in readings.items():
        try:
            for move, after in meanings(position, word):
                advanced.setdefault(after, (*moves, move))
        except MoveError as cause:
            causes.append(cause)
    if not advanced:
        raise causes[0]
    return advanced


def _move_in_closing_words(
    line: MainLine, end: PositionT, meanings: Meanings[PositionT, MoveT]
) -> MoveError | None:
    for word, stop in islice(line.mentions.items(), _MAX_MENTIONS):
        with suppress(MoveError):
            _advance({end: ()}, word, meanings)
            return stop
    return None


def _is_table(sheet: Sheet) -> bool:
    joint = "" if sheet.title.endswith((",", ";")) else "\n"
    return len(_ROW.findall(sheet.title + joint + sheet.movetext[:400])) > 1
