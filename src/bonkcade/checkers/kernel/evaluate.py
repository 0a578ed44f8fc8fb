"""How good a position is for the mover, in hundredths of a man."""

from bonkcade.checkers.kernel import endings, network, plain
from bonkcade.checkers.kernel.layout import IS_EXPERT, KNOWN_WIN, SOLVED_PIECES
from bonkcade.checkers.kernel.position import MOST_QUIET_PLIES, QUIET_PLIES, SKILLS, piece_count

_FADES_OUT = 2 * MOST_QUIET_PLIES  # A lead is worth less as the draw for want of progress nears.
_TRACE = 32
_WIN_OFFSET = 200  # The side that wins may look behind by this much.


def is_solved(ply: int) -> bool:
    return SKILLS[IS_EXPERT] != 0 and piece_count(ply) <= SOLVED_PIECES


def evaluate(ply: int) -> int:
    """Each side must have a piece."""
    score = plain.evaluate(ply)
    if not SKILLS[IS_EXPERT]:
        return score
    if is_solved(ply):
        return _solved(score, endings.result(ply))
    score += network.output(ply)
    lead = abs(score) * (_FADES_OUT - QUIET_PLIES[ply]) // _FADES_OUT
    return lead if score > 0 else -lead


def _solved(score: int, result: int) -> int:
    """A win still shows how to make progress, and a draw which side can set the problems."""
    if result:
        return result * (KNOWN_WIN + max(result * score + _WIN_OFFSET, 0))
    return (score + _TRACE // 2) // _TRACE
