"""Finds every mate in two, which a selective search can prune away."""

from bonkcade.core.kernel.limits import MOST_MOVES
from bonkcade.core.kernel.memory import int32s
from bonkcade.gambit.kernel.moves import LISTS, list_all
from bonkcade.gambit.kernel.position import CHECKED, play

_PATIENCE = int32s(1)
_MOST_TRIES = 600  # Positions in which it looks for the last move. Only a crowded board needs more.


def is_mate(ply: int) -> bool:
    if not CHECKED[ply]:
        return False
    for at in range(ply * MOST_MOVES, list_all(ply)):
        if play(ply, LISTS[at]):
            return False
    return True


def begin() -> None:
    _PATIENCE[0] = _MOST_TRIES


def cannot_stop_mate(ply: int) -> bool:
    """The mover has a move, and each can be met by mate."""
    has_move = False
    for at in range(ply * MOST_MOVES, list_all(ply)):
        if play(ply, LISTS[at]):
            if not _can_mate(ply + 1):
                return False
            has_move = True
    return has_move


def _can_mate(ply: int) -> bool:
    _PATIENCE[0] -= 1
    for at in range(ply * MOST_MOVES, list_all(ply) if _PATIENCE[0] >= 0 else 0):
        if play(ply, LISTS[at]) and is_mate(ply + 1):
            return True
    return False
