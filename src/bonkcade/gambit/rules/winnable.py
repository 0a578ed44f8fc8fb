"""Whether a side could still win, with all the help that the other could give."""

from collections.abc import Iterator, Sequence

from bonkcade.core.board.winnable import Prospect, is_winnable
from bonkcade.gambit.rules.board import COLOURS, Side
from bonkcade.gambit.rules.position import QUIET_PLIES_TO_DRAW, Position, outcome_of
from bonkcade.gambit.rules.variants import legal_steps

_MOST_POSITIONS = 300
_FEWEST_QUIET_PLIES = QUIET_PLIES_TO_DRAW - 10


def could_win(start: Position, history: Sequence[Position], side: Side) -> bool:
    """True where it can't tell. `history` holds the earlier positions."""
    repeatable = history[max(len(history) - start.quiet_plies, 0) :]

    def prospect(position: Position) -> Prospect:
        if outcome := outcome_of(position, repeatable):
            return Prospect.COULD_WIN if outcome.winner is side else Prospect.CANT_WIN
        hopeless = position.variant.is_hopeless(position.board, COLOURS[side])
        return Prospect.CANT_WIN if hopeless else Prospect.OPEN

    return is_winnable(start, prospect, _following, _MOST_POSITIONS)


def _following(position: Position) -> Iterator[Position]:
    """Until the fifty-move rule is near, moves go uncounted, so that a board is searched once."""
    for after in map(position.after, legal_steps(position.board)):
        near = after.quiet_plies >= _FEWEST_QUIET_PLIES
        yield Position(after.board, after.quiet_plies if near else 0, 1)
