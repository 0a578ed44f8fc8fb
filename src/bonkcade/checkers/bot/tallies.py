"""Facts about a game's record that reactions and challenges both ask for."""

from bonkcade.checkers.rules.actions import Played
from bonkcade.checkers.rules.board import Side
from bonkcade.checkers.rules.game import Game
from bonkcade.checkers.rules.position import Move


def captures(entry: Played) -> int:
    return len(entry.action.captures) if isinstance(entry.action, Move) else 0


def kings(game: Game, side: Side) -> int:
    return sum(piece.king for piece in game.position.pieces(side).values())


def moves_of(game: Game, side: Side) -> list[Move]:
    actions = (entry.action for entry in game.record if entry.side is side)
    return [action for action in actions if isinstance(action, Move)]
