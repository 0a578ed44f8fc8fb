"""A match that someone is connected to on this process. Nothing is announced until it is stored."""

import asyncio
from contextlib import suppress

from bonkcade.core.online import wire
from bonkcade.core.online.acts import OVER, Deed
from bonkcade.core.online.room import Room
from bonkcade.core.online.secret import random_word
from bonkcade.core.referee import PLAYTIME
from bonkcade.core.session import RefusedError
from bonkcade.server.online import match_store, timekeeping
from bonkcade.server.online.client import Client
from bonkcade.server.online.database import log
from bonkcade.server.online.match_store import Addition, Attendance, Header, Sitter
from bonkcade.server.online.players import holder_of
from bonkcade.server.online.seating import HEARTBEAT_SECONDS, Seating
from bonkcade.server.online.uptime import MOST_LAG_MS
from bonkcade.server.online.venue import Venue

_ENTRIES_A_SLICE = 20
_PULSE_TRUSTED_MS = 1500
_NEWER_DEEDS = (Deed.ABORT, Deed.ASK_TAKEBACK)
# Without these, the rules bring every game to an end.
_PROLONGING = (Deed.REMATCH, Deed.ASK_TAKEBACK)


class LiveMatch:
    def __init__(self, venue: Venue, header: Header, room: Room) -> None:
        self._venue, self._run, self.header, self.room = venue, venue.database.run, header, room
        self._notice = f"{venue.process} {header.id}"
        self._lock = asyncio.Lock()
        self._log: list[wire.Entry] = []
        self._ids: set[tuple[int | None, str]] = set()
        self._seating = Seating(venue)
        self._present: list[bool] = []  # These two are as last announced.
        self._playtimes = 0
        self._played_seconds = 0
        self.clients: set[Client] = set()

    @property
    def seats_here(self) -> set[int]:
        return {client.seat for client in self.clients if client.seat is not None}

    @property
    def is_owed(self) -> bool:
        """A pause or a flag."""
        return bool(timekeeping.owed(self.room.clocks, self._venue.uptime, self._venue.now_ms()))

    async def admit(
        self, client: Client, hello: wire.Hello, site: str | None, local_only: bool
    ) -> None:
        header, venue, asker = self.header, self._venue, client.asker
        arriving = [
            Sitter(holder_of(header.id, secret), True, venue.clock(), player, hello.protocol)
            for secret, player in zip(asker.secrets, asker.players, strict=True)
        ]
        async with self._lock:
            client.seat = await self._run(
                match_store.arrive, header.id, arriving, hello.seat, self._notice
            )
            await self._catch_up()
            if header.clock:
                await venue.uptime.catch_up(venue.now_ms() - _PULSE_TRUSTED_MS)
                await self._pay_what_is_owed()
            watching = sum(each.seat is None for each in self.clients)
            if client.seat is None and watching >= venue.limits.spectators:
                raise RefusedError(
                    "match_full", "This match has all the spectators that it can hold."
                )
            # A page that is ahead, as after a restore, is sent everything.
            since = hello.revision if 0 <= hello.revision <= len(self._log) else 0
            self.clients.add(client)
            place = client.seat, site, local_only
            client.tell(wire.Welcome(header.id, header.rules, header.seed, *place, header.clock))
            if not self._announce_company():
                client.tell(self.company())
            client.tell(self._news(since, self._log[since:]))

    async def dismiss(self, client: Client) -> None:
        self.clients.discard(client)
        async with self._lock:
            if (seat := client.seat) is None or seat in self.seats_here:
                return
            self._seating.leave(seat)
            self._announce_company()
            with suppress(RefusedError):  # Its heartbeats stop, which says the same.
                held, now = [(self.header.id, seat)], self._venue.clock()
                await self._run(match_store.mark, held, False, now, self._notice)

    async def act(self, seat: int, command: wire.Act) -> None:
        """Returns once it is stored, now or earlier. Raises `RefusedError`."""
        now = self._venue.now_ms()
        async with self._lock:
            # Another process may know more, so only an up-to-date match refuses, or takes a claim.
            up_to_date = command.act == Deed.CLAIM_WIN and await self._catch_up()
            while (seat, command.id) not in self._ids:
                await self._log_playtime()
                entry = await self._timed(seat, command, now)
                try:
                    room = self._judge(command, entry)
                except RefusedError:
                    if up_to_date:
                        raise
                else:
                    if await self._store(entry, room):
                        return
                up_to_date = await self._catch_up()

    async def keep_time(self) -> None:
        async with self._lock:
            await self._catch_up()
            await self._pay_what_is_owed()

    async def react(self, seat: int, reaction: wire.Reaction) -> None:
        self.tell_all(wire.Reacted(seat, reaction))
        await self._run(match_store.notify, f"{self._notice} {seat} {reaction}")

    async def refresh(self) -> None:
        async with self._lock:
            await self._catch_up()
            self._announce_company()

    async def take_in(self, since: int, stored: list[wire.Entry]) -> None:
        """What another process has stored. Some of it may be known by now."""
        async with self._lock:
            if len(self._log) >= since:
                await self._fold(stored[len(self._log) - since :])

    def beat(self, read: Attendance | None) -> bool:
        """Says whether the players have earned their playtime."""
        if read:
            self._seating.learn(read)
        self._announce_company()
        period = self.room.referee.variants[self.room.rules].playtime_seconds
        # With the players on two processes, the first seat's keeps the time.
        if (
            period
            and self._present == [True, True]
            and 0 in self.seats_here
            and not self.room.is_over
        ):
            self._played_seconds = (self._played_seconds + HEARTBEAT_SECONDS) % period
            return self._played_seconds == 0
        return False

    async def reward_playtime(self) -> None:
        """It is counted beside the log, which waiting mustn't grow."""
        earned = max(self._seating.playtimes, self.room.playtimes) + 1
        with suppress(RefusedError):
            await self._run(match_store.note_playtimes, self.header.id, earned, self._notice)
            self._seating.playtimes = max(self._seating.playtimes, earned)
            self._announce_company()

    def answer_ping(self, client: Client, ping: wire.Ping) -> None:
        if ping.sent is not None:
            client.tell(wire.Time(ping.sent, self._venue.now_ms()))
        client.tell(self.company())

    def company(self) -> wire.Company:
        return self._seating.company(self.seats_here)

    def tell_all(self, message: wire.ToPage) -> None:
        text = wire.to_text(message)
        for client in self.clients:
            client.tell(text)

    async def _timed(self, seat: int, command: wire.Act, now: int) -> wire.Entry:
        """Any pause or flag that came before the act is stored first."""
        if not (clocks := self.room.clocks):
            return wire.Entry(command.id, seat, command.act)
        lag = timekeeping.lag_of(clocks, command, now)
        if clocks.deadline is not None:
            late = now - lag > clocks.deadline
            await self._venue.uptime.catch_up(now if late else now - _PULSE_TRUSTED_MS)
            await self._pay_what_is_owed(now, lag if seat == self.room.to_move else MOST_LAG_MS)
        return wire.Entry(command.id, seat, command.act, now, lag)

    async def _pay_what_is_owed(self, now: int | None = None, lag: int = MOST_LAG_MS) -> None:
        venue = self._venue
        while entry := timekeeping.owed(self.room.clocks, venue.uptime, now or venue.now_ms(), lag):
            if not await self._log_playtime():
                await self._store_own(entry)

    async def _log_playtime(self) -> bool:
        """All that has been earned since the last entry goes in as one. Says if there was any."""
        periods = self._seating.playtimes - self.room.playtimes
        if periods <= 0 or self.room.is_over:
            return False
        act = PLAYTIME if periods == 1 else f"{PLAYTIME} {periods}"
        at = self._venue.now_ms() if self.header.clock else None
        await self._store_own(wire.Entry(random_word(), None, act, at))
        return True

    async def _store_own(self, entry: wire.Entry) -> None:
        if not await self._store(entry, self.room.after(None, entry.act, entry.at)):
            await self._catch_up()

    def _judge(self, command: wire.Act, entry: wire.Entry) -> Room:
        limits, sitters, control = self._venue.limits, self._seating.sitters, self.room.control
        if len(sitters) < 2:
            raise RefusedError("alone", "The second seat is still empty.")
        if command.act in _PROLONGING and self._players_acts() >= limits.acts_a_match:
            text = "This match is too long for a takeback or a rematch. Start another after it."
            raise RefusedError("match_too_long", text)
        self.room.check_fresh(command.act, command.revision)
        other = 1 - (entry.seat or 0)
        if command.act == Deed.CLAIM_WIN:
            if self.room.may_wander(other, entry.at or 0):
                raise RefusedError("too_soon", "In a slow game, only the clock can end it.")
            if (self._seating.away(other, self.seats_here) or 0) < limits.claim_seconds:
                raise RefusedError("too_soon", "Your friend hasn't been gone for long enough.")
        if command.act in _NEWER_DEEDS and not (control or sitters[other].protocol):
            raise RefusedError(
                "older_page", "Your friend's page is too old for that. They can reload."
            )
        return self.room.after(entry.seat, entry.act, entry.at, entry.lag)

    def _players_acts(self) -> int:
        return sum(entry.seat is not None for entry in self._log)

    async def _store(self, entry: wire.Entry, room: Room) -> bool:
        turn, deadline = room.to_move, room.clocks.deadline if room.clocks else None
        standing = OVER if turn is None else turn, deadline
        stored = await self._venue.journal.append(
            Addition(self.header.id, room.revision, entry, *standing)
        )
        if stored:
            self._announce([entry], room)
        return stored

    async def _catch_up(self) -> bool:
        """Takes in whatever the database has that this process hasn't."""
        later, found = await self._run(match_store.read_since, self.header.id, len(self._log))
        if not found:
            gone = RefusedError("no_such_match", "That match has expired, or has been closed.")
            for client in self.clients:
                client.send_away(gone)
            raise gone
        self._seating.sitters = found.sitters
        self._seating.learn(found)
        await self._fold(later)
        return True

    async def _fold(self, later: list[wire.Entry]) -> None:
        room = self.room
        for count, entry in enumerate(later, 1):
            room = room.after(entry.seat, entry.act, entry.at, entry.lag)
            if count % _ENTRIES_A_SLICE == 0:
                await asyncio.sleep(0)
        if later:
            self._announce(later, room)

    def _news(self, since: int, entries: list[wire.Entry]) -> wire.News:
        return wire.News(since, tuple(entries), self._venue.now_ms() if self.header.clock else None)

    def _announce(self, stored: list[wire.Entry], room: Room) -> None:
        if room.is_over and not self.room.is_over and self.clients:
            log.info("A game ended at play %d", len(room.plays))
        self.tell_all(self._news(len(self._log), stored))
        self.room = room
        self._log += stored
        self._ids.update((entry.seat, entry.id) for entry in stored)

    def _announce_company(self) -> bool:
        """Says whether there was any change to announce."""
        before, seating = (self._present, self._playtimes), self._seating
        self._present, self._playtimes = seating.presence(self.seats_here), seating.playtimes
        if changed := before != (self._present, self._playtimes):
            self.tell_all(self.company())
        return changed
