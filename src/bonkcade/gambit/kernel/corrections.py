"""How far searches have found the evaluation to be off, in positions that have a part in common.

The parts are all the pawns, and each side's other pieces.
"""

from bonkcade.core.kernel.memory import int32s, scrambled
from bonkcade.gambit.kernel.evaluate import evaluate
from bonkcade.gambit.kernel.position import SIDES, army, either, pieces
from bonkcade.gambit.rules.board import PAWN

_COUNT = 1 << 13
_PARTS, _PAWNS = 3, 2  # The others go by their sides.
_GRAIN = 256
_MOST = 100  # Hundredths of a pawn.
_ERRORS = int32s(_PARTS * 2 * _COUNT)


def forget() -> None:
    for at in range(_PARTS * 2 * _COUNT):
        _ERRORS[at] = 0


def corrected(ply: int) -> int:
    """The evaluation. A dead draw stays one."""
    score, errors = evaluate(ply), 0
    for part in range(_PARTS):
        errors += _ERRORS[_place(ply, part)]
    return score and score + errors // (2 * _GRAIN)


def learn(ply: int, error: int, depth: int) -> None:
    """`error` is what is left with the correction made. A deeper search counts for more."""
    change = max(-_MOST, min(error, _MOST)) * min(2 * depth + 2, 20)
    for part in range(_PARTS):
        place = _place(ply, part)
        _ERRORS[place] = max(-_MOST * _GRAIN, min(_ERRORS[place] + change, _MOST * _GRAIN))


def _place(ply: int, part: int) -> int:
    squares = either(ply, PAWN) if part == _PAWNS else army(ply, part) ^ pieces(ply, part, PAWN)
    return 2 * (part * _COUNT + int(scrambled(squares) & _COUNT - 1)) + SIDES[ply]
