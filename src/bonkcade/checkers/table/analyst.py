"""Checkers, as a review sees it."""

from collections import Counter

from bonkcade.checkers.bot.master.search import weigh
from bonkcade.checkers.rules.board import Side
from bonkcade.checkers.rules.notation import write_deed
from bonkcade.checkers.rules.position import Move
from bonkcade.checkers.table.words import deed_text
from bonkcade.checkers.tokens.referee import PURE
from bonkcade.checkers.tokens.token_game import TokenGame
from bonkcade.core.search import DECIDED, Budget, Search, Verdict
from bonkcade.core.study.analyst import Analyst


class CheckersAnalyst(Analyst[TokenGame]):
    player_tags = ("Black", "White")  # PDN's colours.
    even_odds = 110
    nodes = 10_000

    def moves(self, state: TokenGame) -> tuple[str, ...]:
        return tuple(write_deed(entry.deed) for entry in state.game.record)

    def can_go_on(self, state: TokenGame) -> bool:
        return not (state.game.outcome and state.game.outcome.winner)

    def start_from(self, state: TokenGame) -> tuple[str, str]:
        return PURE, state.game.position.fen()

    def label(self, state: TokenGame) -> str:
        game = state.game
        entry = game.record[-1]
        if not isinstance(entry.deed, Move):
            return f"{entry.side.title()}: {deed_text(entry.deed)}"
        dots = "." if entry.side is Side.RED else "…"
        behind = entry.side is Side.RED and game.start.turn is Side.BLACK
        return f"{game.moves_made(entry.side) + behind}{dots} {deed_text(entry.deed)}"

    def weigh(self, state: TokenGame, nodes: int) -> Search[Verdict[Move | None]]:
        game = state.game
        if game.outcome and game.outcome.winner:
            return Verdict(None, 2 * DECIDED if game.outcome.winner is game.turn else -2 * DECIDED)
        moves = dict.fromkeys(game.position.legal_moves(), 0)
        # A bot fears any repetition. In a review, only a third time is a draw.
        counts = Counter(game.history)
        twice = [past for past in game.history if counts[past] > 1]
        verdict = yield from weigh([*twice, game.position], moves, Budget(nodes))
        return Verdict(verdict.move, 0 if game.outcome else verdict.score)

    def choice(self, before: TokenGame, after: TokenGame) -> Move | None:
        """The search knows nothing of armed powers, so moves made under one go unjudged."""
        deed = after.game.record[-1].deed
        return deed if isinstance(deed, Move) and not before.game.armed else None

    def name(self, state: TokenGame, move: Move) -> str:
        return deed_text(move)

    def prize(self, state: TokenGame, move: Move) -> str | None:
        count = len(move.captures)
        return None if not count else "a piece" if count == 1 else f"{count} pieces"
