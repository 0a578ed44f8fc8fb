"""Gives each position of up to four pieces a number, with the board turned so that Red moves."""

from functools import partial
from itertools import accumulate
from math import comb

from bonkcade.checkers.bot.bitboard import Bits, bit
from bonkcade.checkers.rules.board import SQUARES
from bonkcade.core.weights import Memo

MOST_PIECES = 4
_CODES = 64  # A piece is one of 32 men or 32 kings.
_KINGS = 36  # One side's pieces fit in one number, with its kings again, shifted this far.

# How many pieces the mover and the other side have, in each block of numbers.
BLOCKS = ((1, 1), (2, 1), (1, 2), (2, 2), (3, 1), (1, 3))
_SIZES = [comb(_CODES, own) * comb(_CODES, foe) for own, foe in BLOCKS]
_STARTS = dict(zip(BLOCKS, accumulate(_SIZES, initial=0), strict=False))
_WAYS = [comb(_CODES, count) for count in range(MOST_PIECES)]
COUNT = sum(_SIZES)


def _rank(turned: bool, side: int) -> int:
    """In the combinatorial number system."""
    squares = [square for square in SQUARES if side & bit(square)]
    codes = (
        (32 - at if turned else at - 1) + 32 * bool(side >> _KINGS & bit(at)) for at in squares
    )
    return sum(comb(code, place) for place, code in enumerate(sorted(codes), 1))


_RANKS = {red: Memo(partial(_rank, not red), 50_000) for red in (True, False)}


def index_of(bits: Bits) -> int:
    """Each side must have a piece."""
    own, foe, kings, red = bits
    ranks, foes = _RANKS[red], foe.bit_count()
    block = _STARTS[own.bit_count(), foes]
    return (
        block
        + ranks[own | (own & kings) << _KINGS] * _WAYS[foes]
        + ranks[foe | (foe & kings) << _KINGS]
    )
