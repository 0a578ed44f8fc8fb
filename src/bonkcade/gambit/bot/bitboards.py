"""Sets of squares as 64-bit numbers. Bit 0 is a1."""

from collections.abc import Iterable, Iterator
from typing import TypeAlias

from bonkcade.gambit.rules.board import BLACK, TURN, WHITE, Board, Square

Squares: TypeAlias = int

BIT = [1 << square for square in range(64)]

# For each colour, a table that turns its pieces into the digit 1, and everything else into 0.
_DIGITS = {
    colour: bytes(b"01"[code > 0 and code & BLACK == colour] for code in range(256))
    for colour in (WHITE, BLACK)
}


def members(squares: Squares) -> Iterator[Square]:
    while squares:
        square = squares.bit_length() - 1
        squares ^= BIT[square]
        yield square


def armies(board: Board) -> tuple[Squares, Squares]:
    """The mover's pieces, and the other side's."""
    cells, colour = board[TURN - 1 :: -1], board[TURN]
    own, foe = cells.translate(_DIGITS[colour]), cells.translate(_DIGITS[colour ^ BLACK])
    return int(own, 2), int(foe, 2)


def as_set(squares: Iterable[Square]) -> Squares:
    return sum(BIT[square] for square in squares)
