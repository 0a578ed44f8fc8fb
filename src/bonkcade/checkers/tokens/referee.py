"""Checkers for the session and the server. A state is a `TokenGame`, begun as a two-player one."""

from dataclasses import replace
from itertools import pairwise

from bonkcade.checkers.rules.actions import Hop, HopOrPower
from bonkcade.checkers.rules.board import Side
from bonkcade.checkers.rules.game import Game
from bonkcade.checkers.rules.names import SIDE_NAMES
from bonkcade.checkers.rules.notation import parse_action
from bonkcade.checkers.rules.position import Ending, Move, Outcome, Position
from bonkcade.checkers.tokens import tuning
from bonkcade.checkers.tokens.events import TokenEvent
from bonkcade.checkers.tokens.setup import VARIANTS, Opponent, Setup
from bonkcade.checkers.tokens.token_game import StateAndEvents, TokenGame
from bonkcade.core.board.winnable import Prospect, is_winnable
from bonkcade.core.referee import Call, Player, Referee, Result
from bonkcade.core.rng import Rng
from bonkcade.core.text import _

SIDES = (Side.RED, Side.BLACK)
_MOST_POSITIONS = 40  # Only forced captures make a game unwinnable, and their lines are few.


def perform(state: TokenGame, text: str) -> StateAndEvents:
    """A power, or the hops of a move, which may stop or start in the middle of a chain."""
    action, side = parse_action(text), state.game.turn
    parts: list[HopOrPower] = (
        [Hop(*h) for h in pairwise(action.path)] if isinstance(action, Move) else [action]
    )
    happened: list[TokenEvent] = []
    for part in parts:
        state, more = state.act(side, part)
        happened += more
    return state, happened


def unclaimed(game: Game) -> Game:
    """The game as if it hadn't been drawn."""
    return replace(game, history=(game.position,)) if game.outcome else game


class CheckersReferee(Referee[TokenGame]):
    game = "checkers"
    sides = (SIDE_NAMES[Side.RED], SIDE_NAMES[Side.BLACK])
    variants = VARIANTS

    def begin(self, rules: str, fen: str | None = None) -> TokenGame:
        if rules not in VARIANTS:
            raise ValueError(_("checkers has no rules called {text}", text=repr(rules[:20])))
        start = Position.start() if fen is None else Position.from_fen(fen)
        return TokenGame(Game.begin(start), Rng(0), Setup(Opponent.FRIEND, rules))

    def fen(self, state: TokenGame) -> str:
        return state.game.board.fen()

    def turn(self, state: TokenGame) -> Player:
        return SIDES.index(state.game.turn)

    def result(self, state: TokenGame) -> Result | None:
        outcome = state.game.outcome
        if not outcome:
            return None
        return Result.of(SIDES.index(outcome.winner) if outcome.winner else None)

    def move_number(self, state: TokenGame, player: Player) -> int:
        return state.game.next_number(SIDES[player])

    def play(self, state: TokenGame, action: str) -> TokenGame:
        return perform(state, action)[0]

    def replay(self, state: TokenGame, action: str) -> TokenGame:
        return replace(state, game=unclaimed(state.game).play(parse_action(action)))

    def call(self, state: TokenGame, winner: Player | None, call: Call) -> TokenGame:
        outcome = Outcome(None if winner is None else SIDES[winner], Ending(call))
        return replace(state, game=replace(state.game, called=outcome))

    def can_win(self, state: TokenGame, player: Player) -> bool:
        """Powers can turn any game, but none can be used in mid-chain."""

        def prospect(game: Game) -> Prospect:
            if game.outcome:
                won = game.outcome.winner is SIDES[player]
                return Prospect.COULD_WIN if won else Prospect.CANT_WIN
            can_buy = state.setup.variant.prices and not game.path
            return Prospect.COULD_WIN if can_buy else Prospect.OPEN

        def following(game: Game) -> list[Game]:
            return [game.play(Move(game.rest_of(move))) for move in game.moves]

        return is_winnable(state.game, prospect, following, _MOST_POSITIONS)

    def reward_playtime(self, state: TokenGame, periods: int = 1) -> TokenGame:
        return state.tick(periods * tuning.PLAYTIME_MS)[0]
