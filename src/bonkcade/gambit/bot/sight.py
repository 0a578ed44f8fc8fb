"""The captures that a rival overlooks: long ones, diagonal ones and backward ones first."""

from functools import cache

from bonkcade.core.rng import Rng
from bonkcade.gambit.bot.style import Style
from bonkcade.gambit.bot.threats import Threats, passed
from bonkcade.gambit.rules.board import (
    BLACK,
    KIND_BITS,
    KING,
    KNIGHT,
    QUEEN,
    TURN,
    WHITE,
    Board,
    Square,
    Step,
)
from bonkcade.gambit.rules.moves import HOPS, RAYS, in_check
from bonkcade.gambit.rules.variants import variant_of

_KNIGHT_DIFFICULTY = 3
_BACKWARD_DIFFICULTY = 3
_A_PRIME = 2**31 - 19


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
        self._style, self._salt = style, rng.seed

    def notices(self, board: Board, capture: Step, looking: bool = False) -> bool:
        """A capture by the side to move. `looking` at its target halves the chance of a miss."""
        origin, target, _ = capture
        of_king = board[target] & KIND_BITS == KING
        needed = self._style.king_carelessness if of_king else self._style.carelessness
        attention = self._luck(64 * target + origin) // difficulty(board[TURN], origin, target)
        return attention * (1 + looking) >= needed

    def misses_check(self, board: Board) -> bool:
        """Whether its king is attacked and it doesn't know, which can't be where check binds."""
        if variant_of(board).check_binds or not in_check(board, board[TURN]):
            return False
        king, theirs = board.index(board[TURN] | KING), passed(board)
        checks = (each for each in Threats(theirs).captures if each[1] == king)
        return not any(self.notices(theirs, each) for each in checks)

    def overlooked(self) -> bytes:
        """For the search: 1 for each capture that it misses, by side, target and origin."""
        table, needed = bytearray(2 * 64 * 64), self._style.carelessness
        for path, for_white, for_black in _paths() if needed else ():
            luck = self._luck(path)
            table[path], table[4096 + path] = luck < needed * for_white, luck < needed * for_black
        return bytes(table)

    def _luck(self, path: int) -> int:
        """From 0 to 999. A fork of the generator for each of 1,792 paths would be slow."""
        return pow(self._salt + path, 3, _A_PRIME) % 1000


@cache
def _paths() -> list[tuple[int, int, int]]:
    """Every way to capture, with its difficulty for each side."""
    return [
        (64 * target + origin, difficulty(WHITE, origin, target), difficulty(BLACK, origin, target))
        for origin in range(64)
        for ray in [HOPS[KNIGHT][origin], *RAYS[QUEEN][origin]]
        for target in ray
    ]
