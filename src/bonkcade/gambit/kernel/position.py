"""The position at each ply of the line being searched. A move copies it, so none is taken back."""

from bonkcade.core.kernel.limits import MOST_PLIES
from bonkcade.core.kernel.memory import BIT, Bits, bit_sets, int8s, int32s, lowest, scrambled
from bonkcade.gambit.kernel.attacks import (
    KING_REACH,
    KNIGHT_REACH,
    PAWN_REACH,
    diagonals,
    straights,
)
from bonkcade.gambit.kernel.layout import BOARD_BYTES, MOST_PAST, origin_of, promotion_of, target_of
from bonkcade.gambit.rules import board
from bonkcade.gambit.rules.board import (
    BISHOP,
    BLACK,
    KIND_BITS,
    KING,
    KNIGHT,
    PAWN,
    QUEEN,
    RIGHTS_KEPT,
    ROOK,
    TINY_KING,
)

BOARDS = int8s((1 + MOST_PAST) * BOARD_BYTES)  # The one to search, and then earlier ones.
RULES = int32s(2)
CHECK_BINDS, BEST_PROMOTION = range(2)

SIDES = int32s(MOST_PLIES)  # To move.
RIGHTS = int32s(MOST_PLIES)
EN_PASSANT = int32s(MOST_PLIES)  # The square, or 0.
QUIET_PLIES = int32s(MOST_PLIES)  # Since a capture or a pawn's move.
CHECKED = int32s(MOST_PLIES)
KEYS = bit_sets(MOST_PLIES)
# What the move that led here lifted and set down: two of each, as piece × 64 + square, or 0.
CHANGES = int32s(4 * MOST_PLIES)
MOVED, PLACED, TAKEN, ADDED = range(4)

_SQUARES = int8s(64 * MOST_PLIES)
_PIECES = bit_sets(16 * MOST_PLIES)  # By piece code. A colour's own code has all of its pieces.
_REVERSIBLE = int32s(MOST_PLIES)  # The plies of this line that a repetition could reach back over.
_PAST_KEYS = bit_sets(MOST_PAST)
_FACTS = int32s(2)
_PAST_COUNT, _HAS_EN_PASSANT = range(2)
_PIECE_KEYS = bit_sets(16 * 64)
_FIFTY_MOVES = 100


def make_keys() -> None:
    for at in range(16 * 64):
        _PIECE_KEYS[at] = scrambled(at)


def piece_at(ply: int, square: int) -> int:
    return _SQUARES[64 * ply + square]


def pieces(ply: int, side: int, kind: int) -> Bits:
    return _PIECES[16 * ply + BLACK * side + kind]


def army(ply: int, side: int) -> Bits:
    return _PIECES[16 * ply + BLACK * side]


def either(ply: int, kind: int) -> Bits:
    return pieces(ply, 0, kind) | pieces(ply, 1, kind)


def occupied(ply: int) -> Bits:
    return army(ply, 0) | army(ply, 1)


def officers(ply: int, side: int) -> Bits:
    return army(ply, side) ^ pieces(ply, side, PAWN) ^ pieces(ply, side, KING)


def king_of(ply: int, side: int) -> int:
    return lowest(pieces(ply, side, KING))


def attackers(ply: int, side: int, square: int, blockers: Bits) -> Bits:
    queens = pieces(ply, side, QUEEN)
    return (
        PAWN_REACH[64 * (1 - side) + square] & pieces(ply, side, PAWN)
        | KNIGHT_REACH[square] & pieces(ply, side, KNIGHT)
        | KING_REACH[square] & (pieces(ply, side, KING) | pieces(ply, side, TINY_KING))
        | diagonals(square, blockers) & (pieces(ply, side, BISHOP) | queens)
        | straights(square, blockers) & (pieces(ply, side, ROOK) | queens)
    )


def is_attacked(ply: int, by: int, square: int) -> bool:
    return attackers(ply, by, square, occupied(ply)) != 0


def set_up(past_count: int, quiet_plies: int) -> None:
    """Reads `BOARDS` into ply 0. Of the earlier ones, it keeps the keys that could come again."""
    _read(0, 0)
    QUIET_PLIES[0], _FACTS[_PAST_COUNT] = quiet_plies, 0
    for past in range(1, past_count + 1):
        _read(1, past * BOARD_BYTES)
        if either(1, PAWN) == either(0, PAWN):
            _PAST_KEYS[_FACTS[_PAST_COUNT]] = KEYS[1]
            _FACTS[_PAST_COUNT] += 1
    _FACTS[_HAS_EN_PASSANT] = BOARDS[board.HAS_EN_PASSANT]
    CHECKED[0] = is_attacked(0, 1 - SIDES[0], king_of(0, SIDES[0]))


def is_repeated(ply: int) -> bool:
    """A return to any earlier position counts, since what was best once is best again."""
    for back in range(4, _REVERSIBLE[ply] + 1, 2):
        if KEYS[ply - back] == KEYS[ply]:
            return True
    for past in range(_FACTS[_PAST_COUNT] if _REVERSIBLE[ply] == ply else 0):
        if _PAST_KEYS[past] == KEYS[ply]:
            return True
    return False


def is_out_of_moves(ply: int) -> bool:
    """By the fifty-move rule. A check might be mate, which comes first."""
    return QUIET_PLIES[ply] >= _FIFTY_MOVES + CHECKED[ply]


def play(ply: int, move: int) -> bool:
    """Makes the next ply's position. Gives False if the move leaves the mover's king attacked."""
    origin, target, side, child = origin_of(move), target_of(move), SIDES[ply], ply + 1
    piece, victim = piece_at(ply, origin), piece_at(ply, target)
    _hand_over(ply)
    if victim:
        _change(child, TAKEN, victim, target)
    _change(child, MOVED, piece, origin)
    promotion = promotion_of(move)
    _change(child, PLACED, BLACK * side | promotion if promotion else piece, target)
    if piece & KIND_BITS == PAWN:
        _follow_pawn(ply, origin, target)
    elif piece & KIND_BITS == KING and abs(target - origin) == 2:
        _change(child, TAKEN, BLACK * side | ROOK, target + 1 if target > origin else target - 2)
        _change(child, ADDED, BLACK * side | ROOK, (origin + target) // 2)
    if is_attacked(child, 1 - side, king_of(child, side)):
        return False
    if victim or piece & KIND_BITS == PAWN:
        QUIET_PLIES[child], _REVERSIBLE[child] = 0, 0
    RIGHTS[child] &= RIGHTS_KEPT[origin] & RIGHTS_KEPT[target]
    KEYS[child] ^= _state_key(child)
    CHECKED[child] = is_attacked(child, side, king_of(child, 1 - side))
    return True


def play_pass(ply: int) -> None:
    _hand_over(ply)
    KEYS[ply + 1] ^= _state_key(ply + 1)
    CHECKED[ply + 1], _REVERSIBLE[ply + 1] = 0, 0


def _hand_over(ply: int) -> None:
    child = ply + 1
    for square in range(64):
        _SQUARES[64 * ply + 64 + square] = _SQUARES[64 * ply + square]
    for code in range(16):
        _PIECES[16 * ply + 16 + code] = _PIECES[16 * ply + code]
    for change in range(4):
        CHANGES[4 * child + change] = 0
    SIDES[child], RIGHTS[child], EN_PASSANT[child] = 1 - SIDES[ply], RIGHTS[ply], 0
    QUIET_PLIES[child], _REVERSIBLE[child] = QUIET_PLIES[ply] + 1, _REVERSIBLE[ply] + 1
    KEYS[child] = KEYS[ply] ^ _state_key(ply)


def _follow_pawn(ply: int, origin: int, target: int) -> None:
    side, passed = SIDES[ply], (origin + target) // 2
    if target and target == EN_PASSANT[ply]:
        _change(ply + 1, TAKEN, BLACK * (1 - side) | PAWN, target ^ 8)
    elif abs(target - origin) == 16 and _FACTS[_HAS_EN_PASSANT]:
        takers = PAWN_REACH[64 * side + passed] & pieces(ply, 1 - side, PAWN)
        EN_PASSANT[ply + 1] = passed if takers else 0


def _change(ply: int, change: int, piece: int, square: int) -> None:
    CHANGES[4 * ply + change] = 64 * piece + square
    _toggle(ply, piece, square)


def _toggle(ply: int, piece: int, square: int) -> None:
    _SQUARES[64 * ply + square] ^= piece
    _PIECES[16 * ply + piece] ^= BIT[square]
    _PIECES[16 * ply + (piece & BLACK)] ^= BIT[square]
    KEYS[ply] ^= _PIECE_KEYS[64 * piece + square]


def _state_key(ply: int) -> Bits:
    """It uses the keys of the two codes that are no piece."""
    turn_and_rights = _PIECE_KEYS[16 * SIDES[ply] + RIGHTS[ply]]
    return turn_and_rights ^ _PIECE_KEYS[64 * BLACK + EN_PASSANT[ply]]


def _read(ply: int, start: int) -> None:
    SIDES[ply] = BOARDS[start + board.TURN] // BLACK
    RIGHTS[ply], EN_PASSANT[ply] = BOARDS[start + board.CASTLING], BOARDS[start + board.EN_PASSANT]
    KEYS[ply] = _state_key(ply)
    for code in range(16):
        _PIECES[16 * ply + code] = 0
    for square in range(64):
        _SQUARES[64 * ply + square] = 0
        if BOARDS[start + square]:
            _toggle(ply, BOARDS[start + square], square)
