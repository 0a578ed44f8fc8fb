"""The present player's finished games, a page at a time."""

import re

from bonkcade.core.board.history import HISTORY, Finished, PastGame
from bonkcade.core.board.mode import Context
from bonkcade.core.board.nicknames import worded
from bonkcade.core.board.rivals import MASTER
from bonkcade.core.board.scoresheet import Scoresheet
from bonkcade.core.screen import Button, Listing
from bonkcade.core.study.game_file import versus
from bonkcade.core.study.messages import TurnHistory
from bonkcade.core.text import NO_TEXT, Text, _, dated, listed

GAMES_A_PAGE = 6


class PastGames:
    def __init__(self, context: Context) -> None:
        self._context, self._turned_to = context, 0
        bot, sides = context.game.bot, context.game.referee.sides
        bots = (*map(bot.name, bot.levels), *map(bot.name_on_record, bot.levels))
        strongest = bot.name_on_record(MASTER, full_strength=True)
        # Tags are in English, by which the names that we gave find their messages again.
        self._our_names = {str(name): name for name in (*sides, *bots, strongest)}

    def at(self, index: int) -> PastGame | None:
        return self._games[index].game if index in range(len(self._games)) else None

    def turn_page(self, by: int) -> None:
        self._turned_to = self._page + by if self._has_page(by) else self._page

    def listings(self) -> tuple[Listing, ...]:
        first = self._page * GAMES_A_PAGE
        shown = enumerate(self._games[first : first + GAMES_A_PAGE], first)
        return tuple(self._listing(index, finished.game.sheet) for index, finished in shown)

    def pages(self) -> tuple[Button, ...]:
        newer = Button(_("Newer"), TurnHistory(-1), enabled=self._has_page(-1))
        older = Button(_("Older"), TurnHistory(1), enabled=self._has_page(1))
        return (newer, older) if newer.enabled or older.enabled else ()

    def players(self, sheet: Scoresheet) -> tuple[Text, ...]:
        names = map(sheet.tag, self._context.game.analyst.player_tags)
        return tuple(self._our_names.get(name) or worded(name) for name in names)

    def _has_page(self, by: int) -> bool:
        return (self._page + by) * GAMES_A_PAGE in range(len(self._games))

    @property
    def _games(self) -> tuple[Finished, ...]:
        return HISTORY.held(self._context.store, self._context.owner)

    @property
    def _page(self) -> int:
        """Another player may have fewer games."""
        return self._turned_to if self._turned_to * GAMES_A_PAGE < len(self._games) else 0

    def _listing(self, index: int, sheet: Scoresheet) -> Listing:
        variant = self._context.game.referee.variants.get(sheet.rules)
        rules = variant.label if variant else ""
        facts = sheet.tag("Result"), rules, _day(sheet.tag("Date"))
        return Listing(index, versus(self.players(sheet)) or NO_TEXT, listed(filter(None, facts)))


def _day(tag: str) -> str:
    iso = tag.replace(".", "-")
    return dated(iso) if re.fullmatch(r"\d{4}-\d\d-\d\d", iso) else tag
