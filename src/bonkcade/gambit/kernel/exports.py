"""What `gambit/bot/search.py` calls, writes and reads."""

from bonkcade.core.kernel import bookmarks, root, table
from bonkcade.core.kernel.layer import NETWORK, unpack
from bonkcade.core.kernel.limits import MATE, MOST_MOVES
from bonkcade.core.kernel.root import BIASES, GLANCES, MOVES, RESULT
from bonkcade.gambit.kernel import corrections, evaluate, mates, moves, ordering, position, search
from bonkcade.gambit.kernel.evaluate import USES_NETWORK, WEIGHTS
from bonkcade.gambit.kernel.exchange import WORTH, wins_at_least
from bonkcade.gambit.kernel.layout import origin_of
from bonkcade.gambit.kernel.ordering import OVERLOOKED
from bonkcade.gambit.kernel.position import BOARDS, RULES
from bonkcade.gambit.rules.board import KIND_BITS

__all__ = ["begin", "count_lines", "forget", "set_up", "think", "unpack"]
__all__ += ["BIASES", "BOARDS", "MOVES", "NETWORK", "OVERLOOKED", "RESULT", "RULES"]
__all__ += ["USES_NETWORK", "WEIGHTS"]


def forget() -> None:
    """Call it first, and whenever a search shouldn't gain from the earlier ones."""
    position.make_keys()
    table.clear()
    ordering.forget()
    corrections.forget()


def set_up(past_count: int, quiet_plies: int) -> int:
    """Reads `BOARDS`, and gives the first one's evaluation."""
    position.set_up(past_count, quiet_plies)
    evaluate.start()
    search.start()
    return evaluate.evaluate(0)


def begin(count: int, last_depth: int) -> None:
    """None of the moves may leave the king attacked."""
    bookmarks.clear()
    mates.begin()
    for at in range(count):
        GLANCES[at] = _glance(MOVES[at], last_depth > 2)
    root.begin(count, last_depth)


def _glance(move: int, sees_mate_in_two: bool) -> int:
    position.play(0, move)
    if mates.is_mate(1):
        return MATE - 1
    if sees_mate_in_two and mates.cannot_stop_mate(1):
        return MATE - 3
    evaluate.follow(1)
    stake = WORTH[position.piece_at(0, origin_of(move)) & KIND_BITS]
    return -evaluate.evaluate(1) - (0 if wins_at_least(0, move, 0) else stake)


def think(nodes: int) -> bool:
    """Searches on, for this many nodes at most. Gives whether it has finished."""
    root.allow(nodes)
    while not (root.is_finished() or root.is_paused()):
        position.play(0, root.move())
        depth = root.depth() + position.CHECKED[1]
        root.report(-search.search(1, depth, -root.beta(), -root.alpha()))
    return root.is_finished()


def count_lines(ply: int, depth: int) -> int:
    """Those of this length in which no move leaves its king attacked."""
    if depth == 0:
        return 1
    total = 0
    for at in range(ply * MOST_MOVES, moves.list_all(ply)):
        if position.play(ply, moves.LISTS[at]):
            total += count_lines(ply + 1, depth - 1)
    return total
