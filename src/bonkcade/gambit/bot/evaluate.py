"""How good a quiet position is, in hundredths of a pawn."""

from operator import getitem

from bonkcade.gambit.rules.board import (
    BISHOP,
    BLACK,
    KIND_BITS,
    KING,
    KNIGHT,
    PAWN,
    QUEEN,
    ROOK,
    TINY_KING,
    TURN,
    Board,
)
from bonkcade.gambit.rules.pieces import Square

#        none pawn knight bishop rook queen king tiny king
VALUES = (0, 100, 310, 325, 500, 950, 0, 300)

_PHASES = (0, 0, 1, 1, 2, 4, 0, 1)  # What each piece adds to the middlegame's share.
_OPENING_PHASE = 24
_BISHOP_PAIR = 30
_TEMPO = 10
_ENOUGH_TO_MATE = 400  # A lead without pawns that is smaller than this rarely wins.
_HUNTING_PHASE = 8

_FIELD = 16  # Bits for each of the three sums that one addition carries.
_HALF = 1 << _FIELD - 1
_MASK = (1 << _FIELD) - 1


def evaluate(board: Board) -> int:
    """For the side to move."""
    total = sum(map(getitem, _TABLE, board)) + (_HALF << _FIELD) + (_HALF << 2 * _FIELD)
    phase = min(total & _MASK, _OPENING_PHASE)
    middle, end = (total >> _FIELD & _MASK) - _HALF, (total >> 2 * _FIELD) - _HALF
    score = middle * phase + end * (_OPENING_PHASE - phase)
    score = score // _OPENING_PHASE if score > 0 else -(-score // _OPENING_PHASE)
    pairs = (board.count(BISHOP, 0, TURN) > 1) - (board.count(BLACK | BISHOP, 0, TURN) > 1)
    score += _BISHOP_PAIR * pairs
    if phase <= _HUNTING_PHASE:
        score = _in_an_ending(board, score)
    return _TEMPO + (-score if board[TURN] else score)


def _in_an_ending(board: Board, score: int) -> int:
    """A big lead drives the other king to the edge. A small one with no pawn is nearly a draw."""
    leader, sign = (0, 1) if score > 0 else (BLACK, -1)
    if abs(score) < _ENOUGH_TO_MATE:
        return score if leader | PAWN in board[:TURN] else sign * (abs(score) // 8)
    hunter, prey = board.index(leader | KING), board.index(leader ^ BLACK | KING)
    distance = abs(hunter % 8 - prey % 8) + abs(hunter // 8 - prey // 8)
    return score + sign * (12 * (6 - _centrality(prey)) + 8 * (14 - distance))


def _centrality(square: Square) -> int:
    """From 0 in a corner to 6 in the middle."""
    return min(square % 8, 7 - square % 8) + min(square // 8, 7 - square // 8)


def _placement(kind: int, square: Square) -> tuple[int, int]:
    """What a white piece gains by standing here, in the middlegame and in the ending."""
    file, rank, centre = square % 8, square // 8, _centrality(square)
    inward, at_home = min(file, 7 - file), rank == 0
    if kind == PAWN:
        advance = rank - 1
        middle = (-3, -3, 3, 12)[inward] * min(advance, 2) + 8 * max(advance - 2, 0) ** 2
        return middle - 10 * (inward == 3 and advance == 0), 5 * advance**2
    if kind == KNIGHT:
        return 10 * centre - 35 + 3 * min(rank, 5), 8 * centre - 25
    if kind == BISHOP:
        return 4 * centre - 8 - 14 * at_home, 4 * centre - 10
    if kind == ROOK:
        return 4 * inward + 22 * (rank == 6), 15 + 15 * (rank == 6)
    if kind == QUEEN:
        return centre - 8 * (rank > 2), 5 * centre
    if kind == TINY_KING:
        return 5 * centre - 15, 8 * centre
    return (20, 35, 25, -10, -5, -5, 40, 20)[file] - 30 * min(rank, 3), 10 * centre - 30


def _packed(code: int, square: Square) -> int:
    kind, black = code & KIND_BITS, code & BLACK
    if not kind:
        return 0
    middle, end = _placement(kind, square ^ 56 if black else square)
    worth = (VALUES[kind] + middle << _FIELD) + (VALUES[kind] + end << 2 * _FIELD)
    return _PHASES[kind] + (-worth if black else worth)


_TABLE = [[_packed(code, square) for code in range(16)] for square in range(64)]
