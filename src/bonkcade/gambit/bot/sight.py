"""The captures that a rival overlooks: long ones, diagonal ones and backward ones first."""

from bonkcade.core.rng import Rng
from bonkcade.core.weights import Memo
from bonkcade.gambit.bot.bitboards import BIT, Squares
from bonkcade.gambit.bot.candidates import Candidate, loud
from bonkcade.gambit.bot.evaluate import Army
from bonkcade.gambit.rules.board import TURN, Board, Step
from bonkcade.gambit.rules.pieces import Square

_KNIGHT_DIFFICULTY = 3
_BACKWARD_DIFFICULTY = 3


def difficulty(colour: int, origin: Square, target: Square) -> int:
    """How hard a move is to notice, from 1 for a pawn's to 16 for a long diagonal, backwards."""
    across, up = abs(target % 8 - origin % 8), target // 8 - origin // 8
    backward = _BACKWARD_DIFFICULTY if (up > 0 if colour else up < 0) else 0
    if across == abs(up):
        return 2 * across - 1 + backward
    return (_KNIGHT_DIFFICULTY if across and up else across + abs(up)) + backward


class Sight:
    """One turn's. A capture that is overlooked in one line is overlooked in them all."""

    def __init__(self, carelessness: int, rng: Rng) -> None:
        """`carelessness` is the chance in a thousand, for each point of difficulty."""
        self._carelessness, self._rng = carelessness, rng
        self._attention = Memo(self._draw_attention, 2 * 64 * 64)

    def notices(self, colour: int, capture: Step, looking: bool = False) -> bool:
        """`looking` at the target square halves the chance of an oversight."""
        attention = self._attention[colour, capture[0], capture[1]]
        return attention * (1 + looking) >= self._carelessness

    def captures(
        self, board: Board, foe: Squares, mover: Army, waiter: Army, allowed: Squares
    ) -> list[Candidate]:
        """For the search. In check it sees them all, or it would imagine mates."""
        found = loud(board, foe, mover, waiter, allowed)
        if not self._carelessness or waiter.attacks & BIT[mover.king]:
            return found
        return [each for each in found if self.notices(board[TURN], each[1])]

    def _draw_attention(self, move: tuple[int, Square, Square]) -> int:
        _, origin, target = move
        return self._rng.fork(origin * 64 + target).pick(range(1000)) // difficulty(*move)
