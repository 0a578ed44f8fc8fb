"""A cake is a list of whole numbers, one for each square, with thin air all round it.

A number holds a whole piece, so that a search copies a battle with one slice.
"""

from typing import TypeAlias

Square: TypeAlias = int
Cell: TypeAlias = int
Side: TypeAlias = int  # `OURS`, who start at the bottom and move first, or `THEIRS`.

UP, SQUARES = 9, 100  # A row has seven files at most, and enough air for a knight's jump.

PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING = range(1, 7)
KIND = 7
OURS, THEIRS, AIR = 8, 16, 32
SIDES = OURS | THEIRS
BLOCKED = SIDES | AIR
PEEL = {OURS: 64, THEIRS: 128}  # On a square with no piece, by who dropped it.
NAP, NAPS = 256, 3 * 256  # The turns that a piece has yet to miss.
ICED = 1024  # Its nap came from a pie.
ID, FIRST_GAG = 2**11, 2**18

FORWARD = {OURS: UP, THEIRS: -UP}
STRAIGHT = (-UP, -1, 1, UP)
SLANTED = (-UP - 1, -UP + 1, UP - 1, UP + 1)
AROUND = STRAIGHT + SLANTED
JUMPS = tuple(
    rank * UP + file for rank in (-2, -1, 1, 2) for file in (abs(rank) - 3, 3 - abs(rank))
)
NEARBY = tuple(rank * UP + file for rank in range(-2, 3) for file in range(-2, 3) if rank or file)

POINTS = (0, 1, 3, 3, 5, 9, 10)  # By kind.


def square_at(file: int, rank: int) -> Square:
    return (rank + 2) * UP + file + 1


def file_of(square: Square) -> int:
    return square % UP - 1


def rank_of(square: Square) -> int:
    return square // UP - 2


def name_of(square: Square) -> str:
    """The air to the left of the cake is the file before `a`."""
    return f"{chr(ord('a') + file_of(square))}{rank_of(square) + 1}"


def id_of(cell: Cell) -> int:
    return cell % FIRST_GAG // ID


def naps_of(cell: Cell) -> int:
    return (cell & NAPS) // NAP


def distance(one: Square, other: Square) -> int:
    """In a king's steps."""
    return max(abs(one % UP - other % UP), abs(one // UP - other // UP))


def heading(origin: Square, target: Square) -> int:
    """The king's step that leads most nearly that way."""
    files, ranks = target % UP - origin % UP, target // UP - origin // UP
    return UP * ((ranks > 0) - (ranks < 0)) + (files > 0) - (files < 0)
