"""Chess, as a review sees it."""

from collections import Counter
from dataclasses import replace

from bonkcade.core.search import DECIDED, Budget, Search, Verdict
from bonkcade.core.study.analyst import Analyst
from bonkcade.gambit.bot.levels import weigh
from bonkcade.gambit.rules.game import Game
from bonkcade.gambit.rules.outcome import Ending
from bonkcade.gambit.rules.pieces import Move, Side

_CLAIMABLE = (Ending.REPETITION, Ending.FIFTY_MOVES)


class ChessAnalyst(Analyst[Game]):
    player_tags = ("White", "Black")
    even_odds = 350
    nodes = 4000

    def moves(self, state: Game) -> tuple[str, ...]:
        return tuple(str(ply.move) for ply in state.plies)

    def label(self, state: Game) -> str:
        number, white = state.position.number, state.turn is Side.BLACK
        return f"{f'{number}.' if white else f'{number - 1}…'} {state.last_ply.san}"

    def can_go_on(self, state: Game) -> bool:
        return not state.outcome or state.outcome.ending in _CLAIMABLE

    def start_from(self, state: Game) -> tuple[str, str]:
        return str(state.position.rules), replace(state.position, quiet_plies=0).fen()

    def weigh(self, state: Game, nodes: int) -> Search[Verdict[Move | None]]:
        if state.outcome and not self.can_go_on(state):
            return Verdict(None, -2 * DECIDED if state.outcome.winner else 0)
        # A bot fears any repetition. In a review, only a third time is a draw.
        counts = Counter(past.board for past in state.history)
        twice = [past for past in state.history if counts[past.board] > 1]
        verdict = yield from weigh(state.position, twice, Budget(nodes))
        return Verdict(verdict.move, 0 if state.outcome else verdict.score)

    def choice(self, before: Game, after: Game) -> Move:
        return after.last_ply.move

    def name(self, state: Game, move: Move) -> str:
        return state.position.san(move)

    def prize(self, state: Game, move: Move) -> str | None:
        victim = state.victim_of(move)
        return (
            f"{'a' if victim.kind == 'pawn' else 'the'} {victim.kind.replace('_', ' ')}"
            if victim
            else None
        )
