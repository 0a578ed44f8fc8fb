"""A board game's rules, as the session and the server use them."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar, Generic, TypeAlias, TypeVar

from bonkcade.core.text import Text

StateT = TypeVar("StateT")

Player: TypeAlias = int  # 0 moves first from the usual start, and 1 second.

PLAYTIME = "playtime"  # In place of an action: both players of a match were there for one period.


class Result(StrEnum):
    """Spelled as game files spell it."""

    FIRST_WON = "1-0"
    SECOND_WON = "0-1"
    DRAWN = "1/2-1/2"

    @classmethod
    def of(cls, winner: Player | None) -> "Result":
        return {0: cls.FIRST_WON, 1: cls.SECOND_WON, None: cls.DRAWN}[winner]

    @property
    def winner(self) -> Player | None:
        return {Result.FIRST_WON: 0, Result.SECOND_WON: 1}.get(self)


class Call(StrEnum):
    """The ways to end a game off the board."""

    RESIGNED = "resigned"
    AGREED = "agreed"
    ABANDONED = "abandoned"
    FLAGGED = "flagged"
    ABORTED = "aborted"  # It has no winner, and counts for nothing.


@dataclass(frozen=True, kw_only=True)
class Variant:
    """A rule set, as the session sees it. Each game adds what its own rules need."""

    id: str  # In addresses, in saves and on the wire.
    label: Text
    about: Text  # A line about it, where a game on this device is chosen.
    about_match: Text  # The same, for two people.
    allows_undo: bool = True
    offers_side: bool = True  # If not, the person moves first against a bot.
    playtime_seconds: int | None = None  # How often a match rewards both players for being there.


class Referee(ABC, Generic[StateT]):
    """A state is an immutable game so far. An action is text, in the game's own notation."""

    game: ClassVar[str]  # Its name in addresses and on the wire.
    sides: ClassVar[tuple[Text, Text]]  # Each player's name.
    variants: ClassVar[Mapping[str, Variant]]  # By id, the usual one first.

    @abstractmethod
    def begin(self, rules: str, fen: str | None = None) -> StateT:
        """Raises `ValueError` with the cause if the position can't be played."""

    @abstractmethod
    def fen(self, state: StateT) -> str: ...

    @abstractmethod
    def turn(self, state: StateT) -> Player: ...

    @abstractmethod
    def result(self, state: StateT) -> Result | None:
        """None while the game goes on."""

    @abstractmethod
    def move_number(self, state: StateT, player: Player) -> int:
        """Of that player's next move."""

    @abstractmethod
    def play(self, state: StateT, action: str) -> StateT:
        """For the player whose turn it is. Raises `RefusedError` or `ValueError`."""

    @abstractmethod
    def call(self, state: StateT, winner: Player | None, call: Call) -> StateT: ...

    def replay(self, state: StateT, action: str) -> StateT:
        """Like `play`, for what has been played: it costs nothing, and may pass a draw by."""
        return self.play(state, action)

    def can_win(self, state: StateT, player: Player) -> bool:
        """By any legal moves, or True if it can't tell. If not, the other's flag is a draw."""
        return True

    def reward_playtime(self, state: StateT, periods: int = 1) -> StateT:
        return state
