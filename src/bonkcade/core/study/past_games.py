"""The present player's finished games, a page at a time."""

from bonkcade.core.board.history import HISTORY, Finished, PastGame
from bonkcade.core.board.mode import Context
from bonkcade.core.screen import Listing

GAMES_A_PAGE = 6


class PastGames:
    def __init__(self, context: Context) -> None:
        self._context, self._turned_to = context, 0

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

    @property
    def _games(self) -> tuple[Finished, ...]:
        return HISTORY.held(self._context.store, self._context.owner)

    @property
    def _page(self) -> int:
        """Another player may have fewer games."""
        return self._turned_to if self._turned_to * GAMES_A_PAGE < len(self._games) else 0

    def _listing(self, index: int, game: PastGame) -> Listing:
        names = " v ".join(map(game.sheet.tag, self._context.game.analyst.player_tags))
        details = game.sheet.tag("Result"), game.sheet.rules.title(), game.sheet.tag("Date")
        return Listing(index, names, " · ".join(filter(None, details)))
