"""Pairs players who want the same game, whichever process each is on."""

import asyncio
from contextlib import suppress

from bonkcade.core.online import wire
from bonkcade.core.session import RefusedError
from bonkcade.core.text import _
from bonkcade.server.online import seek_store
from bonkcade.server.online.database import log
from bonkcade.server.online.gate import Asker
from bonkcade.server.online.seek_store import Wish
from bonkcade.server.online.services import Services


class Search:
    """One connection's seek."""

    def __init__(self, asker: Asker, wish: Wish) -> None:
        self.asker, self.wish, self.abandoned, self.alarm = asker, wish, False, asyncio.Event()
        self._others: tuple[wire.Pool, ...] = ()
        self._counted = asyncio.Event()

    def abandon(self) -> None:
        self.abandoned = True
        self.alarm.set()

    def note_others(self, others: tuple[wire.Pool, ...]) -> None:
        self._others = others
        self._counted.set()

    async def news(self) -> wire.Waiting:
        await self._counted.wait()
        return wire.Waiting(self._others)


class Matchmaker:
    def __init__(self, services: Services) -> None:
        self._services, self._run = services, services.database.run
        self.searches: set[Search] = set()

    def wake(self, player: str) -> None:
        for search in self.searches:
            if search.wish.player == player:
                search.alarm.set()

    async def find(self, search: Search) -> str | None:
        """Gives the match, or None if the search is abandoned."""
        self._admit(search.asker)
        self.searches.add(search)
        try:
            match = await self._try(search, again=False)
            while not (match or search.abandoned):
                with suppress(TimeoutError):
                    await asyncio.wait_for(search.alarm.wait(), seek_store.RENEW_SECONDS)
                search.alarm.clear()
                match = None if search.abandoned else await self._try(search, again=True)
        finally:
            self.searches.discard(search)
        if not match:
            await self._run(seek_store.withdraw, search.wish)
        return match

    def _admit(self, asker: Asker) -> None:
        limits, quotas = self._services.limits, self._services.quotas
        quotas.seeks.spend(asker)
        quotas.matches.check(asker)
        if len(self.searches) >= limits.seekers:
            raise RefusedError("server_full", _("Too many people are waiting for a match."))
        neighbours = sum(each.asker.address == asker.address for each in self.searches)
        if neighbours >= limits.address_seekers:
            raise RefusedError("too_many_seeks", _("Too many people on your network are waiting."))

    async def _try(self, search: Search, again: bool) -> str | None:
        services, header = self._services, search.wish.header
        terms = services.clock(), services.process, services.limits.open_matches
        outcome = await self._run(seek_store.seek, search.wish, again, *terms)
        if outcome.partner:
            services.quotas.matches.charge(search.asker)
            log.info("A match was paired: %s with %s rules", header.game, header.rules)
            self.wake(outcome.partner)
        search.note_others(outcome.others)
        return outcome.match
