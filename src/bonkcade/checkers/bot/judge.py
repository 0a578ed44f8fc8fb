"""The moves that tie for best, by a short alpha-beta search with the plain evaluation.

It needs no download and knows nothing that training changes, so it is the same on every device.
"""

from collections.abc import Sequence

from bonkcade.checkers.bot.search import Searcher, set_up
from bonkcade.checkers.kernel.layout import code_of
from bonkcade.checkers.rules.position import Move, Position
from bonkcade.core.engine.engine import Engine
from bonkcade.core.kernel.limits import DEEPEST, FORCED, MATE
from bonkcade.core.search import Budget, Search

_MAX_EXTRA_MOVES = 3  # Looking past more would spend the budget before the other side moved.


def best_moves(
    history: Sequence[Position], moves: Sequence[Move], budget: Budget, extra_moves: int = 0
) -> Search[list[Move]]:
    """Those of `moves` that tie for best in `history`'s last position, sorted. Never empty.

    `extra_moves` is how many more the mover will make, by armed powers, before the other side.
    Only whole passes count, except that part of the first is better than none. It pauses only
    between passes, so the budget must have nodes, and few.
    """
    if len(moves) == 1:
        return list(moves)
    assert budget.nodes is not None
    engine = set_up(Searcher(expert=False, selective=False).engine, history)
    engine.call("allow", budget.nodes)
    codes, best = {move: code_of(move.path) for move in moves}, list(moves)
    for depth in range(DEEPEST):
        ordered = {move: codes[move] for move in (*best, *moves)}
        scores = _scores(engine, ordered, budget, depth, min(extra_moves, _MAX_EXTRA_MOVES))
        if len(scores) == len(moves):
            best = _highest(scores)
        elif depth == 0 and not extra_moves:  # With extra moves, every move then counts as best.
            best = _best_so_far(engine, codes, scores)
        if len(scores) < len(moves) or abs(scores[best[0]]) > FORCED:
            break
        yield
    return sorted(best)


def _scores(
    engine: Engine, codes: dict[Move, int], budget: Budget, depth: int, extra_moves: int
) -> dict[Move, int]:
    """One pass, as far as the budget goes."""
    scores, top = {}, -MATE
    for move, code in codes.items():
        if budget.out_of_time():
            break
        # The window opens just below the top score, so that a tie is exact and not a bound.
        score = engine.call("score_move", code, depth, top - 1, extra_moves)
        if engine.call("is_paused"):
            break
        scores[move], top = score, max(top, score)
    return scores


def _best_so_far(engine: Engine, codes: dict[Move, int], scores: dict[Move, int]) -> list[Move]:
    """Those that win at once, else the best searched, else those that look best."""
    glances = {move: engine.call("glance", code) for move, code in codes.items()}
    return _highest(scores if scores and max(glances.values()) < FORCED else glances)


def _highest(scores: dict[Move, int]) -> list[Move]:
    top = max(scores.values())
    return [move for move, score in scores.items() if score == top]
