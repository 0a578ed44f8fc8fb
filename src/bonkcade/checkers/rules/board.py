"""Sides, pieces and the geometry of the 32 dark squares.

Squares have PDN numbers. Red starts on 1 to 12 and is drawn at the bottom, so 1 is G1 and 32 is B8.
"""

from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from typing import TypeAlias

Square: TypeAlias = int
Direction: TypeAlias = tuple[int, int]  # Files and ranks.

SQUARES = range(1, 33)
MAX_PIECES = 12


class Side(StrEnum):
    RED = "red"
    BLACK = "black"

    @property
    def other(self) -> "Side":
        return Side.BLACK if self is Side.RED else Side.RED


_UP = ((-1, 1), (1, 1))
_DOWN = ((-1, -1), (1, -1))


@dataclass(frozen=True, slots=True)
class Piece:
    """A man or a king."""

    side: Side
    king: bool = False

    @property
    def directions(self) -> tuple[Direction, ...]:
        if self.king:
            return _UP + _DOWN
        return _UP if self.side is Side.RED else _DOWN

    def is_crowned_on(self, square: Square) -> bool:
        return not self.king and ranks_advanced(self.side, square) == 7


def coordinates(square: Square) -> tuple[int, int]:
    """File and rank, both counted from 0 at A1."""
    rank, index = divmod(square - 1, 4)
    return 6 - 2 * index + rank % 2, rank


def ranks_advanced(side: Side, square: Square) -> int:
    _, rank = coordinates(square)
    return rank if side is Side.RED else 7 - rank


def square_name(square: Square) -> str:
    file, rank = coordinates(square)
    return f"{'ABCDEFGH'[file]}{rank + 1}"


def distance(one: Square, other: Square) -> int:
    """Steps that a king needs on an empty board."""
    (file, rank), (other_file, other_rank) = coordinates(one), coordinates(other)
    return max(abs(file - other_file), abs(rank - other_rank))


_SQUARE_AT = {coordinates(square): square for square in SQUARES}


@cache
def neighbour(square: Square, direction: Direction) -> Square | None:
    file, rank = coordinates(square)
    return _SQUARE_AT.get((file + direction[0], rank + direction[1]))


@cache
def jumped_square(origin: Square, target: Square) -> Square | None:
    """The square that a hop passes over, or None for a plain step."""
    (file, rank), (target_file, target_rank) = coordinates(origin), coordinates(target)
    if abs(rank - target_rank) != 2:
        return None
    return _SQUARE_AT.get(((file + target_file) // 2, (rank + target_rank) // 2))
