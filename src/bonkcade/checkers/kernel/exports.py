"""What `checkers/bot/search.py` and the training tool call, write and read."""

from bonkcade.checkers.kernel import endings, evaluate, moves, network, ordering, position
from bonkcade.checkers.kernel.deepening import begin, glance, think
from bonkcade.checkers.kernel.endings import ENDINGS, has_endings
from bonkcade.checkers.kernel.judging import percent_trapped, score_move
from bonkcade.checkers.kernel.moves import OVERLOOKED
from bonkcade.checkers.kernel.position import POSITIONS, SKILLS
from bonkcade.checkers.kernel.self_play import NOTES, PLAYED, play_game
from bonkcade.core.kernel import bookmarks, table
from bonkcade.core.kernel.layer import NETWORK, unpack
from bonkcade.core.kernel.limits import MOST_MOVES, NODES
from bonkcade.core.kernel.root import BIASES, MOVES, RESULT, allow, is_paused

__all__ = ["BIASES", "ENDINGS", "MOVES", "NETWORK", "NOTES", "OVERLOOKED", "PLAYED", "POSITIONS"]
__all__ += ["RESULT", "SKILLS", "allow", "begin", "count_lines", "forget", "glance", "has_endings"]
__all__ += ["is_paused", "percent_trapped", "play_game", "result", "score_move", "set_up"]
__all__ += ["standing", "think", "unpack"]


def forget() -> None:
    """Call it first, and whenever a search shouldn't gain from the earlier ones."""
    table.clear()
    ordering.forget()


def set_up(past_count: int, quiet_plies: int) -> None:
    position.set_up(past_count, quiet_plies)
    network.start()
    bookmarks.clear()
    RESULT[NODES] = 0


def standing() -> int:
    return evaluate.evaluate(0)


def result() -> int:
    return endings.result(0)


def count_lines(ply: int, depth: int) -> int:
    if depth == 0:
        return 1
    total = 0
    for at in range(ply * MOST_MOVES, moves.list_all(ply)):
        position.play(ply, moves.LISTS[at])
        total += count_lines(ply + 1, depth - 1)
    return total
