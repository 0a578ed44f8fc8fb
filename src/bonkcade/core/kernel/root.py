"""Iterative deepening over the moves on offer, kept as state so that it can stop and go on.

It sets one job at a time: search this move, this deep, between these bounds. A job that runs out of
nodes is simply set again, and its search finds its way back to where it stopped.

Each move has a bias, which is what the mover will pay to play it. No bias outweighs a forced win.
"""

from bonkcade.core.kernel import lines, table
from bonkcade.core.kernel.limits import (
    DEPTH_DONE,
    FORCED,
    LINE,
    LINE_LENGTH,
    MATE,
    MOST_MOVES,
    MOST_PLIES,
    NODES,
    SCORE,
)
from bonkcade.core.kernel.memory import int32s

MOVES = int32s(MOST_MOVES)
BIASES = int32s(MOST_MOVES)
# What each move seems to be worth, before any search. A forced win is taken as proved, and then
# that move alone is searched, for its line.
GLANCES = int32s(MOST_MOVES)
RESULT = int32s(LINE + MOST_PLIES)

_STATE = int32s(9)
_COUNT, _LAST_DEPTH, _AT, _ALPHA, _BETA, _WIDTH, _REDUCTION, _PAUSE_AT, _IS_PAUSED = range(9)

_FIRST_WIDTH = 20  # Of the window round the last score.
_SHALLOW = 3  # Up to this depth, scores swing too far for windows or reductions to pay.
_EARLY_MOVES = 3


def begin(count: int, last_depth: int) -> None:
    """Call it once `MOVES`, `BIASES` and `GLANCES` are filled."""
    table.grow_older()
    for at in range(1, count):
        place = at
        while place and _appeal(GLANCES[at], at) > _appeal(GLANCES[place - 1], place - 1):
            place -= 1
        _move_up(at, place)
    _STATE[_COUNT], _STATE[_LAST_DEPTH] = 1 if GLANCES[0] > FORCED else count, last_depth
    RESULT[NODES], RESULT[DEPTH_DONE] = 0, 0
    lines.forget(1)
    _adopt(0, GLANCES[0])
    _set_job(0)


def allow(nodes: int) -> None:
    _STATE[_PAUSE_AT], _STATE[_IS_PAUSED] = RESULT[NODES] + nodes, 0


def spend_node() -> bool:
    """If it gives False, every search under way must return at once, and store nothing."""
    if RESULT[NODES] >= _STATE[_PAUSE_AT]:
        _STATE[_IS_PAUSED] = 1
        return False
    RESULT[NODES] += 1
    return True


def is_paused() -> bool:
    return _STATE[_IS_PAUSED] != 0


def is_finished() -> bool:
    """After a forced result it looks a little deeper, since reductions can hide a quicker one."""
    done = RESULT[DEPTH_DONE]
    return done >= _STATE[_LAST_DEPTH] or done >= 2 * (MATE - abs(RESULT[SCORE]))


def move() -> int:
    return MOVES[_STATE[_AT]]


def depth() -> int:
    """What is left after the move."""
    return RESULT[DEPTH_DONE] - _STATE[_REDUCTION]


def alpha() -> int:
    return _STATE[_ALPHA]


def beta() -> int:
    return _STATE[_BETA]


def report(score: int) -> None:
    """The job's outcome, for the root's mover. Its line is the one from ply 1."""
    at = _STATE[_AT]
    if is_paused():
        return
    if score >= beta() and _STATE[_REDUCTION]:
        _STATE[_REDUCTION] = 0
    elif score >= beta():
        _STATE[_BETA] = min(score + _wider(), MATE + 1)
    elif score <= alpha() and at == 0:
        _STATE[_ALPHA] = max(score - _wider(), -MATE - 1)
    else:
        if score > alpha():
            _adopt(at, score)
        if at + 1 == _STATE[_COUNT]:
            RESULT[DEPTH_DONE] += 1
        _set_job((at + 1) % _STATE[_COUNT])


def _set_job(at: int) -> None:
    """The best move so far gets a window. Each other is only asked whether it does better."""
    best, is_deep = RESULT[SCORE], RESULT[DEPTH_DONE] >= _SHALLOW
    _STATE[_AT] = at
    _STATE[_WIDTH] = _FIRST_WIDTH if is_deep and abs(best) < FORCED else 2 * MATE
    _STATE[_REDUCTION] = int(is_deep and at >= _EARLY_MOVES)
    if at == 0:
        _STATE[_ALPHA] = max(best - _STATE[_WIDTH], -MATE - 1)
        _STATE[_BETA] = min(best + _STATE[_WIDTH], MATE + 1)
    else:
        _STATE[_ALPHA] = best + BIASES[0] - BIASES[at] if abs(best) < FORCED else best
        _STATE[_BETA] = alpha() + 1


def _wider() -> int:
    _STATE[_WIDTH] = min(3 * _STATE[_WIDTH], 2 * MATE)
    return _STATE[_WIDTH]


def _appeal(score: int, at: int) -> int:
    return score + BIASES[at] if abs(score) < FORCED else score


def _adopt(at: int, score: int) -> None:
    lines.extend(0, MOVES[at])
    RESULT[SCORE], RESULT[LINE_LENGTH] = score, lines.LENGTHS[0]
    for ply in range(lines.LENGTHS[0]):
        RESULT[LINE + ply] = lines.MOVES[ply]
    _move_up(at, 0)


def _move_up(at: int, place: int) -> None:
    moved, bias, glance = MOVES[at], BIASES[at], GLANCES[at]
    for to in range(at, place, -1):
        MOVES[to], BIASES[to], GLANCES[to] = MOVES[to - 1], BIASES[to - 1], GLANCES[to - 1]
    MOVES[place], BIASES[place], GLANCES[place] = moved, bias, glance
