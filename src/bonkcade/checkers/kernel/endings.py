"""Who wins with up to four pieces, if both sides play perfectly and no move is counted.

Each position has a number, with the board turned so that Red moves. `python -m tools.endings`
writes two bits for each, which are right only when no capture is due.
"""

from itertools import accumulate
from math import comb

from bonkcade.checkers.kernel import moves, position
from bonkcade.checkers.kernel.layout import SOLVED_PIECES, square_at
from bonkcade.checkers.kernel.position import FOE, IS_RED, KINGS, OWN
from bonkcade.core.kernel.limits import MOST_MOVES
from bonkcade.core.kernel.memory import Bits, int8s, lowest

_CODES = 64  # A piece is one of 32 men or 32 kings.

# How many pieces the mover and the other side have, in each block of numbers.
BLOCKS = ((1, 1), (2, 1), (1, 2), (2, 2), (3, 1), (1, 3))
_SIZES = [comb(_CODES, own) * comb(_CODES, foe) for own, foe in BLOCKS]
_FIRSTS = dict(zip(BLOCKS, accumulate(_SIZES, initial=0), strict=False))
_STARTS = tuple(_FIRSTS.get(divmod(at, SOLVED_PIECES), 0) for at in range(SOLVED_PIECES**2))
COUNT = sum(_SIZES)

ENDINGS = int8s(COUNT // 4)


def has_endings() -> bool:
    """The first four numbers are not all losses."""
    return ENDINGS[0] != 0


def result(ply: int) -> int:
    """1 if the mover wins, -1 if it loses and 0 for a draw."""
    if not OWN[ply]:
        return -1
    if not moves.jumpers(ply):
        number = number_of(OWN[ply], FOE[ply], KINGS[ply], IS_RED[ply])
        return (ENDINGS[number >> 2] >> 2 * (number & 3) & 3) - 1
    best = -1
    for at in range(ply * MOST_MOVES, moves.list_all(ply)):
        position.play(ply, moves.LISTS[at])
        best = max(best, -result(ply + 1))
    return best


def number_of(own: Bits, foe: Bits, kings: Bits, is_red: int) -> int:
    """Each side must have a piece."""
    start = _STARTS[SOLVED_PIECES * own.bit_count() + foe.bit_count()]
    ways = _choose(_CODES, foe.bit_count())
    return start + _rank(own, kings, is_red) * ways + _rank(foe, kings, is_red)


def _rank(pieces: Bits, kings: Bits, is_red: int) -> int:
    """In the combinatorial number system."""
    rank, left = 0, pieces
    while left:
        code, below, others = _code(left, kings, is_red), 0, pieces
        while others:
            below += int(_code(others, kings, is_red) < code)
            others &= others - 1
        rank += _choose(code, below + 1)
        left &= left - 1
    return rank


def _code(pieces: Bits, kings: Bits, is_red: int) -> int:
    """Of the lowest of these."""
    square = square_at(lowest(pieces))
    return (square - 1 if is_red else 32 - square) + 32 * int(kings >> lowest(pieces) & 1)


def _choose(count: int, taken: int) -> int:
    """Of up to three."""
    if taken == 1:
        return count
    return count * (count - 1) // 2 if taken == 2 else count * (count - 1) * (count - 2) // 6
