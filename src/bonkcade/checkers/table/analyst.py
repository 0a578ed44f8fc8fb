"""Checkers, as a review sees it."""

from bonkcade.checkers.rules.board import Side
from bonkcade.checkers.rules.events import Ended
from bonkcade.checkers.rules.game import move_numbers
from bonkcade.checkers.rules.names import SIDE_NAMES
from bonkcade.checkers.rules.notation import write_action
from bonkcade.checkers.rules.position import Move
from bonkcade.checkers.table.table import action_text
from bonkcade.checkers.tokens.referee import unclaimed
from bonkcade.checkers.tokens.setup import PURE
from bonkcade.checkers.tokens.token_game import TokenGame
from bonkcade.core.board.game import Analyst
from bonkcade.core.codec import Message
from bonkcade.core.text import _


class CheckersAnalyst(Analyst[TokenGame]):
    player_tags = ("Black", "White")  # PDN's colours.

    def moves(self, state: TokenGame) -> tuple[str, ...]:
        return tuple(write_action(entry.action) for entry in state.game.record)

    def can_go_on(self, state: TokenGame) -> bool:
        return not (state.game.outcome and state.game.outcome.winner)

    def start_from(self, state: TokenGame) -> tuple[str, str]:
        return PURE, state.game.position.fen()

    def label(self, state: TokenGame) -> str:
        game = state.game
        entry = game.record[-1]
        if not isinstance(entry.action, Move):
            return _(
                "{side}: {power}", side=SIDE_NAMES[entry.side], power=action_text(entry.action)
            )
        dots = "." if entry.side is Side.RED else "…"
        *_earlier, number = move_numbers(game.record)
        return f"{number}{dots} {action_text(entry.action)}"

    def choice(self, before: TokenGame, after: TokenGame) -> Move | None:
        """The search knows nothing of armed powers, so moves made under one go unjudged."""
        action = after.game.record[-1].action
        return action if isinstance(action, Move) and not before.game.armed else None

    def name(self, state: TokenGame, move: Move) -> str:
        return action_text(move)

    def written(self, state: TokenGame, move: Move) -> str:
        return str(move)

    def step_events(self, before: TokenGame, after: TokenGame) -> list[Message]:
        _, happened = unclaimed(before.game).perform(after.game.record[-1].action)
        return [event for event in happened if not isinstance(event, Ended)]
