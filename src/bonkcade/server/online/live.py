"""A match that someone is connected to on this process. Nothing is announced until it is stored."""

import asyncio
import hashlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from bonkcade.core.online import wire
from bonkcade.core.online.room import PLAYTIME, Deed, Room
from bonkcade.core.online.secret import random_word
from bonkcade.core.session import RefusedError
from bonkcade.server.online import match_store
from bonkcade.server.online.client import Client
from bonkcade.server.online.database import Database, log
from bonkcade.server.online.limits import Limits
from bonkcade.server.online.match_store import Header, Sitter

HEARTBEAT_SECONDS = 5
_MISSED_HEARTBEATS = 4  # Then a player on another process counts as gone.
_ENTRIES_A_SLICE = 20


@dataclass
class Venue:
    """What all of a process's matches share."""

    database: Database
    limits: Limits
    clock: Callable[[], float]
    steady_since: float  # No absence counts from before this, as it may have been the server's.
    process: str = field(default_factory=random_word)


def holder_of(match: str, secret: str) -> str:
    return hashlib.sha256(f"seat {match} {secret}".encode()).hexdigest()


class LiveMatch:
    def __init__(self, venue: Venue, header: Header, room: Room) -> None:
        self._venue, self._run, self.header, self.room = venue, venue.database.run, header, room
        self._notice = f"{venue.process} {header.id}"
        self._lock = asyncio.Lock()
        self._log: list[wire.Entry] = []
        self._ids: set[tuple[int | None, str]] = set()
        self._sitters: list[Sitter] = []
        self._present: list[bool] = []  # As last announced.
        self._played_seconds = 0
        self.clients: set[Client] = set()

    @property
    def seats_here(self) -> set[int]:
        return {client.seat for client in self.clients if client.seat is not None}

    async def admit(
        self, client: Client, hello: wire.Hello, site: str | None, local_only: bool
    ) -> None:
        header, holder, now = (
            self.header,
            holder_of(self.header.id, hello.secret),
            self._venue.clock(),
        )
        async with self._lock:
            await self._catch_up()
            if len(self._sitters) == 1 and self._sitters[0].holder != holder:
                await self._run(match_store.sit, header.id, 1, holder, now)
                await self._catch_up()
            seats = (seat for seat, sitter in enumerate(self._sitters) if sitter.holder == holder)
            client.seat = next(seats, None)
            if client.seat is not None:
                await self._run(
                    match_store.mark, [(header.id, client.seat)], True, now, self._notice
                )
            elif sum(each.seat is None for each in self.clients) >= self._venue.limits.spectators:
                raise RefusedError(
                    "match_full", "This match has all the spectators that it can hold."
                )
            # A page that is ahead, as after a restore, is sent everything.
            since = hello.revision if 0 <= hello.revision <= len(self._log) else 0
            self.clients.add(client)
            client.tell(
                wire.Welcome(header.id, header.rules, header.seed, client.seat, site, local_only)
            )
            if not self._announce_company():
                client.tell(self.company())
            client.tell(wire.News(since, tuple(self._log[since:])))

    async def dismiss(self, client: Client) -> None:
        self.clients.discard(client)
        async with self._lock:
            if (seat := client.seat) is None or seat in self.seats_here:
                return
            now = self._venue.clock()
            self._sitters[seat] = Sitter(self._sitters[seat].holder, False, now)
            self._announce_company()
            with suppress(RefusedError):  # Its heartbeats stop, which says the same.
                await self._run(
                    match_store.mark, [(self.header.id, seat)], False, now, self._notice
                )

    async def act(self, seat: int | None, command: wire.Act) -> None:
        """Returns once it is stored, now or earlier. Raises `RefusedError`."""
        entry = wire.Entry(command.id, seat, command.act)
        async with self._lock:
            # Another process may know more, so only an up-to-date match refuses, or takes a claim.
            up_to_date = command.act == Deed.CLAIM_WIN and await self._catch_up()
            while (seat, command.id) not in self._ids:
                try:
                    room = self._judge(seat, command)
                except RefusedError:
                    if up_to_date:
                        raise
                else:
                    if await self._run(
                        match_store.append, self.header.id, room.revision, entry, self._notice
                    ):
                        return self._announce([entry], room)
                up_to_date = await self._catch_up()
        return None

    async def react(self, seat: int, reaction: wire.Reaction) -> None:
        self.tell_all(wire.Reacted(seat, reaction))
        await self._run(match_store.notify, f"{self._notice} {seat} {reaction}")

    async def refresh(self) -> None:
        async with self._lock:
            await self._catch_up()
            self._announce_company()

    async def beat(self, sitters: Sequence[Sitter] | None) -> None:
        """`sitters` is what the database said a moment ago. Someone may have left since."""
        for seat, read in enumerate(sitters or ()):
            if seat == len(self._sitters):
                self._sitters.append(read)
            elif read.seen > self._sitters[seat].seen:
                self._sitters[seat] = read
        self._announce_company()
        period = self.room.referee.playtime_seconds(self.room.rules)
        # With the players on two processes, the first seat's keeps the time.
        if (
            period
            and self._present == [True, True]
            and 0 in self.seats_here
            and not self.room.is_over
        ):
            self._played_seconds = (self._played_seconds + HEARTBEAT_SECONDS) % period
            if self._played_seconds == 0:
                with suppress(RefusedError):
                    await self.act(None, wire.Act(random_word(), self.room.revision, PLAYTIME))

    def company(self) -> wire.Company:
        return wire.Company(
            tuple(map(self._away, range(len(self._sitters)))), self._venue.limits.claim_seconds
        )

    def tell_all(self, message: wire.ToPage) -> None:
        text = wire.to_text(message)
        for client in self.clients:
            client.tell(text)

    def _judge(self, seat: int | None, command: wire.Act) -> Room:
        limits = self._venue.limits
        if len(self._sitters) < 2:
            raise RefusedError("alone", "The second seat is still empty.")
        if len(self._log) >= limits.acts_a_match:
            raise RefusedError("match_too_long", "This match has gone on too long. Start another.")
        self.room.check_fresh(command.act, command.revision)
        claims = seat is not None and command.act == Deed.CLAIM_WIN
        if claims and (self._away(1 - (seat or 0)) or 0) < limits.claim_seconds:
            raise RefusedError("too_soon", "Your friend hasn't been gone for long enough.")
        return self.room.after(seat, command.act)

    def _away(self, seat: int) -> int | None:
        venue, sitter = self._venue, self._sitters[seat]
        now = venue.clock()
        elsewhere = sitter.here and now - sitter.seen < _MISSED_HEARTBEATS * HEARTBEAT_SECONDS
        if seat in self.seats_here or elsewhere:
            return None
        return max(int(now - max(sitter.seen, venue.steady_since)), 0)

    async def _catch_up(self) -> bool:
        """Takes in whatever the database has that this process hasn't."""
        later, sitters = await self._run(match_store.read_since, self.header.id, len(self._log))
        if not sitters:
            raise RefusedError("no_such_match", "That match has expired.")
        room, self._sitters = self.room, sitters
        for count, entry in enumerate(later, 1):
            room = room.after(entry.seat, entry.act)
            if count % _ENTRIES_A_SLICE == 0:
                await asyncio.sleep(0)
        if later:
            self._announce(later, room)
        return True

    def _announce(self, stored: list[wire.Entry], room: Room) -> None:
        if room.is_over and not self.room.is_over and self.clients:
            log.info("Match %.6s: a game ended at play %d", self.header.id, len(room.plays))
        self.tell_all(wire.News(len(self._log), tuple(stored)))
        self.room = room
        self._log += stored
        self._ids.update((entry.seat, entry.id) for entry in stored)

    def _announce_company(self) -> bool:
        """Says whether there was any change to announce."""
        company = self.company()
        before, self._present = self._present, [seconds is None for seconds in company.away]
        if before != self._present:
            self.tell_all(company)
        return before != self._present
