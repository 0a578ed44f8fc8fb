"""The captures that a rival overlooks: long ones, diagonal ones and backward ones first."""

from functools import cache

from bonkcade.core.rng import Rng
from bonkcade.gambit.bot.style import Style
from bonkcade.gambit.bot.threats import Threats, passed
from bonkcade.gambit.rules.board import (
    BLACK,
    KIND_BITS,
    KING,
    TURN,
    WHITE,
    Board,
    Square,
    Step,
)
from bonkcade.gambit.rules.moves import in_check
from bonkcade.gambit.rules.variants import variant_of

NOTHING_OVERLOOKED = bytes(2 * 64 * 64)

_KNIGHT_DIFFICULTY = 3
_BACKWARD_DIFFICULTY = 3
_HARDEST = 16


def difficulty(colour: int, origin: Square, target: Square) -> int:
    """How hard a move is to notice, from 1 for a pawn's to 16 for a long diagonal, backwards."""
    across, up = abs(target % 8 - origin % 8), target // 8 - origin // 8
    backward = _BACKWARD_DIFFICULTY if (up > 0 if colour else up < 0) else 0
    if across == abs(up):
        return 2 * across - 1 + backward
    return (_KNIGHT_DIFFICULTY if across and up else across + abs(up)) + backward


class Sight:
    """One turn's. Each square gets some attention, and a capture there needs enough of it.

    So a capture that is overlooked in one line is overlooked in them all.
    """

    def __init__(self, style: Style, rng: Rng) -> None:
        self._style, self._rng = style, rng

    def notices(self, board: Board, move: Step, looking: bool = False) -> bool:
        """A move by the side to move. `looking` at its target halves the chance of a miss."""
        origin, target, _ = move
        of_king = board[target] & KIND_BITS == KING
        needed = self._style.king_carelessness if of_king else self._style.carelessness
        needed *= difficulty(board[TURN], origin, target)
        return not needed or self._attention(target) * (1 + looking) >= needed

    def misses_check(self, board: Board) -> bool:
        """Whether its king is attacked and it doesn't know, which can't be where check binds."""
        if variant_of(board).check_binds or not in_check(board, board[TURN]):
            return False
        king, theirs = board.index(board[TURN] | KING), passed(board)
        checks = (each for each in Threats(theirs).captures if each[1] == king)
        return not any(self.notices(theirs, each) for each in checks)

    def overlooked(self) -> bytes:
        """For the search: 1 for each capture that it misses, by side, target and origin."""
        if not (carelessness := self._style.carelessness):
            return NOTHING_OVERLOOKED
        # Tables that turn a difficulty into 1 if it is more than a square's attention covers.
        covered = (min(self._attention(square) // carelessness, _HARDEST) for square in range(64))
        misses = [bytes(most + 1).ljust(256, b"\1") for most in covered]
        return b"".join(
            _difficulties(colour, target).translate(misses[target])
            for colour in (WHITE, BLACK)
            for target in range(64)
        )

    def _attention(self, square: Square) -> int:
        return self._rng.fork(square).pick(range(1000))


@cache
def _difficulties(colour: int, target: Square) -> bytes:
    """From each origin."""
    return bytes(max(difficulty(colour, origin, target), 0) for origin in range(64))
