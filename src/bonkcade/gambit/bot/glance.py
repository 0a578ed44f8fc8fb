"""Choosing a move as a beginner does: by how tempting it looks, less what there is to fear."""

from collections.abc import Callable, Mapping
from typing import TypeAlias

from bonkcade.core.search import Budget, Search
from bonkcade.gambit.bot.sight import Sight
from bonkcade.gambit.bot.threats import VALUES, Threats
from bonkcade.gambit.rules.board import BLACK, KIND_BITS, PAWN, TURN, Board, Square, Step, after
from bonkcade.gambit.rules.moves import is_attacked

Fear: TypeAlias = Callable[[Board, Step], int]  # What the step seems to lose. Never below 0.

#          none pawn knight bishop rook queen king tiny king
_CENTRING = (0, 5, 12, 8, 2, 2, -12, 6)  # For each file or rank nearer the centre.
_ADVANCING = 8  # For each rank that a pawn gains.
_GLANCES_A_SLICE = 20


def at_a_glance(
    board: Board, biases: Mapping[Step, int], fear: Fear, budget: Budget
) -> Search[Step]:
    """It tries the most tempting steps first, until no other could be better or time runs out."""
    hopes = {step: bias + _gain(board, step) for step, bias in biases.items()}
    best, *others = sorted(hopes, key=lambda step: -hopes[step])
    most = hopes[best] - fear(board, best)
    for glances, step in enumerate(others, 1):
        if hopes[step] <= most or budget.is_spent(glances):
            break
        if (appeal := hopes[step] - fear(board, step)) > most:
            best, most = step, appeal
        if glances % _GLANCES_A_SLICE == 0:
            yield
    return best


def no_fear(board: Board, step: Step) -> int:
    return 0


def fear_for_the_mover(board: Board, step: Step) -> int:
    origin, target, _ = step
    attacked = is_attacked(after(board, step), target, board[TURN] ^ BLACK)
    return VALUES[board[origin] & KIND_BITS] if attacked else 0


def fear_of_noticed_captures(sight: Sight, board: Board, step: Step) -> int:
    """The worst of them. It looks hardest at the square that it is moving to."""
    child = after(board, step)
    threats = Threats(child)
    costly = (each for each in threats.captures if threats.profit(each) > 0)
    noticed = (each for each in costly if sight.notices(child, each, each[1] == step[1]))
    return max(map(threats.profit, noticed), default=0)


def _gain(board: Board, step: Step) -> int:
    origin, target, promotion = step
    kind = board[origin] & KIND_BITS
    gain = VALUES[board[target] & KIND_BITS] + VALUES[promotion]
    gain += _CENTRING[kind] * (_centrality(target) - _centrality(origin))
    return gain + (_ADVANCING * abs(target // 8 - origin // 8) if kind == PAWN else 0)


def _centrality(square: Square) -> int:
    """From 0 in a corner to 6."""
    rank, file = divmod(square, 8)
    return min(rank, 7 - rank) + min(file, 7 - file)
