"""What the lobby shows of checkers."""

from bonkcade.checkers.match.match import Match
from bonkcade.checkers.rules.position import Position
from bonkcade.checkers.table.words import bot_name
from bonkcade.core.cards import Card
from bonkcade.core.shelf import Shelf
from bonkcade.core.trophy import Trophy, award, boasts


def note_win(shelf: Shelf, before: Match, after: Match) -> None:
    """Only a whole game against the bot counts, at the moment that it is won."""
    game, side = after.game, after.setup.side
    won = not before.game.outcome and game.outcome and game.outcome.winner is side
    if won and after.setup.bot and game.start == Position.start():
        award(shelf, Trophy(after.level, game.moves_made(side)))


def card(shelf: Shelf, match: Match) -> Card:
    game, wallet = match.game, match.wallet
    opponent = f"against the {bot_name(match)}" if match.setup.bot else "with two players"
    resume = f"Move {game.moves_made(game.turn) + 1} {opponent}"
    tokens = (f"{wallet:,} {'token' if wallet == 1 else 'tokens'}",) if wallet else ()
    return Card(resume if game.record and not game.outcome else None, boasts(shelf) + tokens)
