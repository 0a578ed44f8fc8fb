"""A principal variation search. A score is for the side to move, and may lie outside its bounds.

Having to move is often the whole problem in checkers, so it never tries a pass. A shallow search
that clears beta by a margin settles a position instead.
"""

from bonkcade.checkers.kernel import endings, moves, ordering, position
from bonkcade.checkers.kernel.evaluate import evaluate, is_solved
from bonkcade.checkers.kernel.layout import IS_SELECTIVE
from bonkcade.checkers.kernel.position import KEYS, MOST_QUIET_PLIES, QUIET_PLIES, SKILLS
from bonkcade.checkers.kernel.quiesce import LAST_PLY, quiesce
from bonkcade.core.kernel import bookmarks, lines, root, table
from bonkcade.core.kernel.limits import FORCED, MATE

_MARGIN = 14  # For each ply of depth, how far above beta a shallow look must be.
_FULL_DEPTH_MOVES = 2  # Steps after these are first tried less deeply.


def search(ply: int, depth: int, alpha: int, beta: int) -> int:
    is_main_line = beta - alpha > 1
    if bookmarks.is_at(ply, KEYS[ply], depth, alpha, beta):
        bookmarks.remove(ply)
        top, best, tried = bookmarks.TOPS[ply], bookmarks.BESTS[ply], bookmarks.TRIED[ply]
        return _try_moves(ply, depth, alpha, beta, top, best, tried)
    if is_main_line:
        lines.forget(ply)
    if position.is_repeated(ply) or (QUIET_PLIES[ply] >= MOST_QUIET_PLIES and moves.can_move(ply)):
        return 0
    if depth <= 0 or ply >= LAST_PLY:
        return quiesce(ply, SKILLS[IS_SELECTIVE], alpha, beta)
    if ply - MATE >= beta or MATE - ply <= alpha:  # A quicker win is known.
        return beta if ply - MATE >= beta else alpha
    if not root.spend_node():
        return 0
    entry = table.find(KEYS[ply])
    if not is_main_line and table.settles(entry, ply, depth, beta):
        return table.score_of(entry, ply)
    if is_solved(ply) and not is_solved(0) and not endings.result(ply):
        return evaluate(ply)
    if SKILLS[IS_SELECTIVE] and not is_main_line and abs(beta) < FORCED:
        if _is_clearly_enough(ply, depth, beta) or root.is_paused():
            return beta
        entry = table.find(KEYS[ply])
    ordering.begin(ply, table.move_of(entry))
    return _try_moves(ply, depth, alpha, beta, ply - MATE, 0, 0)


def _is_clearly_enough(ply: int, depth: int, beta: int) -> bool:
    high = beta + _MARGIN * depth
    if moves.jumpers(ply) or not moves.can_move(ply):
        return False
    if depth > 2:
        return search(ply, depth * 2 // 5, high - 1, high) >= high
    return not moves.is_threatened(ply) and evaluate(ply) >= high


def _try_moves(ply: int, depth: int, alpha: int, beta: int, top: int, best: int, tried: int) -> int:
    count = ordering.COUNTS[ply]
    below = depth if count == 1 else depth - 1  # A forced move costs no depth.
    while tried < count and top < beta:
        move, floor = ordering.next_move(ply, tried), max(alpha, top)
        position.play(ply, move)
        less = 0 if move & 1 else _reduction(below, tried)
        score = _probe(ply + 1, below, less, floor, beta, tried == 0)
        if root.is_paused():
            bookmarks.place(ply, KEYS[ply], depth, alpha, beta)
            bookmarks.TOPS[ply], bookmarks.BESTS[ply], bookmarks.TRIED[ply] = top, best, tried
            return 0
        top, tried = max(top, score), tried + 1
        if score > floor:
            best = move
        if score > floor and beta - alpha > 1:
            lines.extend(ply, move)
    if top >= beta and tried and not best & 1:
        ordering.reward(ply, tried, depth)
    table.store(KEYS[ply], ply, depth, top, alpha, beta, best & ordering.HINT_BITS)
    return top


def _probe(ply: int, depth: int, less: int, alpha: int, beta: int, is_first: bool) -> int:
    """For the side that has just moved. A later move earns a full search by passing cheap ones."""
    score = beta
    if less > 0:
        score = -search(ply, depth - less, -alpha - 1, -alpha)
    if score > alpha and not is_first and beta - alpha > 1:
        score = -search(ply, depth, -alpha - 1, -alpha)
    return -search(ply, depth, -beta, -alpha) if score > alpha else score


def _reduction(depth: int, tried: int) -> int:
    if not SKILLS[IS_SELECTIVE] or tried < _FULL_DEPTH_MOVES or depth < 2:
        return 0
    return 1 + int(tried > 2 * _FULL_DEPTH_MOVES and depth > 3)
