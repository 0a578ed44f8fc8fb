"""Hands out a ply's moves, likeliest first."""

from bonkcade.checkers.kernel.layout import hops_of
from bonkcade.checkers.kernel.moves import LISTS, list_all
from bonkcade.checkers.kernel.position import IS_RED
from bonkcade.core.kernel.limits import MOST_MOVES, MOST_PLIES
from bonkcade.core.kernel.memory import int16s, int32s

HINT_BITS = 0xFFFF  # As much of a move as the table keeps.

COUNTS = int32s(MOST_PLIES)  # Of each ply's moves.

_STEP_CODES = 512
_MOST_MERIT = 8192  # In each of the two histories.
_FIRST, _KILLER = 100_000, 4000
_PROMISES = int32s(MOST_PLIES * MOST_MOVES)
_PLAYED = int32s(MOST_PLIES + 1)  # The move that led to each ply.
_KILLERS = int32s(MOST_PLIES)
_HISTORY = int16s(2 * _STEP_CODES)  # How well a step has refuted lines.
_REPLIES = int16s(_STEP_CODES * _STEP_CODES // 4)  # The same, after each of the other side's moves.


def forget() -> None:
    for ply in range(MOST_PLIES):
        _KILLERS[ply], _PLAYED[ply] = 0, 0
    for at in range(2 * _STEP_CODES):
        _HISTORY[at] = 0
    for at in range(_STEP_CODES * _STEP_CODES // 4):
        _REPLIES[at] = 0


def begin(ply: int, hint: int) -> None:
    """`hint` is the best of an earlier search, or 0."""
    end = list_all(ply)
    for at in range(ply * MOST_MOVES, end):
        move = LISTS[at]
        if move & HINT_BITS == hint:
            _PROMISES[at] = _FIRST
        elif move & 1:
            _PROMISES[at] = hops_of(move)
        else:
            merit = _HISTORY[_history_place(ply, move)] + _REPLIES[_reply_place(ply, move)]
            _PROMISES[at] = merit + _KILLER * int(move == _KILLERS[ply])
    COUNTS[ply] = end - ply * MOST_MOVES


def next_move(ply: int, tried: int) -> int:
    """Asked again, it gives the same one."""
    start = ply * MOST_MOVES + tried
    best, most = start, _PROMISES[start]
    for at in range(start + 1, ply * MOST_MOVES + COUNTS[ply]):
        if _PROMISES[at] > most:
            best, most = at, _PROMISES[at]
    move = LISTS[best]
    LISTS[best], _PROMISES[best] = LISTS[start], _PROMISES[start]
    LISTS[start], _PROMISES[start], _PLAYED[ply + 1] = move, _FIRST, move
    return move


def reward(ply: int, tried: int, depth: int) -> None:
    """The last of these steps has refuted the line, and the others failed to."""
    last = ply * MOST_MOVES + tried - 1
    _KILLERS[ply] = LISTS[last]
    bonus = min(100 * depth, 1000)
    for at in range(ply * MOST_MOVES, last + 1):
        change = bonus if at == last else -bonus
        usual, reply = _history_place(ply, LISTS[at]), _reply_place(ply, LISTS[at])
        _HISTORY[usual] += change - _HISTORY[usual] * bonus // _MOST_MERIT
        _REPLIES[reply] += change - _REPLIES[reply] * bonus // _MOST_MERIT


def _history_place(ply: int, move: int) -> int:
    return _STEP_CODES * IS_RED[ply] + (move & _STEP_CODES - 1)


def _reply_place(ply: int, move: int) -> int:
    return _STEP_CODES // 2 * (_PLAYED[ply] >> 1 & 255) + (move >> 1 & 255)
