"""What `gambit/bot/search.py` calls, writes and reads."""

from bonkcade.core.kernel import root, table
from bonkcade.core.kernel.limits import MATE, MOST_MOVES
from bonkcade.core.kernel.root import BIASES, GLANCES, MOVES, RESULT
from bonkcade.gambit.kernel import evaluate, moves, ordering, position, search
from bonkcade.gambit.kernel.evaluate import USES_NETWORK, WEIGHTS
from bonkcade.gambit.kernel.exchange import WORTH, wins_at_least
from bonkcade.gambit.kernel.layout import origin_of
from bonkcade.gambit.kernel.network import NETWORK, unpack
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


def set_up(past_count: int, quiet_plies: int) -> int:
    """Reads `BOARDS`, and gives the first one's evaluation."""
    position.set_up(past_count, quiet_plies)
    evaluate.start()
    search.start()
    return evaluate.evaluate(0)


def begin(count: int, last_depth: int) -> None:
    """None of the moves may leave the king attacked."""
    for at in range(count):
        move = MOVES[at]
        position.play(0, move)
        evaluate.follow(1)
        GLANCES[at] = -evaluate.evaluate(1)
        if position.CHECKED[1] and not count_lines(1, 1):
            GLANCES[at] = MATE - 1
        elif not wins_at_least(0, move, 0):
            GLANCES[at] -= WORTH[position.piece_at(0, origin_of(move)) & KIND_BITS]
    root.begin(count, last_depth)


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
