"""Chess's premoves. A pawn that arrives becomes the best that it can."""

from typing import Any

from bonkcade.core.board.premoves import Premoves
from bonkcade.core.board.referee import Player
from bonkcade.gambit.rules.board import CASTLES
from bonkcade.gambit.rules.game import Game
from bonkcade.gambit.rules.pieces import Kind, Rules, Square
from bonkcade.gambit.rules.referee import SIDES
from bonkcade.gambit.table.commands import Pick


class ChessPremoves(Premoves):
    def touched(self, command: Any) -> tuple[Square | None, ...]:
        return (command.square,) if isinstance(command, Pick) else ()

    def tap(self, square: Square) -> Pick:
        return Pick(square)

    def reach(self, state: Game, player: Player, origin: Square) -> tuple[Square, ...]:
        """A reply can clear only one square, so a piece can't pass one of its own."""
        figure = state.figures.get(origin)
        if not figure or figure.side is not SIDES[player]:
            return ()
        own = {square for square, other in state.figures.items() if other.side is figure.side}
        reached = (at for at in range(64) if _steps_like(figure.kind, player, origin, at))
        castling = figure.kind is Kind.KING and state.position.rules is Rules.CLASSIC
        castles = (each.king_to for each in CASTLES if castling and each.king == origin)
        return tuple(at for at in (*reached, *castles) if not own & _between(origin, at))

    def action(self, state: Game, origin: Square, target: Square) -> str | None:
        moves = [move for move in state.moves_from(origin) if move.target == target]
        best = max(moves, key=lambda move: move.promotion is Kind.QUEEN, default=None)
        return str(best) if best else None


def _steps_like(kind: Kind, player: Player, origin: Square, target: Square) -> bool:
    across, up = abs(target % 8 - origin % 8), target // 8 - origin // 8
    far, ahead = max(across, abs(up)), -up if player else up
    straight, slanted = 0 in (across, up), across == abs(up)
    at_home = origin // 8 == (6 if player else 1)
    return far > 0 and {
        Kind.PAWN: (ahead == 1 and across <= 1) or (ahead == 2 and straight and at_home),
        Kind.KNIGHT: across * abs(up) == 2,
        Kind.BISHOP: slanted,
        Kind.ROOK: straight,
        Kind.QUEEN: straight or slanted,
    }.get(kind, far == 1)


def _between(origin: Square, target: Square) -> set[Square]:
    across, up = abs(target % 8 - origin % 8), abs(target // 8 - origin // 8)
    if across * up == 2:
        return set()
    step = (target - origin) // max(across, up)
    return set(range(origin + step, target, step))
