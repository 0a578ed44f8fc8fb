"""What one player has before them: the game, what is in hand, and the effects of codes."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, TypeAlias

from bonkcade.checkers.rules.actions import Arm, Played, Pop, Power, PowerUse, Shift
from bonkcade.checkers.rules.board import Side, Square, square_name
from bonkcade.checkers.rules.game import move_numbers
from bonkcade.checkers.rules.names import POWER_NAMES
from bonkcade.checkers.rules.position import Move
from bonkcade.checkers.tokens.referee import SIDES
from bonkcade.checkers.tokens.setup import Opponent, Setup
from bonkcade.checkers.tokens.token_game import StateAndEvents, TokenGame
from bonkcade.core.board.log import Seating
from bonkcade.core.rng import Rng
from bonkcade.core.text import Text, _, verbatim

Step: TypeAlias = tuple["Tabletop", list[Any]]


class Mod(StrEnum):
    SLIME = "slime"
    WOBBLE = "wobble"
    TINY = "tiny"
    GIANT = "giant"
    SPOOKY = "spooky"


@dataclass(frozen=True, slots=True)
class LogLine:
    """An entry of the move list."""

    side: Side
    number: int | None  # None for a power.
    text: Text


@dataclass(frozen=True, slots=True)
class Tabletop:
    state: TokenGame
    selected: Square | None = None
    aiming: Power | None = None  # Pop or Shift, pressed but not yet used.
    mods: tuple[Mod, ...] = ()  # Oldest first.
    cooldown_ms: int = 0
    warned_of: str | None = None  # An action that would lose, and goes through if asked for again.
    wary_ms: int = 0  # Left of `DOUBLE_TAP_MS`.
    log: tuple[LogLine, ...] = field(default=(), compare=False)  # As far as it has been written.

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

    @property
    def cooldown_seconds(self) -> int:
        return (self.cooldown_ms + 999) // 1000

    def after(self, result: StateAndEvents) -> Step:
        state, happened = result
        return replace(self, state=state, log=extended(self.log, state.game.record)), list(happened)

    def empty_handed(self) -> "Tabletop":
        return replace(self, selected=None, aiming=None, warned_of=None)

    def tick(self, ms: int) -> Step:
        return replace(self, cooldown_ms=max(self.cooldown_ms - ms, 0)).after(self.state.tick(ms))

    def less_wary(self, ms: int) -> "Tabletop":
        return replace(self, wary_ms=max(self.wary_ms - ms, 0)) if self.wary_ms else self


def setup_of(rules: str, seating: Seating) -> Setup:
    return Setup(Opponent.BOT if seating.bot else Opponent.FRIEND, rules, SIDES[seating.near])


def extended(log: tuple[LogLine, ...], entries: tuple[Played, ...]) -> tuple[LogLine, ...]:
    """`log` has the lines of the first entries, so a move costs the same late in a game."""
    last = next((at for at in reversed(range(len(log))) if log[at].number), 0)
    earlier = (log[last].number or 1) - 1 if log else 0
    numbered = zip(entries[last:], move_numbers(entries[last:]), strict=True)
    return log + tuple(
        LogLine(entry.side, number and earlier + number, action_text(entry.action))
        for entry, number in [*numbered][len(log) - last :]
    )


def action_text(action: Move | PowerUse) -> Text:
    match action:
        case Move(path):
            return verbatim(("×" if action.captures else "–").join(map(square_name, path)))
        case Arm(power):
            return POWER_NAMES[power]
        case Pop(square):
            return _("Pop {square}", square=square_name(square))
        case Shift(origin, target):
            return _("Shift {move}", move=f"{square_name(origin)}–{square_name(target)}")
