"""A quick picture of a position, with a bit for each square, for judging moves without a search."""

from typing import TypeAlias

from bonkcade.checkers.kernel.layout import BLACK_HOME, BOARD, RED_HOME, bit
from bonkcade.checkers.rules.board import SQUARES, Side
from bonkcade.checkers.rules.position import Position

# The mover's pieces, the other side's, both sides' kings, and whether Red is the mover.
Bitboards: TypeAlias = tuple[int, int, int, bool]

_HOMES = RED_HOME | BLACK_HOME
_BITS = [bit(square) for square in SQUARES]


def to_bits(position: Position) -> Bitboards:
    own = foe = kings = 0
    for here, piece in zip(_BITS, position.cells, strict=True):
        if piece:
            if piece.side is position.turn:
                own |= here
            else:
                foe |= here
            if piece.king:
                kings |= here
    return own, foe, kings, position.turn is Side.RED


def after_steps(bits: Bitboards) -> list[Bitboards]:
    """The position after each non-capturing move."""
    own, foe, kings, red = bits
    empty = BOARD ^ own ^ foe
    rising, falling = (own, own & kings) if red else (own & kings, own)
    results = []
    for shift in (4, 5):
        for lows, upwards in ((rising & empty >> shift, True), (falling >> shift & empty, False)):
            remaining = lows  # The lower square of each step.
            while remaining:
                low = remaining & -remaining
                remaining ^= low
                both = low | low << shift
                if kings & both:
                    results.append((foe, own ^ both, kings ^ both, not red))
                else:
                    target = low << shift if upwards else low
                    results.append((foe, own ^ both, kings | target & _HOMES, not red))
    return results


def after_captures(bits: Bitboards) -> list[Bitboards]:
    """The position after each whole capturing move."""
    own, foe, kings, red = bits
    empty = BOARD ^ own ^ foe
    rising, falling = (own, own & kings) if red else (own & kings, own)
    jumpers = rising & ((empty >> 4 & foe) >> 4 | (empty >> 5 & foe) >> 5)
    jumpers |= falling & ((empty << 4 & foe) << 4 | (empty << 5 & foe) << 5)
    results: list[Bitboards] = []
    while jumpers:
        origin = jumpers & -jumpers
        jumpers ^= origin
        _jump_on(origin, bool(kings & origin), (own ^ origin, foe, kings & ~origin, red), results)
    return results


def victims(bits: Bitboards) -> list[int]:
    """The pieces that each whole capturing move takes."""
    return [bits[1] ^ result[0] for result in after_captures(bits)]


def is_threatened(bits: Bitboards) -> bool:
    """Whether the other side could capture if it were its turn."""
    own, foe, kings, red = bits
    return bool(after_captures((foe, own, kings, not red)))


def _jump_on(at: int, king: bool, rest: Bitboards, results: list[Bitboards]) -> None:
    """Follow every chain from `at`. `rest` is the board without the jumping piece."""
    own, foe, kings, red = rest
    empty = BOARD ^ own ^ foe
    hops = []
    if king or red:
        hops += [(at << 4, at << 8), (at << 5, at << 10)]
    if king or not red:
        hops += [(at >> 4, at >> 8), (at >> 5, at >> 10)]
    finished = True
    for over, target in hops:
        if over & foe and target & empty:
            finished = False
            _jump_on(target, king, (own, foe ^ over, kings & ~over, red), results)
    if finished:
        results.append((foe, own | at, kings | (at if king else at & _HOMES), not red))
