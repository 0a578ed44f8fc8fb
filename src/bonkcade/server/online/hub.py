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
from bonkcade.core.online.acts import Reaction
from bonkcade.core.online.room import Room
from bonkcade.core.session import RefusedError
from bonkcade.core.text import _, verbatim
from bonkcade.games import GAMES, game_page
from bonkcade.server.online import broadcasts, expiry, match_store, score_store, seek_store
from bonkcade.server.online.database import log
from bonkcade.server.online.gate import Asker, malformed
from bonkcade.server.online.live import LiveMatch
from bonkcade.server.online.match_store import Header, Occupant
from bonkcade.server.online.matchmaker import Matchmaker
from bonkcade.server.online.players import BANNED, banned_players, check_not_banned, holder_of
from bonkcade.server.online.seats import HEARTBEAT_SECONDS
from bonkcade.server.online.services import Services
from bonkcade.server.online.uptime import PULSE_SECONDS

REFEREES = {game: referee for game in GAMES if (referee := game_page(game).referee)}

_ID_LENGTH = 16
_EXPIRY_SECONDS = 3600  # Between sweeps.
_MARKS_AT_ONCE = 100  # So that a heartbeat never keeps a move waiting long.
_TIMED_AT_ONCE = 20
_NO_MATCH = _("There is no such match. Its link may be incomplete, or it may have expired.")


class Hub:
    def __init__(self, services: Services) -> None:
        self.services, self._run = services, services.database.run
        self.live: dict[str, LiveMatch] = {}
        self.matchmaker = Matchmaker(services)
        self._visitors: Counter[str] = Counter()
        # They run beside the pulse, as a pulse that waited for them would look like an outage.
        self._timing: dict[tuple[str, str], asyncio.Task[None]] = {}
        self._telling: set[asyncio.Task[None]] = set()  # Of players who have fallen silent.
        self._timing_turns = asyncio.Semaphore(_TIMED_AT_ONCE)
        self._noted = self._swept = float("-inf")
        self._behind: set[str] = set()  # Matches whose news the database failed to give.

    async def create(self, order: wire.Create, asker: Asker) -> wire.Hello:
        limits, secret = self.services.limits, order.secret
        header = new_header(order, f"{secret} {order.nonce}")
        if order.seat not in (None, 0, 1):
            raise malformed("A seat is 0 or 1.")
        self.services.quotas.matches.spend(asker)
        await self._run(check_not_banned, asker.players)
        now = self.services.clock()
        maker = Occupant(holder_of(header.id, secret), True, now, asker.players[0])
        await self._run(match_store.create, header, {order.seat or 0: maker}, limits.open_matches)
        log.info("A match was created: %s with %s rules", order.game, order.rules)
        return wire.Hello(order.game, header.id, secret, 0)

    @asynccontextmanager
    async def visiting(self, game: str, match: str) -> AsyncIterator[LiveMatch]:
        """A match stays in memory for as long as anyone is visiting it."""
        if match not in self.live and re.fullmatch(f"[a-z2-7]{{{_ID_LENGTH}}}", match):
            header = await self._run(match_store.read_header, match)
            if header and header.game == game:
                room = Room.open(REFEREES[game], header.rules, header.seed, header.clock)
                self.live.setdefault(match, LiveMatch(self.services, header, room))
        if match not in self.live or self.live[match].header.game != game:
            raise RefusedError("no_such_match", _NO_MATCH)
        self._visitors[match] += 1
        try:
            yield self.live[match]
        finally:
            self._visitors[match] -= 1
            if not self._visitors[match]:
                del self._visitors[match], self.live[match]

    async def hear(self, broadcast: str) -> None:
        """From another process that shares the database."""
        _process, subject, *words = broadcast.split()
        if subject == seek_store.PAIRED:
            self.matchmaker.wake("".join(words))
        elif subject == broadcasts.BAN:
            with suppress(RefusedError):  # The next heartbeat looks again.
                await self._expel_the_banned()
        elif not words:
            await self._refresh_all([at for at in subject.split(",") if at in self.live])
        elif live := self.live.get(subject):
            live.tell_all(wire.Reacted(int(words[0]), Reaction(words[1])))

    async def catch_up(self) -> None:
        for match in list(self.live):
            await self._refresh(match)

    async def keep_beating(self) -> None:
        while True:
            try:
                await self.beat()
            except RefusedError:
                self.services.steady_since = self.services.clock()
            await asyncio.sleep(HEARTBEAT_SECONDS)

    async def keep_pulsing(self) -> None:
        while True:
            with suppress(RefusedError):
                await self.pulse()
            await asyncio.sleep(PULSE_SECONDS)

    async def pulse(self) -> None:
        """Drops the flags that are due, in any match, and pauses clocks here for a new outage."""
        self._notice_silences()
        uptime, known = self.services.uptime, self.services.uptime.outages[-1:]
        due = {*await uptime.pulse(any(live.header.clock for live in self.live.values()))}
        if uptime.outages[-1:] != known:
            due |= {(live.header.game, at) for at, live in self.live.items() if live.is_owed}
        for game, match in due - self._timing.keys():
            self._timing[game, match] = asyncio.create_task(self._keep_time_of(game, match))

    async def beat(self) -> None:
        """Says who is connected here, learns who is elsewhere, and now and then expires matches."""
        services, ids = self.services, list(self.live)
        for start in range(0, len(ids), _MARKS_AT_ONCE):
            some = {
                at: self.live[at] for at in ids[start : start + _MARKS_AT_ONCE] if at in self.live
            }
            held = [(match, seat) for match, live in some.items() for seat in live.seats_here]
            await self._run(match_store.mark, held, True, services.clock())
            shared = [match for match, live in some.items() if len(live.seats_here) < 2]
            found = await self._run(match_store.read_attendance, shared) if shared else {}
            earning = [live for at, live in some.items() if live.beat(found.get(at))]
            await asyncio.gather(*(live.reward_playtime() for live in earning))
        for match in list(self._behind):
            await self._refresh(match)
        await self._run(broadcasts.forget_old)
        await self._expel_the_banned()
        if abs(services.clock() - self._noted) >= expiry.NOTE_SECONDS:
            self._noted = services.clock()
            await self._run(expiry.note_up, self._noted)
        if services.clock() - self._swept >= _EXPIRY_SECONDS:
            self._swept = services.clock()
            await self._sweep(self._swept)

    def _notice_silences(self) -> None:
        """The socket stays open, so a player on a slow link is back with their next message."""
        now = self.services.clock()
        for live in self.live.values():
            for client in live.clients:
                if client.seat is not None and not client.is_silent and client.is_overdue(now):
                    client.is_silent = True
                    self._telling.add(task := asyncio.create_task(live.look_at_seat(client.seat)))
                    task.add_done_callback(self._telling.discard)

    async def _expel_the_banned(self) -> None:
        """A search looks for itself, each time that it is renewed."""
        if self.live and (banned := await self._run(banned_players)):
            for client in (each for live in self.live.values() for each in live.clients):
                if not banned.isdisjoint(client.asker.players):
                    client.send_away(RefusedError(*BANNED))

    async def _sweep(self, now: float) -> None:
        limits = self.services.limits
        if count := await self._run(expiry.expire, now, limits):
            log.info("Expired %d abandoned matches", count)
        await self._run(seek_store.forget_old, now)
        while limits.recording_days and (
            count := await self._run(score_store.prune, now - 24 * 3600 * limits.recording_days)
        ):
            log.info("Pruned %d old recordings", count)

    async def _refresh_all(self, ids: list[str]) -> None:
        """A group of moves takes one read. Any other news, or a failure, takes one for each."""
        tails: dict[str, tuple[int, list[wire.LoggedAct]]] = {}
        if len(ids) > 1:
            known = {match: self.live[match].room.revision for match in ids}
            with suppress(RefusedError):
                later = await self._run(match_store.read_later, known)
                tails = {match: (known[match], entries) for match, entries in later.items()}
        for match in ids:
            if match in tails and (live := self.live.get(match)):
                await live.take_in(*tails[match])
            else:
                await self._refresh(match)

    async def _refresh(self, match: str) -> None:
        """If it fails, the next heartbeat tries again."""
        self._behind.discard(match)
        try:
            if live := self.live.get(match):
                await live.refresh()
        except RefusedError as error:
            if error.refusal.reason == "unavailable":
                self._behind.add(match)

    async def _keep_time_of(self, game: str, match: str) -> None:
        with suppress(RefusedError):  # The next pulse tries again.
            async with self._timing_turns, self.visiting(game, match) as live:
                await live.keep_time()
        del self._timing[game, match]


def new_header(order: wire.Create | wire.Seek, words: str) -> Header:
    """The same words always give the same id."""
    if order.game not in REFEREES:
        raise RefusedError("no_such_game", verbatim(f"The games are {' and '.join(REFEREES)}."))
    clock = Room.open(REFEREES[order.game], order.rules, 0, order.clock).control
    digest = hashlib.sha256(f"match {words}".encode()).digest()
    match = b32encode(digest).decode().lower()[:_ID_LENGTH]
    return Header(match, order.game, order.rules, secrets.randbits(30), clock)
