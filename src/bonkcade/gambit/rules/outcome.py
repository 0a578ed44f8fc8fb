"""How a game ends. Draws need no claim."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from bonkcade.gambit.rules.moves import can_move
from bonkcade.gambit.rules.pieces import Kind, Rules, Side, is_light
from bonkcade.gambit.rules.position import Position

REPETITIONS_TO_DRAW = 3
QUIET_PLIES_TO_DRAW = 100


class Ending(StrEnum):
    KING_TAKEN = "king_taken"
    CHECKMATE = "checkmate"
    STALEMATE = "stalemate"
    INSUFFICIENT_MATERIAL = "insufficient_material"
    REPETITION = "repetition"
    FIFTY_MOVES = "fifty_moves"
    RESIGNED = "resigned"  # From here on, they happen off the board.
    AGREED = "agreed"
    ABANDONED = "abandoned"
    FLAGGED = "flagged"
    ABORTED = "aborted"


@dataclass(frozen=True, slots=True)
class Outcome:
    """A finished game's result."""

    winner: Side | None  # None is a draw.
    ending: Ending


def outcome_of(position: Position, history: Iterable[Position] = ()) -> Outcome | None:
    """None while the game goes on. `history` holds the earlier positions."""
    if position.king(position.turn) is None:
        return Outcome(position.turn.other, Ending.KING_TAKEN)
    if not can_move(position.board):
        if position.is_check():
            return Outcome(position.turn.other, Ending.CHECKMATE)
        return Outcome(None, Ending.STALEMATE)
    if position.rules is Rules.CLASSIC and _nobody_can_mate(position):
        return Outcome(None, Ending.INSUFFICIENT_MATERIAL)
    if 1 + sum(past.board == position.board for past in history) >= REPETITIONS_TO_DRAW:
        return Outcome(None, Ending.REPETITION)
    if position.quiet_plies >= QUIET_PLIES_TO_DRAW:
        return Outcome(None, Ending.FIFTY_MOVES)
    return None


def _nobody_can_mate(position: Position) -> bool:
    """Beside the kings there is one knight, or only bishops that share a colour of square."""
    rest = {
        at: piece.kind for at, piece in position.pieces().items() if piece.kind is not Kind.KING
    }
    shades = set(map(is_light, rest))
    kinds = list(rest.values())
    return kinds == [Kind.KNIGHT] or (set(kinds) <= {Kind.BISHOP} and len(shades) <= 1)
