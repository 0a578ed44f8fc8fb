"""Whether a side could still win, with all the help that the other could give."""

from bonkcade.checkers.rules.board import Side
from bonkcade.checkers.rules.game import Game
from bonkcade.checkers.rules.position import Move
from bonkcade.core.board.winnable import Prospect, is_winnable

_MOST_POSITIONS = 40  # Only forced captures make a game unwinnable, and their lines are few.


def could_win(start: Game, side: Side, with_powers: bool) -> bool:
    """True where it can't tell. Powers can turn any game, but none can be used in mid-chain."""

    def prospect(game: Game) -> Prospect:
        if game.outcome:
            return Prospect.COULD_WIN if game.outcome.winner is side else Prospect.CANT_WIN
        return Prospect.COULD_WIN if with_powers and not game.path else Prospect.OPEN

    def following(game: Game) -> list[Game]:
        return [game.play(Move(game.rest_of(move))) for move in game.moves]

    return is_winnable(start, prospect, following, _MOST_POSITIONS)
