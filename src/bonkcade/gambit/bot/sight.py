"""The captures that a rival overlooks: long ones, diagonal ones and backward ones first."""

from bonkcade.core.rng import Rng
from bonkcade.core.weights import Memo
from bonkcade.gambit.bot.army import Army
from bonkcade.gambit.bot.bitboards import BIT, Squares
from bonkcade.gambit.bot.candidates import Candidate, loud, passed
from bonkcade.gambit.bot.style import Style
from bonkcade.gambit.bot.threats import Threats
from bonkcade.gambit.rules.board import KIND_BITS, KING, TURN, Board, Square, Step
from bonkcade.gambit.rules.moves import in_check
from bonkcade.gambit.rules.variants import variant_of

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

    def __init__(self, style: Style, rng: Rng) -> None:
        self._style, self._rng = style, rng
        self._attention = Memo(self._draw_attention, 2 * 64 * 64)

    def notices(self, board: Board, capture: Step, looking: bool = False) -> bool:
        """A capture by the side to move. `looking` at its target halves the chance of a miss."""
        origin, target, _ = capture
        of_king = board[target] & KIND_BITS == KING
        needed = self._style.king_carelessness if of_king else self._style.carelessness
        return self._attention[board[TURN], origin, target] * (1 + looking) >= needed

    def misses_check(self, board: Board) -> bool:
        """Whether its king is attacked and it doesn't know, which can't be where check binds."""
        if variant_of(board).check_binds or not in_check(board, board[TURN]):
            return False
        king, theirs = board.index(board[TURN] | KING), passed(board)
        checks = (each for each in Threats(theirs).captures if each[1] == king)
        return not any(self.notices(theirs, each) for each in checks)

    def captures(
        self, board: Board, foe: Squares, mover: Army, waiter: Army, allowed: Squares
    ) -> list[Candidate]:
        """For the search. In check it sees them all, or it would imagine mates."""
        found = loud(board, foe, mover, waiter, allowed)
        if not self._style.carelessness or waiter.attacks & BIT[mover.king]:
            return found
        return [each for each in found if self.notices(board, each[1])]

    def _draw_attention(self, move: tuple[int, Square, Square]) -> int:
        _, origin, target = move
        return self._rng.fork(origin * 64 + target).pick(range(1000)) // difficulty(*move)
