"""Online play as it stands before any match or search, which is all that a first move needs."""

from typing import TYPE_CHECKING, Any, TypeAlias

from bonkcade.core.board.clocks import PRESETS
from bonkcade.core.board.game import BoardGame
from bonkcade.core.online import listing, messages
from bonkcade.core.online.messages import ClockChoice, OnlineView
from bonkcade.core.session import StorageChanged
from bonkcade.core.store import SaveStore

if TYPE_CHECKING:
    from bonkcade.core.online.mode import Online

AnotherMatch: TypeAlias = messages.CreateMatch | messages.JoinMatch | messages.SeekMatch

_CLOCKS = (ClockChoice("No clock", None), *(ClockChoice(each.label, each) for each in PRESETS))


class NoMatch:
    """`Matches` takes its place at the first `AnotherMatch`."""

    def __init__(self, game: BoardGame[Any], store: SaveStore) -> None:
        self._game, self._store = game, store
        self.online: Online | None = None

    @property
    def match(self) -> str | None:
        return None

    @property
    def is_on(self) -> bool:
        return False

    def handle(self, command: messages.OnlineCommand) -> list[Any]:
        return []

    def hear(self, change: StorageChanged) -> list[Any]:
        return []

    def view(self) -> OnlineView:
        return OnlineView(
            rules={id: each.about_match for id, each in self._game.referee.variants.items()},
            last_match=listing.last_match(self._store),
            problem=None,
            match=None,
            clocks=_CLOCKS,
            unfinished=listing.unfinished(self._store),
        )

    def take_outbox(self) -> list[Any]:
        return []
