"""Which leads can't win, and how to drive a lone king to the edge."""

from bonkcade.core.kernel.memory import BIT, Bits
from bonkcade.gambit.kernel.attacks import FILE_A, FILE_H, KING_REACH, LIGHT_SQUARES
from bonkcade.gambit.kernel.position import CHECK_BINDS, RULES, army, king_of, officers, pieces
from bonkcade.gambit.rules.board import BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK, TINY_KING

ENDING_PHASE = 8
_A_SURE_WIN = 600


def real_lead(ply: int, leader: int, lead: int, plain_lead: int) -> int:
    """What `lead` is worth. With no pawn, less than a rook ahead is nearly always a draw."""
    trailer, pawns = 1 - leader, pieces(ply, leader, PAWN)
    if RULES[CHECK_BINDS] and _cannot_win(ply, leader, pawns):
        return 0
    if not pawns and _force(ply, leader) - _force(ply, trailer) < 2:
        return lead // 8
    if army(ply, trailer) == pieces(ply, trailer, KING) and _force(ply, leader) >= 2:
        return _A_SURE_WIN + plain_lead + _cornering(ply, leader)
    return lead


def _force(ply: int, side: int) -> int:
    """In minor pieces. Unlike those, a tiny king traps a king with only its own king's help."""
    doubles = pieces(ply, side, ROOK) | pieces(ply, side, TINY_KING)
    queens = pieces(ply, side, QUEEN).bit_count()
    return officers(ply, side).bit_count() + doubles.bit_count() + 3 * queens


def _cannot_win(ply: int, leader: int, pawns: Bits) -> bool:
    """These draws rest on stalemate, so they hold only where check binds."""
    helpers = officers(ply, leader)
    if not pawns:
        only_knights = helpers == pieces(ply, leader, KNIGHT)
        return _force(ply, leader) < (3 if only_knights else 2)
    if pawns & ~FILE_A and pawns & ~FILE_H:
        return False
    corner = (0 if leader else 56) + (0 if pawns & FILE_A else 7)
    its_colour = LIGHT_SQUARES if LIGHT_SQUARES & BIT[corner] else ~LIGHT_SQUARES
    is_held = (KING_REACH[corner] | BIT[corner]) & pieces(ply, 1 - leader, KING) != 0
    return is_held and helpers == pieces(ply, leader, BISHOP) & ~its_colour


def _cornering(ply: int, leader: int) -> int:
    """A bishop and a knight mate only in a corner of the bishop's colour."""
    hunter, prey = king_of(ply, leader), king_of(ply, 1 - leader)
    file, rank, bishops = prey & 7, prey >> 3, pieces(ply, leader, BISHOP)
    closeness = 14 - abs((hunter & 7) - file) - abs((hunter >> 3) - rank)
    if _force(ply, leader) == 2 and bishops.bit_count() == 1:
        outward = abs(file - rank) if bishops & LIGHT_SQUARES else abs(7 - file - rank)
        return 60 * outward + 14 * closeness
    return 25 * (6 - min(file, 7 - file) - min(rank, 7 - rank)) + 14 * closeness
