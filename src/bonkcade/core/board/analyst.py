"""How a game's moves are listed and named."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar, Generic

from bonkcade.core.codec import Message
from bonkcade.core.referee import StateT


class Analyst(ABC, Generic[StateT]):
    """States are the referee's."""

    player_tags: ClassVar[tuple[str, str]]  # The first player's, and the other's.

    @abstractmethod
    def moves(self, state: StateT) -> tuple[str, ...]:
        """The whole moves so far."""

    @abstractmethod
    def label(self, state: StateT) -> str:
        """Its last move, numbered."""

    @abstractmethod
    def can_go_on(self, state: StateT) -> bool:
        """True after a draw that a player could have left unclaimed, too."""

    @abstractmethod
    def start_from(self, state: StateT) -> tuple[str, str]:
        """The rules and the FEN of a try-out."""

    @abstractmethod
    def choice(self, before: StateT, after: StateT) -> Any:
        """The move between the two, or None if a search can't fairly judge it."""

    @abstractmethod
    def name(self, state: StateT, move: Any) -> str: ...

    def step_events(self, before: StateT, after: StateT) -> list[Message]:
        """A step from one state to the next, with no show."""
        return []

    def written(self, state: StateT, move: Any) -> str:
        """As a game file has it."""
        return self.name(state, move)
