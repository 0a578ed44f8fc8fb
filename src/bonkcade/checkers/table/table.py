"""What one player has before them: the match, what is in hand, and the effects of codes."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, TypeAlias

from bonkcade.checkers.match.match import Match
from bonkcade.checkers.match.match import Result as MatchResult
from bonkcade.checkers.match.referee import POWERS, PURE, SIDES
from bonkcade.checkers.match.setup import Opponent, Setup
from bonkcade.checkers.rules.actions import Power
from bonkcade.checkers.rules.board import Side, Square
from bonkcade.core.board.log import Seating
from bonkcade.core.rng import Rng

Step: TypeAlias = tuple["Table", list[Any]]


class Mod(StrEnum):
    SLIME = "slime"
    WOBBLE = "wobble"
    TINY = "tiny"
    GIANT = "giant"
    SPOOKY = "spooky"


@dataclass(frozen=True, slots=True)
class Table:
    match: Match
    selected: Square | None = None
    aiming: Power | None = None  # Pop or Shift, pressed but not yet used.
    mods: tuple[Mod, ...] = ()  # Oldest first.
    cooldown_ms: int = 0

    @property
    def state(self) -> Match:
        return self.match

    @property
    def rng(self) -> Rng:
        return self.match.rng

    @property
    def person(self) -> Side:
        """The side that taps and keys act for."""
        setup = self.match.setup
        return setup.side if setup.bot else self.match.game.turn

    @property
    def held(self) -> Square | None:
        """The piece in hand. Mid-chain that is the jumping piece, without being picked."""
        path = self.match.game.path
        return path[-1] if path and not self.match.bot_to_move else self.selected

    def after(self, result: MatchResult) -> Step:
        match, happened = result
        return replace(self, match=match), list(happened)

    def empty_handed(self) -> "Table":
        return replace(self, selected=None, aiming=None)

    def tick(self, ms: int) -> Step:
        return replace(self, cooldown_ms=max(self.cooldown_ms - ms, 0)).after(self.match.tick(ms))


def setup_of(powers: bool, seating: Seating) -> Setup:
    return Setup(Opponent.BOT if seating.bot else Opponent.FRIEND, powers, SIDES[seating.near])


def rules_and_seating(setup: Setup, level: str) -> tuple[str, Seating]:
    seating = Seating(setup.opponent is Opponent.BOT, SIDES.index(setup.side), str(level))
    return POWERS if setup.powers else PURE, seating
