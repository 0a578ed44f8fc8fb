"""Plays a sheet's moves out, by the rules of whichever game it is."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from bonkcade.core.files.sheets import Sheet

PositionT = TypeVar("PositionT")
MoveT = TypeVar("MoveT")

MAX_PLIES = 2000
_MAX_READINGS = 16  # Of ambiguous moves, while later moves may yet settle them.

_WORD = re.compile(
    r"""
      (?:\d++\s?(?:\.++|…)|\$\d++|e\.p\.?|[!?]++)
    | (?P<path>\d\d?+(?:\ ?[-–x×:]\ ?\d\d?+)++) [^\s\d]*+  # Any remark glued to it is dropped.
    | (?P<other>(?:(?!e\.p)[^\s!?$.…,])++)
    """,
    re.VERBOSE,
)
_GLYPH = re.compile(
    r"\d++|[ND]|White|Black|Red|[Rr]esigns|(?!--$)[^\w♔-♟]++"
)  # A bare move number, or a judgement such as ±.


@dataclass(frozen=True)
class Line(Generic[PositionT, MoveT]):
    """A game read from a file. After an error, it holds the moves before the bad one."""

    tags: dict[str, str]  # Names are in lower case.
    start: PositionT | None  # None if the game is refused outright.
    moves: tuple[MoveT, ...]
    end: PositionT | None
    error: str | None
    header: dict[str, str] = field(default_factory=dict)


def refused(sheet: Sheet, cause: object) -> Line[PositionT, MoveT]:
    return Line(sheet.tags, None, (), None, str(cause))


def follow(
    sheet: Sheet,
    start: PositionT,
    meanings: Callable[[PositionT, str], Sequence[tuple[MoveT, PositionT]]],
    number: Callable[[int], str],
) -> Line[PositionT, MoveT]:
    """`meanings` gives each move that a word could be, or raises `ValueError` with the cause.

    `number` gives a ply's number as a score sheet has it, such as `12...`.
    """
    # Each position that the game may have reached, and the moves that lead to it.
    readings: dict[PositionT, tuple[MoveT, ...]] = {start: ()}
    sure, doubt, error = readings, None, sheet.flaw
    for ply, word in enumerate(_words(sheet.movetext)):
        where = f"move {number(ply)} {word[:20]}"
        try:
            if ply == MAX_PLIES:
                raise ValueError(f"is past the limit of {MAX_PLIES // 2:,} moves")
            readings = _advance(readings, word, meanings)
        except ValueError as cause:
            error = f"{where} {cause}"
            break
        if len(readings) == 1:
            sure, doubt = readings, None
        else:
            doubt = doubt or f"{where} could be more than one move"
            if len(readings) > _MAX_READINGS:
                break
    [(end, moves)] = sure.items()
    return Line(sheet.tags, start, moves, end, doubt or error)


def move_number(first_ply: int) -> Callable[[int], str]:
    """`first_ply` counts from 0, which is the first player's first move."""
    return lambda ply: f"{(first_ply + ply) // 2 + 1}{'...' if (first_ply + ply) % 2 else '.'}"


def _words(movetext: str) -> Iterator[str]:
    words = (found["path"] or found["other"] for found in _WORD.finditer(movetext))
    return (word for word in words if word and not _GLYPH.fullmatch(word))


def _advance(
    readings: dict[PositionT, tuple[MoveT, ...]],
    word: str,
    meanings: Callable[[PositionT, str], Sequence[tuple[MoveT, PositionT]]],
) -> dict[PositionT, tuple[MoveT, ...]]:
    advanced: dict[PositionT, tuple[MoveT, ...]] = {}
    causes = []
    for position, moves in readings.items():
        try:
            for move, after in meanings(position, word):
                advanced.setdefault(after, (*moves, move))
        except ValueError as cause:
            causes.append(cause)
    if not advanced:
        raise causes[0]
    return advanced
