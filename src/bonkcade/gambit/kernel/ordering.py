"""Hands out a ply's moves, likeliest first. Quiet ones are listed only if no capture refutes."""

from bonkcade.core.kernel import bookmarks
from bonkcade.core.kernel.limits import MOST_MOVES, MOST_PLIES
from bonkcade.core.kernel.memory import BIT, Bits, bit_sets, int8s, int16s, int32s
from bonkcade.gambit.kernel.attacks import FILE_A, FILE_H, KING_REACH, PAWN_REACH, ahead, reach
from bonkcade.gambit.kernel.evaluate import placed_worth
from bonkcade.gambit.kernel.exchange import gain, wins_at_least
from bonkcade.gambit.kernel.layout import origin_of, promotion_of, target_of
from bonkcade.gambit.kernel.moves import LISTS, list_loud, list_quiet
from bonkcade.gambit.kernel.position import (
    BEST_PROMOTION,
    CHANGES,
    CHECKED,
    PLACED,
    RULES,
    SIDES,
    king_of,
    occupied,
    piece_at,
    pieces,
)
from bonkcade.gambit.rules.board import BISHOP, KIND_BITS, KNIGHT, PAWN, QUEEN, ROOK, TINY_KING

OVERLOOKED = int8s(2 * 64 * 64)  # The captures that a careless rival misses: side, target, origin.
MOST_MERIT = 8192  # In each history.

# The bands of promise. Quiet moves lie between the killer and the losing captures.
_FIRST, _WINNING, _KILLER, _LOSING, _UNSEEN = 9_000_000, 100_000, 50_000, -100_000, -9_000_000
_PROMISES = int32s(MOST_PLIES * MOST_MOVES)
_NEXT, _ENDS, _HINTS = int32s(MOST_PLIES), int32s(MOST_PLIES), int32s(MOST_PLIES)
_QUIET_IS_DUE = int32s(MOST_PLIES)
_CHECKS = bit_sets(8 * MOST_PLIES)  # Where each kind of piece would give check from.

_KILLERS = int32s(MOST_PLIES)
_HISTORY = int16s(2 * 64 * 64)  # How well a quiet move has refuted lines.
_REPLIES = int16s(2 * 16 * 64 * 8 * 64)  # The same, after each piece has come to each square.


def forget() -> None:
    for ply in range(MOST_PLIES):
        _KILLERS[ply] = 0
    for at in range(2 * 64 * 64):
        _HISTORY[at] = 0
    for at in range(2 * 16 * 64 * 8 * 64):
        _REPLIES[at] = 0


def begin(ply: int, hint: int, with_quiet: bool) -> None:
    """`hint` is the best move of an earlier search, or 0."""
    start = ply * MOST_MOVES
    bookmarks.remove(ply)
    _NEXT[ply], _ENDS[ply] = start, list_loud(ply, start)
    _HINTS[ply], _QUIET_IS_DUE[ply] = hint, with_quiet
    for at in range(start, _ENDS[ply]):
        _PROMISES[at] = _loud_promise(ply, LISTS[at])
    if with_quiet and hint and not gain(ply, hint):
        _add_quiet(ply)


def next_move(ply: int) -> int:
    """0 when there are no more."""
    while True:
        at = _NEXT[ply]
        _bring_forward(at, _ENDS[ply])
        if _QUIET_IS_DUE[ply] and (at == _ENDS[ply] or _PROMISES[at] < _WINNING):
            _add_quiet(ply)
        elif at == _ENDS[ply]:
            return 0
        elif _WINNING <= _PROMISES[at] < _FIRST and not wins_at_least(ply, LISTS[at], 0):
            _PROMISES[at] += 2 * _LOSING
        else:
            _NEXT[ply] += 1
            return LISTS[at]


def put_back(ply: int) -> None:
    """The move just handed out comes next again."""
    _NEXT[ply] -= 1


def hint_at(ply: int) -> int:
    return _HINTS[ply]


def is_losing(ply: int) -> bool:
    """Whether the move just handed out is a capture that loses material, or one after those."""
    return _PROMISES[_NEXT[ply] - 1] < _LOSING // 2


def is_unseen(ply: int) -> bool:
    """Whether the move just handed out was overlooked. So were all that are left."""
    return _PROMISES[_NEXT[ply] - 1] == _UNSEEN


def skip_quiet(ply: int) -> None:
    """Drops the quiet moves that are left, but for checks."""
    end = _NEXT[ply]
    for at in range(_NEXT[ply], _ENDS[ply]):
        if not _LOSING // 2 < _PROMISES[at] < _KILLER or aims_at_the_king(ply, LISTS[at]):
            LISTS[end], _PROMISES[end] = LISTS[at], _PROMISES[at]
            end += 1
    _ENDS[ply], _QUIET_IS_DUE[ply] = end, 0


def aims_at_the_king(ply: int, move: int) -> bool:
    """For a quiet move. It misses a check that is uncovered."""
    kind = piece_at(ply, origin_of(move)) & KIND_BITS
    return _CHECKS[8 * ply + kind] & BIT[target_of(move)] != 0


def merit(ply: int, move: int) -> int:
    replies = _REPLIES[_reply_place(ply, 0, move)] + _REPLIES[_reply_place(ply, 1, move)]
    return _HISTORY[_history_place(ply, move)] + replies


def reward(ply: int, move: int, depth: int) -> None:
    """A quiet move has refuted the line. Those handed out before it failed to."""
    _KILLERS[ply] = move
    bonus = min(140 * depth, 1200)
    for at in range(ply * MOST_MOVES, _NEXT[ply]):
        tried = LISTS[at]
        if not gain(ply, tried):
            change = bonus if tried == move else -bonus
            usual = _history_place(ply, tried)
            _HISTORY[usual] += change - _HISTORY[usual] * bonus // MOST_MERIT
            for back in range(2):
                reply = _reply_place(ply, back, tried)
                _REPLIES[reply] += change - _REPLIES[reply] * bonus // MOST_MERIT


def _loud_promise(ply: int, move: int) -> int:
    """In check it sees every capture, or it would imagine mates."""
    if OVERLOOKED[_history_place(ply, move)] and not CHECKED[ply]:
        return _UNSEEN
    if move == _HINTS[ply]:
        return _FIRST
    if promotion_of(move) and promotion_of(move) != RULES[BEST_PROMOTION]:
        return _LOSING
    return _WINNING + 8 * gain(ply, move) - (piece_at(ply, origin_of(move)) & KIND_BITS)


def _add_quiet(ply: int) -> None:
    start, foe = _ENDS[ply], 1 - SIDES[ply]
    _ENDS[ply], _QUIET_IS_DUE[ply] = list_quiet(ply, start), 0
    _find_checks(ply, foe)
    pawns = ahead(foe, pieces(ply, foe, PAWN))
    barred = (pawns & ~FILE_A) >> 1 | (pawns & ~FILE_H) << 1
    for at in range(start, _ENDS[ply]):
        move = LISTS[at]
        if move == _HINTS[ply]:
            _PROMISES[at] = _FIRST
        elif move == _KILLERS[ply]:
            _PROMISES[at] = _KILLER
        else:
            _PROMISES[at] = merit(ply, move) + _good_sense(ply, move, barred)


def _good_sense(ply: int, move: int, barred: Bits) -> int:
    """It counts for most while the histories are empty. Pawns attack the `barred` squares."""
    origin, target = origin_of(move), target_of(move)
    piece = piece_at(ply, origin)
    sense = 8 * (placed_worth(64 * piece + target) - placed_worth(64 * piece + origin))
    if piece & KIND_BITS != PAWN:
        sense += MOST_MERIT * (int(barred & BIT[origin] != 0) - int(barred & BIT[target] != 0))
    return sense


def _find_checks(ply: int, foe: int) -> None:
    king = king_of(ply, foe)
    _CHECKS[8 * ply + PAWN] = PAWN_REACH[64 * foe + king]
    for kind in range(KNIGHT, QUEEN):
        _CHECKS[8 * ply + kind] = reach(kind, king, occupied(ply))
    _CHECKS[8 * ply + QUEEN] = _CHECKS[8 * ply + BISHOP] | _CHECKS[8 * ply + ROOK]
    _CHECKS[8 * ply + TINY_KING] = KING_REACH[king]


def _bring_forward(start: int, end: int) -> None:
    best, most = start, _PROMISES[start]
    for at in range(start + 1, end):
        if _PROMISES[at] > most:
            best, most = at, _PROMISES[at]
    LISTS[start], LISTS[best] = LISTS[best], LISTS[start]
    _PROMISES[start], _PROMISES[best] = most, _PROMISES[start]


def _history_place(ply: int, move: int) -> int:
    return 4096 * SIDES[ply] + (move & 4095)


def _reply_place(ply: int, back: int, move: int) -> int:
    """After the last move, or with `back` the mover's own before that."""
    kind = piece_at(ply, origin_of(move)) & KIND_BITS
    return 512 * (1024 * back + CHANGES[4 * (ply - back) + PLACED]) + 64 * kind + target_of(move)
