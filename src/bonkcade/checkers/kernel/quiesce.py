"""Plays out the captures, which are forced, and answers a threat."""

from bonkcade.checkers.kernel import moves, ordering, position
from bonkcade.checkers.kernel.evaluate import evaluate
from bonkcade.checkers.kernel.position import KEYS
from bonkcade.core.kernel import lines, root, table
from bonkcade.core.kernel.limits import MATE, MOST_PLIES

LAST_PLY = MOST_PLIES - 6  # A solved ending's captures are played out beyond it.
_MARGIN = 14  # What an answer to a threat can gain.


def quiesce(ply: int, answers: int, alpha: int, beta: int) -> int:
    """It answers this many threats."""
    if beta - alpha > 1:
        lines.forget(ply)
    if not root.spend_node():
        return 0
    if not moves.can_move(ply):
        return ply - MATE
    if ply >= LAST_PLY:
        return evaluate(ply)
    if moves.jumpers(ply):
        return _play_out(ply, answers, alpha, beta)
    standing = evaluate(ply)
    if not answers or standing <= alpha - _MARGIN or not moves.is_threatened(ply):
        return standing
    # An answer that is good enough will do, however much better another might be.
    enough = min(beta, standing + _MARGIN)
    return min(_play_out(ply, answers - 1, min(alpha, enough - 1), enough), standing + _MARGIN)


def _play_out(ply: int, answers: int, alpha: int, beta: int) -> int:
    """A choice goes in the table, so that on a crowded board a paused search can get further."""
    ordering.begin(ply, 0)
    count, top, best = ordering.COUNTS[ply], ply - MATE, 0
    entry = table.find(KEYS[ply]) if count > 1 else table.MISS
    if _bounds_it(entry, ply, alpha, beta):
        return table.score_of(entry, ply)
    for tried in range(count):
        move, floor = ordering.next_move(ply, tried), max(alpha, top)
        position.play(ply, move)
        if beta - alpha > 1:
            lines.forget(ply + 1)
        score = -quiesce(ply + 1, answers, -beta, -floor)
        if root.is_paused():
            return 0
        top = max(top, score)
        if score > floor:
            best = move
        if score > floor and beta - alpha > 1:
            lines.extend(ply, move)
        if top >= beta:
            break
    if count > 1:
        table.store(KEYS[ply], ply, 0, top, alpha, beta, best & ordering.HINT_BITS)
    return top


def _bounds_it(entry: int, ply: int, alpha: int, beta: int) -> bool:
    """Whether the entry puts the score outside the bounds."""
    if entry == table.MISS:
        return False
    if table.score_of(entry, ply) >= beta:
        return table.bounds_of(entry) & table.AT_LEAST != 0
    return table.score_of(entry, ply) <= alpha and table.bounds_of(entry) & table.AT_MOST != 0
