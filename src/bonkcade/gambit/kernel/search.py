"""A principal variation search. A score is for the side to move, and may lie outside its bounds.

It never leaves a king attacked, under either rule set. They differ only when no other move is
left: that is mate or stalemate in Classic, and under Goofy rules the king must walk to its doom.
"""

from math import log

from bonkcade.core.kernel import bookmarks, lines, root, table
from bonkcade.core.kernel.limits import FORCED, MATE, MOST_LEAD, MOST_MOVES, MOST_PLIES
from bonkcade.core.kernel.memory import int32s
from bonkcade.gambit.kernel import corrections, evaluate, moves, ordering, position
from bonkcade.gambit.kernel.exchange import gain, wins_at_least
from bonkcade.gambit.kernel.position import CHANGES, CHECKED, KEYS, MOVED, RULES, SIDES
from bonkcade.gambit.kernel.quiesce import LAST_PLY, settle

_STANDINGS = int32s(MOST_PLIES)  # The evaluation at each ply of the line.
_HINT_STANDS_OUT = int32s(MOST_PLIES)
_UNKNOWN = -MATE  # In check.
_MARGIN = 80  # What a quiet move can gain, for each ply of depth left.
_SHALLOW = 7
_LOGS = tuple(round(32 * log(max(number, 1))) for number in range(64))


def start() -> None:
    _STANDINGS[0] = _UNKNOWN if CHECKED[0] else evaluate.evaluate(0)


def search(ply: int, depth: int, alpha: int, beta: int) -> int:
    is_main_line, is_resumed = beta - alpha > 1, bookmarks.is_at(ply, KEYS[ply], depth, alpha, beta)
    if is_main_line and not is_resumed:
        lines.forget(ply)
    if position.is_repeated(ply) or position.is_out_of_moves(ply):
        return 0
    if depth <= 0 or ply >= LAST_PLY:
        return settle(ply, alpha, beta)
    if ply - MATE >= beta or MATE - ply <= alpha:  # A quicker mate is known.
        return beta if ply - MATE >= beta else alpha
    if not root.spend_node():
        return 0
    entry = table.find(KEYS[ply])
    if not is_main_line and table.settles(entry, ply, depth, beta):
        return table.score_of(entry, ply)
    hint, bar = table.move_of(entry), _bar_for_the_rest(ply, depth, entry)
    evaluate.follow(ply)
    _STANDINGS[ply] = _UNKNOWN if CHECKED[ply] else corrections.corrected(ply)
    if is_resumed:
        bookmarks.remove(ply)
        top, best, tried = bookmarks.TOPS[ply], bookmarks.BESTS[ply], bookmarks.TRIED[ply]
        return _try_moves(ply, depth, alpha, beta, top, best, tried, False)
    if not (is_main_line or CHECKED[ply]) and abs(beta) < FORCED:
        guess = _best_guess(ply, entry)
        if depth <= _SHALLOW and guess - _MARGIN * (depth - _is_improving(ply)) >= beta + 10:
            return (guess + beta) // 2
        if depth > 1 and guess >= beta and _may_pass(ply):
            position.play_pass(ply)
            less = 4 + depth // 4 + min((guess - beta) // 200, 2)
            if -search(ply + 1, depth - less, -beta, -alpha) >= beta or root.is_paused():
                return beta
    _HINT_STANDS_OUT[ply] = 0
    if bar != _UNKNOWN:
        _HINT_STANDS_OUT[ply] = not _another_reaches(ply, depth // 2, bar, hint)
        if root.is_paused() or (bar >= beta and not (_HINT_STANDS_OUT[ply] or is_main_line)):
            return bar
    ordering.begin(ply, hint, True)
    return _try_moves(ply, depth, alpha, beta, -MATE, 0, 0, False)


def _bar_for_the_rest(ply: int, depth: int, entry: int) -> int:
    """If no other move comes this near the table's, that one deserves a ply more."""
    if depth < _SHALLOW or not table.move_of(entry) or ply > 2 * root.depth():
        return _UNKNOWN
    score, is_sure = table.score_of(entry, ply), table.bounds_of(entry) & table.AT_LEAST
    is_deep = table.depth_of(entry) >= depth - 3
    return score - 3 * depth if is_sure and is_deep and abs(score) < MOST_LEAD else _UNKNOWN


def _another_reaches(ply: int, depth: int, bar: int, hint: int) -> bool:
    ordering.begin(ply, hint, True)
    if ordering.next_move(ply) != hint:
        return True
    score = _try_moves(ply, depth, bar - 1, bar, -MATE, 0, 1, True)
    bookmarks.remove(ply)
    return score >= bar


def _try_moves(
    ply: int, depth: int, alpha: int, beta: int, top: int, best: int, tried: int, is_trial: bool
) -> int:
    """With no hint the position has hardly mattered so far, so it gets a ply less."""
    is_main_line = beta - alpha > 1
    below = depth - 1 - int(depth > 3 and not ordering.hint_at(ply))
    while top < beta:
        move, floor = ordering.next_move(ply), max(alpha, top)
        if not move or (tried and ordering.is_unseen(ply)):
            break
        if top > -FORCED and _is_futile(ply, move, depth, floor, tried):
            continue
        if not position.play(ply, move):
            continue
        less = _reduction(ply, move, depth, tried, is_main_line)
        more = _extension(ply, move, tried)
        score = _probe(ply + 1, below + more, min(less, below + more - 1), floor, beta, tried == 0)
        if root.is_paused():
            ordering.put_back(ply)
            bookmarks.place(ply, KEYS[ply], depth, alpha, beta)
            bookmarks.TOPS[ply], bookmarks.BESTS[ply], bookmarks.TRIED[ply] = top, best, tried
            return 0
        top, tried = max(top, score), tried + 1
        if score > floor:
            best = move
        if score > floor and is_main_line:
            lines.extend(ply, move)
    if not tried:
        return ply - MATE if _is_doomed(ply) else 0
    if not is_trial:
        _learn(ply, depth, top, alpha, beta, best)
    return top


def _learn(ply: int, depth: int, top: int, alpha: int, beta: int, best: int) -> None:
    table.store(KEYS[ply], ply, depth, top, alpha, beta, best)
    if best and gain(ply, best):
        return
    if top >= beta:
        ordering.reward(ply, best, depth)
    error = top - _STANDINGS[ply]
    if not CHECKED[ply] and (top > alpha if error > 0 else top < beta):
        corrections.learn(ply, error, depth)


def _probe(ply: int, depth: int, less: int, alpha: int, beta: int, is_first: bool) -> int:
    """For the side that has just moved. A later move earns a full search by passing cheap ones."""
    score = beta
    if less > 0:
        score = -search(ply, depth - less, -alpha - 1, -alpha)
    if score > alpha and not is_first and beta - alpha > 1:
        score = -search(ply, depth, -alpha - 1, -alpha)
    return -search(ply, depth, -beta, -alpha) if score > alpha else score


def _is_futile(ply: int, move: int, depth: int, alpha: int, tried: int) -> bool:
    """Whether a move promises too little to try, this near the leaves."""
    if depth > _SHALLOW or not position.officers(ply, SIDES[ply]):
        return False
    if gain(ply, move):
        return ordering.is_losing(ply) and not wins_at_least(ply, move, -120 * depth)
    if ordering.aims_at_the_king(ply, move):
        return not wins_at_least(ply, move, -160 * depth)
    is_late = tried >= (7 + depth * depth) // (2 - _is_improving(ply))
    if is_late or (not CHECKED[ply] and _STANDINGS[ply] + 90 + _MARGIN * depth <= alpha):
        ordering.skip_quiet(ply)
        return True
    has_failed = ordering.merit(ply, move) < -2500 * depth
    return has_failed or not wins_at_least(ply, move, -25 * depth * depth)


def _extension(ply: int, move: int, tried: int) -> int:
    if not tried:
        return int(CHECKED[ply + 1] or _HINT_STANDS_OUT[ply])
    return int(CHECKED[ply + 1] and wins_at_least(ply, move, 0))


def _reduction(ply: int, move: int, depth: int, tried: int, is_main_line: bool) -> int:
    if depth < 3 or tried <= int(is_main_line):
        return 0
    if gain(ply, move):
        return int(ordering.is_losing(ply))
    less = 1100 + _LOGS[min(depth, 63)] * _LOGS[min(tried + 1, 63)] * 2 // 5
    less -= 1024 * (int(is_main_line) + CHECKED[ply + 1]) + 512 * _is_improving(ply)
    less += 700 * int(ordering.hint_at(ply) and gain(ply, ordering.hint_at(ply)) > 0)
    return (less - ordering.merit(ply, move) * 1024 // ordering.MOST_MERIT) // 1024


def _best_guess(ply: int, entry: int) -> int:
    """The evaluation, unless an earlier search shows it to be wrong."""
    if entry != table.MISS and abs(table.score_of(entry, ply)) < FORCED:
        score = table.score_of(entry, ply)
        if table.bounds_of(entry) & (table.AT_LEAST if score > _STANDINGS[ply] else table.AT_MOST):
            return score
    return _STANDINGS[ply]


def _is_improving(ply: int) -> int:
    return int(ply < 2 or _STANDINGS[ply] > _STANDINGS[ply - 2])


def _may_pass(ply: int) -> bool:
    """Not twice running, and not with pawns alone, where having to move is often the problem."""
    return CHANGES[4 * ply + MOVED] != 0 and position.officers(ply, SIDES[ply]) != 0


def _is_doomed(ply: int) -> bool:
    """The mover has no safe move."""
    if RULES[position.CHECK_BINDS]:
        return CHECKED[ply] != 0
    return moves.list_all(ply) > ply * MOST_MOVES
