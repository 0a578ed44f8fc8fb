"""Plays out the captures that might pay, and the ways out of check."""

from bonkcade.core.kernel import lines, root, table
from bonkcade.core.kernel.limits import FORCED, MATE, MOST_PLIES
from bonkcade.core.kernel.memory import int32s
from bonkcade.gambit.kernel import corrections, evaluate, ordering
from bonkcade.gambit.kernel.exchange import gain
from bonkcade.gambit.kernel.layout import target_of
from bonkcade.gambit.kernel.position import CHANGES, CHECKED, KEYS, PLACED, play

LAST_PLY = MOST_PLIES - 2
_MARGIN = 200  # What a capture can gain beyond its victim.
_MOST_NODES = 300  # Below one leaf. Real games seldom need 50, and a crowded board needs millions.
_NODES_LEFT = int32s(1)


def settle(ply: int, alpha: int, beta: int) -> int:
    _NODES_LEFT[0] = _MOST_NODES
    return _quiesce(ply, alpha, beta)


def _quiesce(ply: int, alpha: int, beta: int) -> int:
    """Once its nodes are spent, it tries only recaptures and one way out of check."""
    _NODES_LEFT[0] -= 1
    if beta - alpha > 1:
        lines.forget(ply)
    if not root.spend_node():
        return 0
    entry = table.find(KEYS[ply])
    if beta - alpha == 1 and table.settles(entry, ply, 0, beta):
        return table.score_of(entry, ply)
    evaluate.follow(ply)
    standing = ply - MATE if CHECKED[ply] and ply < LAST_PLY else corrections.corrected(ply)
    if standing >= beta or ply >= LAST_PLY:
        return standing
    top, best = standing, 0
    ordering.begin(ply, table.move_of(entry), CHECKED[ply] != 0)
    while top < beta:
        move = ordering.next_move(ply)
        won = gain(ply, move)
        if not move or (top > -FORCED and (not won or ordering.is_losing(ply))):
            break
        if top > -FORCED and target_of(move) != CHANGES[4 * ply + PLACED] & 63:
            if _NODES_LEFT[0] < 0:
                continue
            if not CHECKED[ply] and standing + won + _MARGIN <= alpha:
                top = max(top, standing + won + _MARGIN)
                continue
        if play(ply, move):
            score = -_quiesce(ply + 1, -beta, -max(alpha, top))
            if root.is_paused():
                return 0
            if score > max(alpha, top):
                best = move
                if beta - alpha > 1:
                    lines.extend(ply, move)
            top = max(top, score)
    table.store(KEYS[ply], ply, 0, top, alpha, beta, best)
    return top
