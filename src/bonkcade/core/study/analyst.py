"""What a review needs to know of a game."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar, Generic

from bonkcade.core.board.referee import StateT
from bonkcade.core.search import Search, Verdict


class Analyst(ABC, Generic[StateT]):
    """States are the referee's. A move is whatever `weigh` finds."""

    player_tags: ClassVar[tuple[str, str]]  # The first player's, and the other's.
    even_odds: ClassVar[int]  # A lead of this many hundredths is worth 75 chances in 100.
    nodes: ClassVar[int]  # For each position.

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
    def weigh(self, state: StateT, nodes: int) -> Search[Verdict[Any]]:
        """The verdict's move is None if there is none."""

    @abstractmethod
    def choice(self, before: StateT, after: StateT) -> Any:
        """The move between the two, or None if a search can't fairly judge it."""

    @abstractmethod
    def name(self, state: StateT, move: Any) -> str: ...

    def prize(self, state: StateT, move: Any) -> str | None:
        """What the move takes, such as `the queen`."""
        return None
