"""What review, import and export need to know of a game."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, ClassVar, Generic

from bonkcade.core.board.referee import StateT
from bonkcade.core.files.sheets import Sheet
from bonkcade.core.search import Search, Verdict


@dataclass(frozen=True, slots=True)
class Scoresheet:
    """A game as a file holds it, and as a review shows it."""

    rules: str
    fen: str | None  # None is the usual start.
    moves: tuple[str, ...]  # The referee's actions, each a whole move.
    tags: dict[str, str]  # Named as they were written.

    def tag(self, name: str) -> str:
        """Empty if it is missing, or only says that it is unknown."""
        return Sheet({key.lower(): value for key, value in self.tags.items()}, "").tag(name.lower())


class Analyst(ABC, Generic[StateT]):
    """States are the referee's. A move is whatever `weigh` finds."""

    player_tags: ClassVar[tuple[str, str]]  # The first player's, and the other's.
    even_odds: ClassVar[int]  # A lead of this many hundredths is worth 75 chances in 100.
    nodes: ClassVar[int]  # For each position.

    @abstractmethod
    def read(self, sheet: Sheet) -> tuple[Scoresheet | None, str | None]:
        """The game as far as it can be read, and why no further."""

    @abstractmethod
    def write(self, sheet: Scoresheet) -> tuple[str, str]:
        """A file's extension, and its text."""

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
