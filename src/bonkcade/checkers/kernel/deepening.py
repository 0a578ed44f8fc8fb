"""Does the jobs that the shared root sets."""

from bonkcade.checkers.kernel import moves, position
from bonkcade.checkers.kernel.evaluate import evaluate
from bonkcade.checkers.kernel.search import search
from bonkcade.core.kernel import root
from bonkcade.core.kernel.limits import MATE
from bonkcade.core.kernel.root import GLANCES, MOVES


def begin(count: int, last_depth: int) -> None:
    for at in range(count):
        GLANCES[at] = glance(MOVES[at])
    root.begin(count, last_depth)


def glance(move: int) -> int:
    """What a move seems to be worth, without a search."""
    position.play(0, move)
    return -evaluate(1) if moves.can_move(1) else MATE - 1


def think(nodes: int) -> bool:
    """Searches on, for this many nodes at most. Gives whether it has finished."""
    root.allow(nodes)
    while not (root.is_finished() or root.is_paused()):
        position.play(0, root.move())
        root.report(-search(1, root.depth(), -root.beta(), -root.alpha()))
    return root.is_finished()
