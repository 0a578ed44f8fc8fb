"""Chess, as a review sees it."""

from dataclasses import replace

from bonkcade.core.board.game import Analyst
from bonkcade.core.codec import Message
from bonkcade.core.text import notated
from bonkcade.gambit.rules.board import Move, Side
from bonkcade.gambit.rules.game import Game
from bonkcade.gambit.rules.position import Ending
from bonkcade.gambit.table.table import moves_of

_CLAIMABLE = (Ending.REPETITION, Ending.FIFTY_MOVES)


class ChessAnalyst(Analyst[Game]):
    player_tags = ("White", "Black")

    def moves(self, state: Game) -> tuple[str, ...]:
        return tuple(str(ply.move) for ply in state.plies)

    def label(self, state: Game) -> str:
        number, white = state.position.number, state.turn is Side.BLACK
        return notated(f"{f'{number}.' if white else f'{number - 1}…'} {state.last_ply.san}")

    def can_go_on(self, state: Game) -> bool:
        return not state.outcome or state.outcome.ending in _CLAIMABLE

    def start_from(self, state: Game) -> tuple[str, str]:
        return str(state.position.rules), replace(state.position, quiet_plies=0).fen()

    def choice(self, before: Game, after: Game) -> Move:
        return after.last_ply.move

    def name(self, state: Game, move: Move) -> str:
        return notated(state.position.san(move))

    def step_events(self, before: Game, after: Game) -> list[Message]:
        return [*moves_of(after.last_ply, bonk_cam_ms=0)]
