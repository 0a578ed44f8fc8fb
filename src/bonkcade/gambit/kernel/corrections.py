"""How far searches have found the evaluation to be off, in positions with the same pawns."""

from bonkcade.core.kernel.memory import int32s, scrambled
from bonkcade.gambit.kernel.evaluate import evaluate
from bonkcade.gambit.kernel.position import SIDES, pieces
from bonkcade.gambit.rules.board import PAWN

_COUNT = 1 << 14
_GRAIN = 256
_MOST = 100  # Hundredths of a pawn.
_ERRORS = int32s(2 * _COUNT)


def forget() -> None:
    for at in range(2 * _COUNT):
        _ERRORS[at] = 0


def corrected(ply: int) -> int:
    """The evaluation. A dead draw stays one."""
    score = evaluate(ply)
    return score and score + _ERRORS[_place(ply)] // _GRAIN


def learn(ply: int, error: int, depth: int) -> None:
    """`error` is what is left with the correction made. A deeper search counts for more."""
    place = _place(ply)
    _ERRORS[place] += max(-_MOST, min(error, _MOST)) * min(2 * depth + 2, 20)
    _ERRORS[place] = max(-_MOST * _GRAIN, min(_ERRORS[place], _MOST * _GRAIN))


def _place(ply: int) -> int:
    key = scrambled(pieces(ply, 0, PAWN) ^ scrambled(pieces(ply, 1, PAWN)))
    return 2 * int(key & _COUNT - 1) + SIDES[ply]
