"""Chess's premoves. A pawn that arrives becomes the best that it can."""

from typing import Any

from bonkcade.core.board.premoves import Premoves
from bonkcade.core.referee import Player
from bonkcade.gambit.rules.board import CASTLES, Kind, Square, after
from bonkcade.gambit.rules.game import Game
from bonkcade.gambit.rules.variants import legal_among, legal_steps
from bonkcade.gambit.table.commands import Pick


class ChessPremoves(Premoves):
    def touched(self, command: Any) -> tuple[Square | None, ...]:
        return (command.square,) if isinstance(command, Pick) else ()

    def tap(self, square: Square) -> Pick:
        return Pick(square)

    def reach(self, state: Game, player: Player, origin: Square) -> tuple[Square, ...]:
        board = state.position.board
        boards = (after(board, reply) for reply in legal_steps(board))
        moves = (step for each in boards for step in legal_among(each, lambda s: s[0] == origin))
        return tuple(sorted({target for _, target, _ in moves}))

    def meant(self, state: Game, origin: Square, square: Square) -> Square:
        """The king and then its rook is castling."""
        king = state.position.king(state.turn.other)
        castles = (each for each in CASTLES if origin == king == each.king and square == each.rook)
        return next((each.king_to for each in castles), square)

    def action(self, state: Game, origin: Square, target: Square) -> str | None:
        moves = [move for move in state.moves_from(origin) if move.target == target]
        best = max(moves, key=lambda move: move.promotion is Kind.QUEEN, default=None)
        return str(best) if best else None
