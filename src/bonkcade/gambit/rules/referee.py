"""Chess for the session and the server."""

from dataclasses import replace
from typing import ClassVar

from bonkcade.core.referee import Call, Player, Referee, Result, Variant
from bonkcade.core.text import _
from bonkcade.gambit.rules.game import Game
from bonkcade.gambit.rules.outcome import Ending, Outcome
from bonkcade.gambit.rules.pieces import Side
from bonkcade.gambit.rules.position import Position
from bonkcade.gambit.rules.winnable import could_win

SIDES = (Side.WHITE, Side.BLACK)

_GOOFY = _("No check, no castling. Bonk the king to win.")
_CLASSIC = _("Real chess, with silly faces.")
GOOFY = Variant(id="goofy", label=_("Goofy"), about=_GOOFY, about_match=_GOOFY)
CLASSIC = Variant(id="classic", label=_("Classic"), about=_CLASSIC, about_match=_CLASSIC)


class ChessReferee(Referee[Game]):
    game = "gambit"
    sides = (_("White"), _("Black"))
    variants: ClassVar = {variant.id: variant for variant in (GOOFY, CLASSIC)}

    def begin(self, rules: str, fen: str | None = None) -> Game:
        return Game.begin(Position.start(rules) if fen is None else Position.from_fen(fen, rules))

    def fen(self, state: Game) -> str:
        return state.position.fen()

    def turn(self, state: Game) -> Player:
        return SIDES.index(state.turn)

    def result(self, state: Game) -> Result | None:
        outcome = state.outcome
        if not outcome:
            return None
        return Result.of(SIDES.index(outcome.winner) if outcome.winner else None)

    def move_number(self, state: Game, player: Player) -> int:
        return state.position.number + (player < self.turn(state))

    def play(self, state: Game, action: str) -> Game:
        return state.play(action)

    def replay(self, state: Game, action: str) -> Game:
        return (replace(state, outcome=None) if state.outcome else state).play(action)

    def can_win(self, state: Game, player: Player) -> bool:
        return could_win(state.position, state.history, SIDES[player])

    def call(self, state: Game, winner: Player | None, call: Call) -> Game:
        outcome = Outcome(None if winner is None else SIDES[winner], Ending(call))
        return replace(state, outcome=outcome)
