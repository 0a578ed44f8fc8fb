"""Whether a side could still win, with all the help that the other could give."""

from collections.abc import Iterator, Sequence

from bonkcade.core.board.winnable import Prospect, is_winnable
from bonkcade.gambit.rules.board import COLOURS
from bonkcade.gambit.rules.moves import legal_steps
from bonkcade.gambit.rules.outcome import QUIET_PLIES_TO_DRAW, outcome_of
from bonkcade.gambit.rules.pieces import Kind, Rules, Side, is_light
from bonkcade.gambit.rules.position import Position
from bonkcade.gambit.rules.walls import is_walled_off

_MOST_POSITIONS = 300
_FEWEST_QUIET_PLIES = QUIET_PLIES_TO_DRAW - 10


def could_win(start: Position, history: Sequence[Position], side: Side) -> bool:
    """True where it can't tell. `history` holds the earlier positions."""
    repeatable = history[max(len(history) - start.quiet_plies, 0) :]

    def prospect(position: Position) -> Prospect:
        if outcome := outcome_of(position, repeatable):
            return Prospect.COULD_WIN if outcome.winner is side else Prospect.CANT_WIN
        hopeless = position.rules is Rules.CLASSIC and (
            not _has_mating_material(position, side)
            or is_walled_off(position.board, COLOURS[side.other])
        )
        return Prospect.CANT_WIN if hopeless else Prospect.OPEN

    return is_winnable(start, prospect, _following, _MOST_POSITIONS)


def _following(position: Position) -> Iterator[Position]:
    """Until the fifty-move rule is near, moves go uncounted, so that a board is searched once."""
    for after in map(position.after, legal_steps(position.board)):
        near = after.quiet_plies >= _FEWEST_QUIET_PLIES
        yield Position(after.board, after.quiet_plies if near else 0, 1)


def _has_mating_material(position: Position, side: Side) -> bool:
    """A lone knight or bishop needs a piece of the other side's in the way."""
    rest = {at: piece for at, piece in position.pieces().items() if piece.kind is not Kind.KING}
    own = [piece.kind for piece in rest.values() if piece.side is side]
    if own == [Kind.KNIGHT]:
        return any(
            piece.side is not side and piece.kind is not Kind.QUEEN for piece in rest.values()
        )
    if set(own) == {Kind.BISHOP}:
        shades = {is_light(at) for at, piece in rest.items() if piece.kind is Kind.BISHOP}
        return len(shades) > 1 or any(p.kind in (Kind.PAWN, Kind.KNIGHT) for p in rest.values())
    return bool(own)
