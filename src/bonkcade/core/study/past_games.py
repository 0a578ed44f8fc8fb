"""The present player's finished games, a page at a time. A match joins them as it ends."""

from typing import Any

from bonkcade.core.arcade import trophies
from bonkcade.core.board import history
from bonkcade.core.board.accounts import Accounts
from bonkcade.core.board.game import BoardGame
from bonkcade.core.board.history import HISTORY, Finished, PastGame
from bonkcade.core.board.mode import GameMode
from bonkcade.core.session import Device, Notice, Status, Tone
from bonkcade.core.store import SaveStore
from bonkcade.core.study.messages import Listing

GAMES_A_PAGE = 6


class PastGames:
    def __init__(
        self, game: BoardGame[Any], device: Device, store: SaveStore, accounts: Accounts
    ) -> None:
        self._game, self._device, self._store, self._accounts = game, device, store, accounts
        self._turned_to = 0
        self._last_seen: Any = None

    def at(self, index: int) -> PastGame | None:
        return self._games[index].game if index in range(len(self._games)) else None

    def has_page(self, by: int) -> bool:
        return (self._page + by) * GAMES_A_PAGE in range(len(self._games))

    def turn_page(self, by: int) -> None:
        self._turned_to = self._page + by if self.has_page(by) else self._page

    def listed(self) -> tuple[Listing, ...]:
        first = self._page * GAMES_A_PAGE
        shown = enumerate(self._games[first : first + GAMES_A_PAGE], first)
        return tuple(self._listing(index, finished.game) for index, finished in shown)

    def keep_match(self, match: GameMode | None) -> list[Notice]:
        """Its feats go onto the shelf, too."""
        if not match or match.table.state is self._last_seen:
            return []
        viewer = match.viewer()
        if viewer.mode is not Status.GAME_OVER or not viewer.seated:
            return []
        self._last_seen = match.table.state
        if (game := match.as_past()).sheet.tag("Result"):
            history.keep(self._store, self._accounts.key_suffix, game, self._device.now())
        news = trophies.award(self._store, match.feats())
        return [Notice(news, Tone.GOOD)] if news else []

    @property
    def _games(self) -> tuple[Finished, ...]:
        return HISTORY.held(self._store, self._accounts.key_suffix)

    @property
    def _page(self) -> int:
        """Another player may have fewer games."""
        return self._turned_to if self._turned_to * GAMES_A_PAGE < len(self._games) else 0

    def _listing(self, index: int, game: PastGame) -> Listing:
        names = " v ".join(map(game.sheet.tag, self._game.analyst.player_tags))
        details = game.sheet.tag("Result"), game.sheet.rules.title(), game.sheet.tag("Date")
        return Listing(index, names, " · ".join(filter(None, details)))
