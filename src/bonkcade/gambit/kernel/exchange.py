"""What a move wins or loses if both sides go on capturing on its square, cheapest piece first."""

from bonkcade.core.kernel.memory import BIT, lowest
from bonkcade.gambit.kernel.layout import origin_of, promotion_of, target_of
from bonkcade.gambit.kernel.position import EN_PASSANT, SIDES, attackers, occupied, piece_at, pieces
from bonkcade.gambit.rules.board import (
    BISHOP,
    KIND_BITS,
    KING,
    KNIGHT,
    PAWN,
    QUEEN,
    ROOK,
    TINY_KING,
)

#       none pawn knight bishop rook queen king tiny king
WORTH = (0, 100, 350, 350, 550, 1000, 9000, 300)
_CHEAPEST_FIRST = (PAWN, TINY_KING, KNIGHT, BISHOP, ROOK, QUEEN, KING)


def gain(ply: int, move: int) -> int:
    """At once, by a capture or a promotion. It is 0 for a quiet move."""
    target, promotion = target_of(move), promotion_of(move)
    if promotion:
        return WORTH[piece_at(ply, target) & KIND_BITS] + WORTH[promotion] - WORTH[PAWN]
    if target and target == EN_PASSANT[ply] and piece_at(ply, origin_of(move)) & KIND_BITS == PAWN:
        return WORTH[PAWN]
    return WORTH[piece_at(ply, target) & KIND_BITS]


def wins_at_least(ply: int, move: int, least: int) -> bool:
    origin, target, side = origin_of(move), target_of(move), SIDES[ply]
    left = occupied(ply) ^ BIT[origin]
    standing = promotion_of(move) if promotion_of(move) else piece_at(ply, origin) & KIND_BITS
    # What `side` has to spare after its capture. A tie goes to the first mover.
    spare = gain(ply, move) - least
    while spare >= 0:
        spare = WORTH[standing] - spare - 1
        takers = attackers(ply, 1 - side, target, left) & left if spare >= 0 else 0
        if not takers:
            return side == SIDES[ply]
        side, rank = 1 - side, 0
        while not takers & pieces(ply, side, _CHEAPEST_FIRST[rank]):
            rank += 1
        standing = _CHEAPEST_FIRST[rank]
        left ^= BIT[lowest(takers & pieces(ply, side, standing))]
    return False
