"""How good a position is, in hundredths of a pawn.

It needs every piece's attacks, so it hands them on, and the search finds its moves among them.
"""

from functools import cache
from typing import TypeAlias

from bonkcade.core.weights import PHASES, Weights, blend, packed
from bonkcade.gambit.bot.army import Army, Muster
from bonkcade.gambit.bot.bitboards import Squares, armies
from bonkcade.gambit.bot.endings import in_an_ending
from bonkcade.gambit.bot.weights import WEIGHTS
from bonkcade.gambit.rules.board import Board

# Rough worth, for choosing which moves to try.
#        none pawn knight bishop rook queen king tiny king
VALUES = (0, 100, 310, 325, 500, 950, 0, 300)

_ENDING_PHASE = 8

# The score for the side to move, its army, and the other.
Survey: TypeAlias = tuple[int, Army, Army]


class Evaluator:
    """The plain one, which only adds its weights up."""

    def __init__(self, weights: Weights) -> None:
        self._muster = Muster(weights).both

    def survey(self, board: Board, own: Squares, foe: Squares) -> Survey:
        mover, waiter, turn = self._muster(board, own, foe)
        phase = mover.phase + waiter.phase
        score = self._score(mover, waiter, turn, own, foe, phase if phase < PHASES else PHASES)
        if phase > _ENDING_PHASE:
            return score, mover, waiter
        if score > 0:
            return in_an_ending(board, score, mover, waiter), mover, waiter
        return -in_an_ending(board, -score, waiter, mover), mover, waiter

    def _score(
        self, mover: Army, waiter: Army, turn: int, own: Squares, foe: Squares, phase: int
    ) -> int:
        return blend(mover.total + turn - waiter.total, phase)


@cache
def fitted() -> Evaluator:
    return Evaluator(packed(WEIGHTS))


def evaluate(board: Board) -> int:
    """For the side to move. Both kings must be on the board."""
    return fitted().survey(board, *armies(board))[0]
