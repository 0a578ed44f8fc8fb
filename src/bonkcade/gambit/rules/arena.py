"""Chess as an online match plays it."""

from dataclasses import replace

from bonkcade.core.online.room import Call, Player
from bonkcade.gambit.rules.game import Game
from bonkcade.gambit.rules.outcome import Ending, Outcome
from bonkcade.gambit.rules.pieces import Side
from bonkcade.gambit.rules.position import Position

SIDES = (Side.WHITE, Side.BLACK)


class ChessArena:
    def __init__(self) -> None:
        self.game, self.sides = "gambit", ("White", "Black")
        self.rules = {
            "goofy": "No check, no castling. Bonk the king to win.",
            "classic": "Real chess, with silly faces.",
        }

    def begin(self, rules: str) -> Game:
        return Game.begin(Position.start(rules))

    def turn(self, state: Game) -> Player | None:
        return None if state.outcome else SIDES.index(state.turn)

    def play(self, state: Game, text: str) -> Game:
        return state.play(text)

    def call(self, state: Game, winner: Player | None, call: Call) -> Game:
        return replace(
            state, outcome=Outcome(None if winner is None else SIDES[winner], Ending(call))
        )

    def playtime_seconds(self, rules: str) -> None:
        return None

    def reward_playtime(self, state: Game) -> Game:
        return state
