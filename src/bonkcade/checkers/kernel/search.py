"""A principal variation search. A score is for the side to move, and may lie outside its bounds.

Having to move is often the whole problem in checkers, so it never tries a pass. A shallow search
that clears beta by a margin settles a position instead.
"""

from bonkcade.checkers.kernel import endings, moves, ordering, position
from bonkcade.checkers.kernel.evaluate import evaluate, is_solved
from bonkcade.checkers.kernel.layout import IS_SELECTIVE
from bonkcade.checkers.kernel.position import KEYS, MOST_QUIET_PLIES, QUIET_PLIES, SKILLS
from bonkcade.core.kernel import lines, root, table
from bonkcade.core.kernel.limits import FORCED, MATE, MOST_PLIES

_LAST_PLY = MOST_PLIES - 6  # A solved ending's captures are played out beyond it.
_MARGIN = 14  # For each ply of depth, how far above beta a shallow look must be.
_FULL_DEPTH_MOVES = 2  # Steps after these are first tried less deeply.


def search(ply: int, depth: int, alpha: int, beta: int) -> int:
    lines.forget(ply)
    if position.is_repeated(ply) or (QUIET_PLIES[ply] >= MOST_QUIET_PLIES and moves.can_move(ply)):
        return 0
    if depth <= 0 or ply >= _LAST_PLY:
        return _quiesce(ply, SKILLS[IS_SELECTIVE], alpha, beta)
    if ply - MATE >= beta or MATE - ply <= alpha:  # A quicker win is known.
        return beta if ply - MATE >= beta else alpha
    if not root.spend_node():
        return 0
    entry, is_main_line = table.find(KEYS[ply]), beta - alpha > 1
    if not is_main_line and table.settles(entry, ply, depth, beta):
        return table.score_of(entry, ply)
    if is_solved(ply) and not is_solved(0) and not endings.result(ply):
        return evaluate(ply)
    if SKILLS[IS_SELECTIVE] and not is_main_line and abs(beta) < FORCED:
        if _is_clearly_enough(ply, depth, beta) or root.is_paused():
            return beta
        entry = table.find(KEYS[ply])
    return _try_moves(ply, depth, alpha, beta, table.move_of(entry))


def _is_clearly_enough(ply: int, depth: int, beta: int) -> bool:
    high = beta + _MARGIN * depth
    if moves.jumpers(ply) or not moves.can_move(ply):
        return False
    if depth > 2:
        return search(ply, depth * 2 // 5, high - 1, high) >= high
    return not moves.is_threatened(ply) and evaluate(ply) >= high


def _try_moves(ply: int, depth: int, alpha: int, beta: int, hint: int) -> int:
    count, top, best, tried = ordering.begin(ply, hint), ply - MATE, 0, 0
    below = depth if count == 1 else depth - 1  # A forced move costs no depth.
    while tried < count and top < beta:
        move, floor = ordering.next_move(ply, tried, count), max(alpha, top)
        position.play(ply, move)
        less = 0 if move & 1 else _reduction(below, tried)
        score = _probe(ply + 1, below, less, floor, beta, tried == 0)
        if root.is_paused():
            return 0
        top, tried = max(top, score), tried + 1
        if score > floor:
            best = move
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


def _quiesce(ply: int, answers: int, alpha: int, beta: int) -> int:
    """Plays out the captures, which are forced, and this many answers to a threat."""
    lines.forget(ply)
    if not root.spend_node():
        return 0
    if not moves.can_move(ply):
        return ply - MATE
    if ply >= _LAST_PLY:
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
    count, top, best = ordering.begin(ply, 0), ply - MATE, 0
    entry = table.find(KEYS[ply]) if count > 1 else table.MISS
    if _bounds_it(entry, ply, alpha, beta):
        return table.score_of(entry, ply)
    for tried in range(count):
        move, floor = ordering.next_move(ply, tried, count), max(alpha, top)
        position.play(ply, move)
        score = -_quiesce(ply + 1, answers, -beta, -floor)
        if root.is_paused():
            return 0
        top = max(top, score)
        if score > floor:
            best = move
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
