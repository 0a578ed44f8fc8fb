"""Choosing a move with no search: by how the board looks after it, less what there is to fear."""

from collections.abc import Callable, Mapping
from typing import TypeAlias

from bonkcade.core.search import Budget, Meter, Search
from bonkcade.gambit.bot.search import evaluate
from bonkcade.gambit.bot.sight import Sight
from bonkcade.gambit.bot.style import Style
from bonkcade.gambit.bot.threats import KING_WORTH, VALUES, Threats
from bonkcade.gambit.rules.board import BLACK, KIND_BITS, TURN, Board, Step, after
from bonkcade.gambit.rules.moves import is_attacked
from bonkcade.gambit.rules.variants import legal_steps, variant_of

Fear: TypeAlias = Callable[[Board, Step], int]  # What the step seems to lose.

_GLANCES_A_SLICE = 30


def at_a_glance(
    board: Board, biases: Mapping[Step, int], fear: Fear, budget: Budget
) -> Search[Step]:
    """Time may run out before the last step, so the greediest come first."""
    appeal = yield from Meter(budget, _GLANCES_A_SLICE).rate_each(
        sorted(biases, key=lambda step: -VALUES[board[step[1]] & KIND_BITS] - VALUES[step[2]]),
        lambda step: biases[step] - evaluate(after(board, step)) - fear(board, step),
    )
    return max((step for step in biases if step in appeal), key=appeal.__getitem__)


def no_fear(board: Board, step: Step) -> int:
    return 0


def fear_for_the_mover(board: Board, step: Step) -> int:
    origin, target, _ = step
    attacked = is_attacked(after(board, step), target, board[TURN] ^ BLACK)
    return VALUES[board[origin] & KIND_BITS] if attacked else 0


def fear_of_noticed_captures(style: Style, sight: Sight, board: Board, step: Step) -> int:
    """The worst of them. It looks hardest at the square that it is moving to. A mate is a gain."""
    child = after(board, step)
    mates = variant_of(child).is_check(child) and not legal_steps(child)
    if mates and (style.liking(board, step) > 0 or sight.notices(board, step)):
        return -KING_WORTH
    threats = Threats(child)
    noticed = (each for each in threats.captures if sight.notices(child, each, each[1] == step[1]))
    return max([0, *map(threats.profit, noticed)])
