"""What one player has before them: the game, what is in hand, and the effects of codes."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, TypeAlias

from bonkcade.checkers.rules.actions import Power
from bonkcade.checkers.rules.board import Side, Square
from bonkcade.checkers.tokens.referee import SIDES
from bonkcade.checkers.tokens.setup import Opponent, Setup
from bonkcade.checkers.tokens.token_game import StateAndEvents, TokenGame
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
    state: TokenGame
    selected: Square | None = None
    aiming: Power | None = None  # Pop or Shift, pressed but not yet used.
    mods: tuple[Mod, ...] = ()  # Oldest first.
    cooldown_ms: int = 0
    warned_of: str | None = None  # An action that would lose, and goes through if asked for again.
    wary_ms: int = 0  # Left of `DOUBLE_TAP_MS`.

    @property
    def rng(self) -> Rng:
        return self.state.rng

    @property
    def person(self) -> Side:
        """The side that taps and keys act for."""
        setup = self.state.setup
        return setup.side if setup.bot else self.state.game.turn

    @property
    def held(self) -> Square | None:
        """The piece in hand. Mid-chain that is the jumping piece, without being picked."""
        path = self.state.game.path
        return path[-1] if path and not self.state.bot_to_move else self.selected

    def after(self, result: StateAndEvents) -> Step:
        state, happened = result
        return replace(self, state=state), list(happened)

    def empty_handed(self) -> "Table":
        return replace(self, selected=None, aiming=None, warned_of=None)

    def tick(self, ms: int) -> Step:
        return replace(self, cooldown_ms=max(self.cooldown_ms - ms, 0)).after(self.state.tick(ms))

    def less_wary(self, ms: int) -> "Table":
        return replace(self, wary_ms=max(self.wary_ms - ms, 0)) if self.wary_ms else self


def setup_of(rules: str, seating: Seating) -> Setup:
    return Setup(Opponent.BOT if seating.bot else Opponent.FRIEND, rules, SIDES[seating.near])


def rules_and_seating(setup: Setup, level: str) -> tuple[str, Seating]:
    seating = Seating(setup.opponent is Opponent.BOT, SIDES.index(setup.side), str(level))
    return setup.rules, seating
