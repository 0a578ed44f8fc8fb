"""How a game ends."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from bonkcade.checkers.rules.board import Side
from bonkcade.checkers.rules.position import Position

REPETITIONS_TO_DRAW = 3
QUIET_MOVES_TO_DRAW = 40  # For each side.


class Ending(StrEnum):
    NO_PIECES = "no_pieces"
    NO_MOVES = "no_moves"
    REPETITION = "repetition"
    NO_PROGRESS = "no_progress"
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


def outcome_of(history: Sequence[Position]) -> Outcome | None:
    """`history` holds each turn's position since the last capture or man's move, up to now."""
    *earlier, position = history
    for side in Side:
        if not position.pieces(side):
            return Outcome(side.other, Ending.NO_PIECES)
    if not position.can_move():
        return Outcome(position.turn.other, Ending.NO_MOVES)
    if history.count(position) >= REPETITIONS_TO_DRAW:
        return Outcome(None, Ending.REPETITION)
    quiet_moves = min(sum(past.turn is side for past in earlier) for side in Side)
    return Outcome(None, Ending.NO_PROGRESS) if quiet_moves >= QUIET_MOVES_TO_DRAW else None
