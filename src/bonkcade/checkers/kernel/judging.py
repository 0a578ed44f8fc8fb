"""What the judge of best moves and a cunning rival ask about one move."""

from bonkcade.checkers.kernel import moves, position
from bonkcade.checkers.kernel.layout import hops_of
from bonkcade.checkers.kernel.moves import LISTS
from bonkcade.checkers.kernel.search import search
from bonkcade.core.kernel import root
from bonkcade.core.kernel.limits import MATE, MOST_MOVES


def score_move(move: int, depth: int, alpha: int, extra_moves: int) -> int:
    """Exact if it is above `alpha`. The mover makes `extra_moves` more before the other side."""
    position.play(0, move)
    return _after_move(1, depth, alpha, extra_moves)


def _after_move(ply: int, depth: int, alpha: int, extra_moves: int) -> int:
    """A power stays armed if it would put off a win, or strand its owner with no move."""
    position.play_pass(ply)
    if not (extra_moves and moves.can_move(ply) and moves.can_move(ply + 1)):
        return -search(ply, depth, -MATE, -alpha)
    for at in range((ply + 1) * MOST_MOVES, moves.list_all(ply + 1)):
        if root.spend_node():
            position.play(ply + 1, LISTS[at])
            alpha = max(alpha, _after_move(ply + 2, depth, alpha, extra_moves - 1))
    return alpha


def percent_trapped(move: int) -> int:
    """After this move, the share of the steps that look safe and lose to a sacrifice."""
    position.play(0, move)
    if moves.jumpers(1):
        return 0
    safe_looking, trapped = 0, 0
    for at in range(MOST_MOVES, moves.list_all(1)):
        position.play(1, LISTS[at])
        if not moves.jumpers(2):
            safe_looking += 1
            trapped += int(_has_shot(2))
    return 100 * trapped // max(safe_looking, 1)


def _has_shot(ply: int) -> bool:
    """Whether the mover can offer a piece, and come out of the captures ahead."""
    for at in range(ply * MOST_MOVES, moves.list_all(ply)):
        position.play(ply, LISTS[at])
        if _gain(ply + 1) < 0:
            return True
    return False


def _gain(ply: int) -> int:
    """The pieces that the mover takes, less those it loses, until the captures run out."""
    if not (root.spend_node() and moves.jumpers(ply) != 0):
        return 0
    best = -MATE
    for at in range(ply * MOST_MOVES, moves.list_all(ply)):
        position.play(ply, LISTS[at])
        best = max(best, hops_of(LISTS[at]) - _gain(ply + 1))
    return best
