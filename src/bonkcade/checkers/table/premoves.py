"""Checkers' premoves: a step, a jump, or a chain of jumps."""

from typing import Any

from bonkcade.checkers.rules.board import Square, neighbour
from bonkcade.checkers.rules.notation import write_action
from bonkcade.checkers.rules.position import Move
from bonkcade.checkers.table import commands
from bonkcade.checkers.tokens.referee import SIDES
from bonkcade.checkers.tokens.token_game import TokenGame
from bonkcade.core.board.premoves import Premoves
from bonkcade.core.referee import Player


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
        """With powers, a reply can clear or fill any square, so each step and jump is offered."""
        game = state.game
        piece = game.board.piece_at(origin)
        if not piece or piece.side is not SIDES[player]:
            return ()
        moves = (move for reply in game.moves for move in game.position.after(reply).legal_moves())
        targets = {at for move in moves if move.path[0] == origin for at in move.path}
        for way in piece.directions if state.setup.variant.prices else ():
            if step := neighbour(origin, way):
                targets |= {step, neighbour(step, way) or step}
        return tuple(sorted(targets - {origin}))

    def action(self, state: TokenGame, origin: Square, target: Square) -> str | None:
        """A square further along a chain takes every jump up to it, if there is one way there."""
        routes = state.game.routes(origin, target)
        clear = len(routes) == 1 or (origin, target) in routes
        return write_action(Move(routes[0])) if clear else None
