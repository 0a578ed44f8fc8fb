"""Lists the moves at a ply. Some may leave the king attacked, which `play` finds out."""

from bonkcade.core.kernel.limits import MOST_MOVES, MOST_PLIES
from bonkcade.core.kernel.memory import BIT, Bits, int32s, lowest
from bonkcade.gambit.kernel.attacks import LAST_RANKS, PAWN_REACH, RANK_1, ahead, reach
from bonkcade.gambit.kernel.layout import move_code
from bonkcade.gambit.kernel.position import (
    BEST_PROMOTION,
    CHECKED,
    EN_PASSANT,
    RIGHTS,
    RULES,
    SIDES,
    army,
    is_attacked,
    occupied,
    piece_at,
    pieces,
)
from bonkcade.gambit.rules.board import CASTLES, KIND_BITS, KNIGHT, PAWN, QUEEN

LISTS = int32s(MOST_PLIES * MOST_MOVES)  # A ply's list starts at ply × MOST_MOVES.

_THIRD_RANKS = (RANK_1 << 16, RANK_1 << 40)
_CASTLE_RIGHTS = tuple(castle.right for castle in CASTLES)
_CASTLE_MOVES = tuple(move_code(castle.king, castle.king_to, 0) for castle in CASTLES)
_CASTLE_CROSSINGS = tuple(castle.rook_to for castle in CASTLES)
_CASTLE_GAPS = tuple(
    sum(BIT[min(castle.king, castle.rook) + 1 : max(castle.king, castle.rook)])
    for castle in CASTLES
)


def list_loud(ply: int, end: int) -> int:
    """Adds captures and promotions at `end`, and gives the new end."""
    side, foe = SIDES[ply], army(ply, 1 - SIDES[ply])
    pawns, prey = pieces(ply, side, PAWN), foe | BIT[EN_PASSANT[ply]] & ~LAST_RANKS
    while pawns:
        origin = lowest(pawns)
        pawns &= pawns - 1
        targets = PAWN_REACH[64 * side + origin] & prey
        targets |= ahead(side, BIT[origin]) & LAST_RANKS & ~occupied(ply)
        if targets & LAST_RANKS:
            end = _add_promotions(end, origin, targets)
        else:
            end = _add(end, origin, targets, 0)
    return _add_piece_moves(ply, end, foe)


def list_quiet(ply: int, end: int) -> int:
    side, empty = SIDES[ply], ~occupied(ply)
    once = ahead(side, pieces(ply, side, PAWN)) & empty & ~LAST_RANKS
    end = _add_pushes(end, once, -8 if side else 8)
    end = _add_pushes(end, ahead(side, once & _THIRD_RANKS[side]) & empty, -16 if side else 16)
    for castle in range(2 * side, 2 * side + 2):
        is_open = RIGHTS[ply] & _CASTLE_RIGHTS[castle] and not occupied(ply) & _CASTLE_GAPS[castle]
        if is_open and not (CHECKED[ply] or is_attacked(ply, 1 - side, _CASTLE_CROSSINGS[castle])):
            LISTS[end] = _CASTLE_MOVES[castle]
            end += 1
    return _add_piece_moves(ply, end, empty)


def list_all(ply: int) -> int:
    return list_quiet(ply, list_loud(ply, ply * MOST_MOVES))


def _add_piece_moves(ply: int, end: int, allowed: Bits) -> int:
    left = army(ply, SIDES[ply]) ^ pieces(ply, SIDES[ply], PAWN)
    while left:
        origin = lowest(left)
        left &= left - 1
        targets = reach(piece_at(ply, origin) & KIND_BITS, origin, occupied(ply))
        end = _add(end, origin, targets & allowed, 0)
    return end


def _add_promotions(end: int, origin: int, targets: Bits) -> int:
    best = RULES[BEST_PROMOTION]
    for kind in range(best, (KNIGHT if best == QUEEN else best) - 1, -1):
        end = _add(end, origin, targets, kind)
    return end


def _add_pushes(end: int, targets: Bits, step: int) -> int:
    while targets:
        LISTS[end] = move_code(lowest(targets) - step, lowest(targets), 0)
        targets &= targets - 1
        end += 1
    return end


def _add(end: int, origin: int, targets: Bits, promotion: int) -> int:
    while targets:
        LISTS[end] = move_code(origin, lowest(targets), promotion)
        targets &= targets - 1
        end += 1
    return end
