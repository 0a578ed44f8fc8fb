"""A way of being at the board. It says who may act, what an action does, and what is saved."""

from abc import ABC, abstractmethod
from typing import Any

from bonkcade.core.board.clocks import ClocksView
from bonkcade.core.board.game import BoardGame, Change, Step
from bonkcade.core.board.history import PastGame
from bonkcade.core.board.scoresheet import Scoresheet
from bonkcade.core.board.viewer import Viewer
from bonkcade.core.session import Refusal


class BoardMode(ABC):
    """Methods give the events that they caused. Time and searches give None for no news."""

    game: BoardGame[Any]
    table: Any

    @abstractmethod
    def viewer(self) -> Viewer: ...

    @abstractmethod
    def handle(self, command: Any) -> list[Any]:
        """One of the game's own commands. Raises `RefusedError`."""

    @abstractmethod
    def save(self) -> None: ...

    @property
    def busy(self) -> bool:
        return False

    def think(self) -> list[Any] | None:
        return None

    def tick(self, ms: int) -> list[Any] | None:
        return None

    def clocks_view(self) -> ClocksView | None:
        return None

    def announce(self, change: Change) -> list[Any]:
        return self._accept(self.game.announce(self.table, change, self.viewer()))

    def scold(self, refusal: Refusal, command: Any) -> list[Any]:
        return self._accept(self.game.scold(self.table, refusal, command))

    def _accept(self, step: Step[Any]) -> list[Any]:
        self.table, events = step
        return events


class GameMode(BoardMode):
    """One that shows a game, which can be exported."""

    @abstractmethod
    def scoresheet(self) -> Scoresheet: ...

    def as_past(self) -> PastGame:
        viewer = self.viewer()
        own = viewer.opponents.near if viewer.opponents.bot or viewer.seated else None
        return PastGame(self.scoresheet(), own)

    def feats(self) -> list[str]:
        """Once the game is over."""
        return []
