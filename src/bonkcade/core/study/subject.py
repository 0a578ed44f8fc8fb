"""What study needs to know of a game."""

from collections.abc import Sequence
from typing import Any, Protocol, TypeVar

from bonkcade.core.files.lines import Line
from bonkcade.core.files.sheets import Sheet
from bonkcade.core.search import Search, Verdict

GameT = TypeVar("GameT")


class Subject(Protocol[GameT]):
    """A `GameT` is a game as it stood at one moment."""

    sides: tuple[str, str]  # The first player's name, and the other's.
    player_tags: tuple[str, str]
    even_odds: int  # A lead of this many hundredths is worth 75 chances in 100.
    nodes: int  # For each position.

    def read(self, sheet: Sheet) -> Line[Any, Any]: ...

    def replay(self, line: Line[Any, Any]) -> Sequence[GameT]:
        """The game at its start and after each move, past any draw that nobody claimed."""

    def first_to_move(self, game: GameT) -> bool: ...

    def can_go_on(self, game: GameT) -> bool: ...

    def label(self, game: GameT) -> str:
        """Its last move, numbered."""

    def weigh(self, game: GameT, nodes: int) -> Search[Verdict[Any]]:
        """The verdict's move is None if there is none."""

    def choice(self, before: GameT, after: GameT) -> Any:
        """The move between the two, or None if a search can't fairly judge it."""

    def write(self, game: GameT, move: Any) -> str: ...

    def prize(self, game: GameT, move: Any) -> str | None:
        """What the move takes, such as `the queen`."""
