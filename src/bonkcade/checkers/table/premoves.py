"""Checkers' premoves: one step, or one jump."""

from typing import Any

from bonkcade.checkers.rules.board import SQUARES, Square, jumped_square
from bonkcade.checkers.rules.notation import write_deed
from bonkcade.checkers.rules.position import Move
from bonkcade.checkers.table import commands
from bonkcade.checkers.tokens.referee import SIDES
from bonkcade.checkers.tokens.token_game import TokenGame
from bonkcade.core.board.premoves import Premoves
from bonkcade.core.board.referee import Player


class CheckersPremoves(Premoves):
    def touched(self, command: Any) -> tuple[Square | None, ...]:
        match command:
            case commands.Pick(square):
                return (square,)
            case commands.Drop(origin, target):
                return None, origin, target
            case commands.Cancel():
                return (None,)
        return ()

    def tap(self, square: Square) -> commands.Pick:
        return commands.Pick(square)

    def reach(self, state: TokenGame, player: Player, origin: Square) -> tuple[Square, ...]:
        board = state.game.board
        piece = board.piece_at(origin) if origin in SQUARES else None
        if not piece or piece.side is not SIDES[player]:
            return ()
        jumps = (at for at in SQUARES if jumped_square(origin, at))
        ahead = (at for at in jumps if piece.king or (at > origin) == (player == 0))
        return *board.steps_from(origin), *(at for at in ahead if not board.piece_at(at))

    def action(self, state: TokenGame, origin: Square, target: Square) -> str | None:
        legal = any((hop.origin, hop.target) == (origin, target) for hop in state.game.hops())
        return write_deed(Move((origin, target))) if legal else None
