"""Checkers as an online match plays it: a two-player `Match`."""

from dataclasses import replace
from itertools import pairwise

from bonkcade.checkers.match import tuning
from bonkcade.checkers.match.events import MatchEvent
from bonkcade.checkers.match.match import Match, Result
from bonkcade.checkers.match.setup import Opponent, Setup
from bonkcade.checkers.rules.actions import Action, Hop
from bonkcade.checkers.rules.board import Side
from bonkcade.checkers.rules.game import Game
from bonkcade.checkers.rules.notation import parse_deed
from bonkcade.checkers.rules.outcome import Ending, Outcome
from bonkcade.checkers.rules.position import Move, Position
from bonkcade.core.online.room import Call, Player
from bonkcade.core.rng import Rng

SIDES = (Side.RED, Side.BLACK)


def perform(match: Match, text: str) -> Result:
    """A power, or the hops of a move, which may stop or start in the middle of a chain."""
    deed, side = parse_deed(text), match.game.turn
    actions: list[Action] = (
        [Hop(*h) for h in pairwise(deed.path)] if isinstance(deed, Move) else [deed]
    )
    happened: list[MatchEvent] = []
    for action in actions:
        match, more = match.act(side, action)
        happened += more
    return match, happened


class CheckersArena:
    def __init__(self) -> None:
        self.game, self.sides = "checkers", ("Red", "Black")
        self.rules = {
            "powers": "Earn tokens, and freeze, pop and shove each other.",
            "pure": "Plain checkers, with no tokens and no powers.",
        }

    def begin(self, rules: str) -> Match:
        return Match(
            Game.begin(Position.start()), Rng(0), Setup(Opponent.FRIEND, rules == "powers")
        )

    def turn(self, state: Match) -> Player | None:
        return None if state.game.outcome else SIDES.index(state.game.turn)

    def play(self, state: Match, text: str) -> Match:
        return perform(state, text)[0]

    def call(self, state: Match, winner: Player | None, call: Call) -> Match:
        outcome = Outcome(None if winner is None else SIDES[winner], Ending(call))
        return replace(state, game=replace(state.game, called=outcome))

    def playtime_seconds(self, rules: str) -> int | None:
        return tuning.PLAYTIME_MS // 1000 if rules == "powers" else None

    def reward_playtime(self, state: Match) -> Match:
        return state.tick(tuning.PLAYTIME_MS)[0]
