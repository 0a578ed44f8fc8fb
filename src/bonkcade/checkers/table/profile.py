"""All that is saved for one player, guest or account."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import TypeAlias

from bonkcade.checkers.match.match import Match
from bonkcade.checkers.match.match import Result as MatchResult
from bonkcade.checkers.match.setup import Setup
from bonkcade.checkers.rules.actions import Power
from bonkcade.checkers.rules.board import Side, Square
from bonkcade.checkers.rules.game import Game
from bonkcade.checkers.rules.position import Position
from bonkcade.checkers.table.events import Event, Replaced
from bonkcade.core.rng import Rng
from bonkcade.core.session import RefusedError

Result: TypeAlias = tuple["Profile", list[Event]]


class Mod(StrEnum):
    SLIME = "slime"
    WOBBLE = "wobble"
    TINY = "tiny"
    GIANT = "giant"
    SPOOKY = "spooky"


@dataclass(frozen=True, slots=True)
class Profile:
    """A match, what the player is in the middle of doing in it, and the effects of codes."""

    match: Match
    selected: Square | None = None
    aiming: Power | None = None  # Pop or Shift, pressed but not yet used.
    mods: tuple[Mod, ...] = ()  # Oldest first.
    cooldown_ms: int = 0
    previous: Match | None = None  # The unfinished game that the last restart replaced.

    @classmethod
    def new(cls, rng: Rng) -> "Profile":
        return cls(Match(Game.begin(Position.start()), rng))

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

    def after(self, result: MatchResult) -> Result:
        match, happened = result
        return replace(self, match=match), list(happened)

    def empty_handed(self) -> "Profile":
        return replace(self, selected=None, aiming=None)

    def tick(self, ms: int) -> Result:
        return replace(self, cooldown_ms=max(self.cooldown_ms - ms, 0)).after(self.match.tick(ms))

    def restart(self, setup: Setup, start: Position) -> Result:
        previous = self.previous
        if self._has_played():
            previous = None if self.match.game.outcome else self.match
        return self._switch_to(self.match.rematch(setup, start), previous)

    @property
    def can_restore(self) -> bool:
        return self.previous is not None and not self._has_played()

    def restore(self) -> Result:
        if not self.previous or not self.can_restore:
            raise RefusedError("nothing_to_restore", "There is no earlier game to go back to.")
        resumed = replace(self.previous, wallet=self.match.wallet, level=self.match.level)
        return self._switch_to(resumed, None)

    def undo(self) -> Result:
        return self._switch_to(self.match.undo(), self.previous)

    def _has_played(self) -> bool:
        """Whether a person has done anything in this game. The bot's opening move is no loss."""
        game, bot = self.match.game, self.match.setup.bot
        return any(entry.side is not bot for entry in game.entries())

    def _switch_to(self, match: Match, previous: Match | None) -> Result:
        return replace(self.empty_handed(), match=match, previous=previous), [Replaced()]
