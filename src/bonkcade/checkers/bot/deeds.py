"""Facts about a game's record that reactions and challenges both ask for."""

from bonkcade.checkers.rules.actions import Entry
from bonkcade.checkers.rules.board import Side
from bonkcade.checkers.rules.game import Game
from bonkcade.checkers.rules.position import Move


def captures(entry: Entry) -> int:
    return len(entry.deed.captures) if isinstance(entry.deed, Move) else 0


def kings(game: Game, side: Side) -> int:
    return sum(piece.king for piece in game.position.pieces(side).values())


def moves_of(game: Game, side: Side) -> list[Move]:
    deeds = (entry.deed for entry in game.record if entry.side is side)
    return [deed for deed in deeds if isinstance(deed, Move)]
