"""What the rivals like. Each taste rates a move by the positions before and after it.

In the position after a move, the mover's pieces come second.
"""

from collections.abc import Callable
from typing import TypeAlias

from bonkcade.checkers.bot.bitboard import Bitboards, is_threatened
from bonkcade.checkers.kernel.layout import BLACK_HOME, CENTRE_SQUARES, RED_HOME, bit, mask
from bonkcade.checkers.rules.board import SQUARES, Side, coordinates, ranks_advanced

Taste: TypeAlias = Callable[[Bitboards, Bitboards], int]

EDGES = mask(at for at in SQUARES if coordinates(at)[0] in (0, 7))
MIDDLE = mask((14, 15, 18, 19))

_BESIDE_EDGES = mask(at for at in SQUARES if coordinates(at)[0] in (1, 6))
_RANKS = {side is Side.RED: {bit(at): ranks_advanced(side, at) for at in SQUARES} for side in Side}


def nothing(before: Bitboards, after: Bitboards) -> int:
    return 0


def waddling(before: Bitboards, after: Bitboards) -> int:
    """The man in front, as a position doesn't say which moved last. It heads for company."""
    man, landing = before[0] & ~before[2] & ~after[1], after[1] & ~before[0]
    return 6 * _RANKS[before[3]].get(man, 0) + (not strays(landing | after[0]) & landing)


def grabbing(before: Bitboards, after: Bitboards) -> int:
    return (before[1] ^ after[0]).bit_count() + is_threatened(after)


def racing(before: Bitboards, after: Bitboards) -> int:
    """A man's move, and the more the nearer it gets to a crown."""
    if before[0] & before[2] & ~after[1]:
        return 0
    return _RANKS[before[3]].get(after[1] & ~before[0], 0) ** 2


def hiding(before: Bitboards, after: Bitboards) -> int:
    return (after[1] & ~after[2] & home_row(before[3])).bit_count()


def trading(before: Bitboards, after: Bitboards) -> int:
    """An offer of a piece. The search sees to it that there is one in return."""
    foe, own, kings, red = after
    return is_threatened((own, foe, kings, not red))


def sidling(before: Bitboards, after: Bitboards) -> int:
    return 3 * (after[1] & EDGES).bit_count() + (after[1] & _BESIDE_EDGES).bit_count()


def centring(before: Bitboards, after: Bitboards) -> int:
    return (after[1] & CENTRE_SQUARES).bit_count() + (after[1] & MIDDLE).bit_count()


def flocking(before: Bitboards, after: Bitboards) -> int:
    return -strays(after[1]).bit_count()


def home_row(red: bool) -> int:
    return RED_HOME if red else BLACK_HOME


def strays(pieces: int) -> int:
    """Those that touch none of the others."""
    return pieces & ~(pieces << 4 | pieces << 5 | pieces >> 4 | pieces >> 5)
