"""What the lobby shows of chess."""

from bonkcade.core.cards import Card
from bonkcade.core.shelf import Shelf
from bonkcade.core.trophy import Trophy, award, boasts
from bonkcade.gambit.rules.position import Position
from bonkcade.gambit.table.profile import Profile


def note_win(shelf: Shelf, before: Profile, after: Profile) -> None:
    """Only a whole game against the bot counts, at the moment that it is won."""
    game, setup = after.game, after.setup
    won = game.outcome and game.outcome.winner is setup.side and game.earlier[-1:] == (before.game,)
    if won and setup.bot and game.start == Position.start(game.start.rules):
        award(shelf, Trophy(setup.level, before.game.position.number))


def card(shelf: Shelf, profile: Profile) -> Card:
    game, setup = profile.game, profile.setup
    opponent = f"against the {setup.level.title()} bot" if setup.bot else "with two players"
    resume = f"Move {game.position.number} {opponent}"
    return Card(resume if game.plies and not game.outcome else None, boasts(shelf))
