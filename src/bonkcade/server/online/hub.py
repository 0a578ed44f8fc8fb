"""All the matches on this process: making and finding them, heartbeats, and expiry."""

import asyncio
import hashlib
import re
import secrets
from base64 import b32encode
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from bonkcade.core.online import wire
from bonkcade.core.online.room import Room
from bonkcade.core.session import RefusedError
from bonkcade.games import GAMES, game_page
from bonkcade.server.online import match_store, notices
from bonkcade.server.online.database import log
from bonkcade.server.online.limits import Rate
from bonkcade.server.online.live import HEARTBEAT_SECONDS, LiveMatch, Venue, holder_of
from bonkcade.server.online.match_store import Header

REFEREES = {game: referee for game in GAMES if (referee := game_page(game).referee)}

_ID_LENGTH = 16
_EXPIRY_SECONDS = 3600  # Between sweeps.
_MARKS_AT_ONCE = 100  # So that a heartbeat never keeps a move waiting long.
_NO_MATCH = "There is no such match. Its link may be incomplete, or it may have expired."


class Hub:
    def __init__(self, venue: Venue) -> None:
        self.venue, self._run = venue, venue.database.run
        self.live: dict[str, LiveMatch] = {}
        self._visitors: Counter[str] = Counter()
        self._creations = Rate(venue.limits.new_matches_an_hour, 3600)
        self._swept = float("-inf")
        self._behind: set[str] = set()  # Matches whose news the database failed to give.

    async def create(self, order: wire.Create, address: str) -> wire.Hello:
        limits = self.venue.limits
        if order.game not in REFEREES:
            raise RefusedError("no_such_game", f"The games are {' and '.join(REFEREES)}.")
        Room.open(REFEREES[order.game], order.rules, 0)
        if not self._creations.allows(address):
            text = f"One address can start {limits.new_matches_an_hour} matches an hour."
            raise RefusedError("too_many_matches", text)
        digest = hashlib.sha256(f"match {order.secret} {order.nonce}".encode()).digest()
        match = b32encode(digest).decode().lower()[:_ID_LENGTH]
        header = Header(match, order.game, order.rules, secrets.randbits(30))
        holder, now = holder_of(match, order.secret), self.venue.clock()
        await self._run(match_store.create, header, holder, now, limits.open_matches)
        log.info("Match %.6s: created, %s with %s rules", match, order.game, order.rules)
        return wire.Hello(order.game, match, order.secret, 0)

    @asynccontextmanager
    async def visiting(self, game: str, match: str) -> AsyncIterator[LiveMatch]:
        """A match stays in memory for as long as anyone is visiting it."""
        if match not in self.live and re.fullmatch(f"[a-z2-7]{{{_ID_LENGTH}}}", match):
            header = await self._run(match_store.read_header, match)
            if header and header.game == game:
                room = Room.open(REFEREES[game], header.rules, header.seed)
                self.live.setdefault(match, LiveMatch(self.venue, header, room))
        if match not in self.live or self.live[match].header.game != game:
            raise RefusedError("no_such_match", _NO_MATCH)
        self._visitors[match] += 1
        try:
            yield self.live[match]
        finally:
            self._visitors[match] -= 1
            if not self._visitors[match]:
                del self._visitors[match], self.live[match]

    async def hear(self, notice: str) -> None:
        """From any process that shares the database."""
        with suppress(ValueError):  # A newer process may say what this one can't read.
            process, match, *reaction = notice.split()
            if process == self.venue.process or not (live := self.live.get(match)):
                return
            if reaction:
                seat, name = reaction
                live.tell_all(wire.Reacted(int(seat), wire.Reaction(name)))
            else:
                await self._refresh(match)

    async def catch_up(self) -> None:
        for match in list(self.live):
            await self._refresh(match)

    async def keep_beating(self) -> None:
        while True:
            try:
                await self.beat()
            except RefusedError:
                self.venue.steady_since = self.venue.clock()
            await asyncio.sleep(HEARTBEAT_SECONDS)

    async def beat(self) -> None:
        """Says who is connected here, learns who is elsewhere, and now and then expires matches."""
        venue, ids = self.venue, list(self.live)
        for start in range(0, len(ids), _MARKS_AT_ONCE):
            some = {
                at: self.live[at] for at in ids[start : start + _MARKS_AT_ONCE] if at in self.live
            }
            held = [(match, seat) for match, live in some.items() for seat in live.seats_here]
            await self._run(match_store.mark, held, True, venue.clock())
            sitters = await self._run(match_store.read_sitters, list(some))
            for match, live in some.items():
                await live.beat(sitters.get(match))
        for match in list(self._behind):
            await self._refresh(match)
        await self._run(notices.forget_old)
        if venue.clock() - self._swept >= _EXPIRY_SECONDS:
            self._swept = venue.clock()
            if count := await self._run(
                match_store.expire, self._swept - 3600 * venue.limits.expiry_hours
            ):
                log.info("Expired %d abandoned matches", count)

    async def _refresh(self, match: str) -> None:
        """If it fails, the next heartbeat tries again."""
        self._behind.discard(match)
        try:
            if live := self.live.get(match):
                await live.refresh()
        except RefusedError:
            self._behind.add(match)
