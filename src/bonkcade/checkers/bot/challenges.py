"""What earns a rival's third crown. Each reads a game that has been won, and its winner."""

from collections.abc import Callable, Iterator
from itertools import accumulate, pairwise

from bonkcade.checkers.bot.tastes import MIDDLE
from bonkcade.checkers.kernel.layout import mask
from bonkcade.checkers.rules.actions import PowerUse
from bonkcade.checkers.rules.board import Side
from bonkcade.checkers.rules.game import Game
from bonkcade.checkers.rules.position import Ending, Move, Outcome
from bonkcade.checkers.tokens.referee import SIDES, unclaimed
from bonkcade.checkers.tokens.token_game import TokenGame
from bonkcade.core.board.rivals import Challenge
from bonkcade.core.referee import Player
from bonkcade.core.text import Text, _


def _challenge(text: Text) -> Callable[[Callable[[Game, Side], bool]], Challenge]:
    def worded(rule: Callable[[Game, Side], bool]) -> Challenge:
        def met(state: TokenGame, winner: Player) -> bool:
            return rule(state.game, SIDES[winner])

        return Challenge(text, met)

    return worded


@_challenge(_("Win with a double jump along the way"))
def double_jump(game: Game, side: Side) -> bool:
    return any(entry.side is side and entry.taken > 1 for entry in game.record)


@_challenge(_("Win, and feed him 5 pieces at most"))
def few_losses(game: Game, side: Side) -> bool:
    return game.pieces_taken(side.other) <= 5


@_challenge(_("Win, and crown a king before he does"))
def first_crown(game: Game, side: Side) -> bool:
    return next(_crownings(game), None) is side


@_challenge(_("Win, and crown 3 kings on her back row"))
def three_crowns(game: Game, side: Side) -> bool:
    return list(_crownings(game)).count(side) >= 3


@_challenge(_("Win, and trade one piece for two"))
def bargain(game: Game, side: Side) -> bool:
    return any(
        given.side is not side and reply.side is side and given.taken == 1 < reply.taken
        for given, reply in pairwise(game.record)
    )


@_challenge(_("Win by boxing her in, with no move left"))
def blockade(game: Game, side: Side) -> bool:
    return game.outcome == Outcome(side, Ending.NO_MOVES)


@_challenge(_("Win without giving her a double jump"))
def no_double_jump(game: Game, side: Side) -> bool:
    return not any(entry.side is not side and entry.taken > 1 for entry in game.record)


@_challenge(_("Win, and fill the 4 middle squares once"))
def full_middle(game: Game, side: Side) -> bool:
    return any(mask(past.position.pieces(side)) & MIDDLE == MIDDLE for past in _replay(game))


@_challenge(_("Win with a flock of 4 or more left"))
def flock_left(game: Game, side: Side) -> bool:
    return len(game.position.pieces(side)) >= 4


@_challenge(_("Win by bedtime: 60 moves at most"))
def quick_win(game: Game, side: Side) -> bool:
    return game.length <= 60


def _replay(game: Game) -> Iterator[Game]:
    """The game at its start, and after each entry of its record."""
    actions = (entry.action for entry in game.record)
    return accumulate(actions, _played, initial=Game.begin(game.start))


def _played(game: Game, action: Move | PowerUse) -> Game:
    return unclaimed(game).play(action)


def _crownings(game: Game) -> Iterator[Side]:
    """The side of each new king, in order. A Shift crowns the other side's man."""
    for before, after in pairwise(_replay(game)):
        yield from (side for side in Side if after.kings(side) > before.kings(side))
