"""A page's end of one match. It keeps each command until it is answered, across reloads too."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from bonkcade.core.board.clocks import TimeControl
from bonkcade.core.board.referee import Referee
from bonkcade.core.codec import DecodeError
from bonkcade.core.online import listing, saves, wire
from bonkcade.core.online.acts import PLAY
from bonkcade.core.online.connection import PULSES_TO_GIVE_UP, Connection
from bonkcade.core.online.room import Room, terms_of
from bonkcade.core.online.secret import own_secret, random_word
from bonkcade.core.session import Refusal, RefusedError
from bonkcade.core.store import SaveStore

__all__ = ["PULSES_BETWEEN_PINGS", "PULSES_TO_GIVE_UP", "MatchClient"]

PULSES_BETWEEN_PINGS = 3

_UNSTAMPED = -1


class MatchClient(Connection):
    def __init__(
        self,
        referee: Referee[Any],
        store: SaveStore,
        now: Callable[[], int],
        match: str | None,
        rules: str = "",
        clock: TimeControl | None = None,
        seat: int | None = None,
    ) -> None:
        """With no `match`, it makes one on these terms."""
        super().__init__()
        self._clock, self._wanted_seat = clock and clock.checked(), seat
        self._server_ahead_ms = 0
        self._referee, self._store, self._now = referee, store, now
        self._rules, self._nonce, self._secret = rules, random_word(), own_secret(store)
        self._entries: tuple[wire.Entry, ...] = ()
        self._confirmed = False  # The room came from the server, and not from storage.
        self.match = match and match.strip(" .,)/").lower()[:40]
        self.connected = False
        self.welcome: wire.Welcome | None = None
        self.company = wire.Company((), 0)
        self.room: Room | None = None  # As the server has stored it.
        self.game_seen_at = now()  # When this device first saw the room's present game.
        self.unsent = saves.unsent_acts(store, self.match) if self.match else ()
        if self.match and (found := saves.last_seen(store, referee, self.match)):
            seen, self.room = found
            self.welcome, self.game_seen_at = seen.welcome, seen.game_seen_at
            self.company = wire.Company((None,) * seen.seats_taken, 0, seen.personas)
            self._server_ahead_ms = seen.server_ahead_ms or 0

    @property
    def blank_room(self) -> Room:
        """To show until the real one is known."""
        choices = self._referee.rules
        return Room.open(
            self._referee, self._rules if self._rules in choices else next(iter(choices)), 0
        )

    @property
    def both_seated(self) -> bool:
        return len(self.company.away) == 2

    @property
    def seat(self) -> int | None:
        return self.welcome.seat if self.welcome else None

    @property
    def hoped(self) -> Room | None:
        """The room with any unsent moves made, so that play feels instant. Deeds wait for news."""
        if not (room := self.room) or self.seat is None:
            return room
        with suppress(RefusedError):
            for each in self.unsent:
                if each.act.startswith(PLAY):
                    if each.revision != _UNSTAMPED:
                        room.check_fresh(each.act, each.revision)
                    at = room.clocks.since + (each.thought or 0) if room.clocks else None
                    room = room.after(self.seat, each.act, at)
        return room

    def now(self) -> int:
        """The server's time, as well as this device can tell."""
        return self._now() + self._server_ahead_ms

    def persona(self, seat: int) -> wire.Persona:
        personas = self.company.personas or ()
        return personas[seat] if len(personas) == 2 else wire.Persona("", "")

    def seated(self) -> tuple[Room, int]:
        """Refuses anyone who can't act."""
        room = self.hoped
        if room is None:
            raise RefusedError("connecting", "Still connecting to the match.")
        if self.seat is None:
            raise RefusedError("spectator", "Both seats are taken, so you are watching.")
        if not self.both_seated:
            raise RefusedError("alone", "Send your friend the link first.")
        return room, self.seat

    def act(self, act: str) -> None:
        room, seat = self.seated()
        room.after(seat, act)
        thought = max(self.now() - room.clocks.since, 0) if room.clocks else None
        if act.startswith(PLAY) or act not in (each.act for each in self.unsent):
            self._keep((*self.unsent, wire.Act(random_word(), _UNSTAMPED, act, thought)))

    def socket_changed(self, is_open: bool) -> None:
        super().socket_changed(is_open)
        self.connected, game = False, self._referee.game
        if self.match is None:
            terms = self._clock, self._wanted_seat, wire.PROTOCOL
            self.say(wire.Create(game, self._rules, self._secret, self._nonce, *terms))
        else:
            self.say(wire.Hello(game, self.match, self._secret, len(self._entries), wire.PROTOCOL))

    def take_over_socket(self, welcome: str) -> None:
        """It is open, and the server has just said this on it."""
        self._socket_open = True
        self.hear(welcome)

    def hear(self, text: str) -> wire.Reacted | wire.Goodbye | Refusal | None:
        """Gives whatever a person should be told."""
        self.heard()
        try:
            message: wire.ToPage = wire.from_text(wire.ToPage, text)
            return self._take(message)
        except (DecodeError, RefusedError):
            return wire.OUTDATED

    def _keep_talking(self) -> None:
        if self.connected and self.unsent:
            self.say(self.unsent[0])
        elif self.connected and (self._silence >= PULSES_BETWEEN_PINGS or self.company.anyone_away):
            self.say(wire.Ping())

    def _take(self, message: wire.ToPage) -> wire.Reacted | wire.Goodbye | Refusal | None:
        match message:
            case wire.Welcome():
                self.welcome, self.match = message, message.match
                if message.seat is not None:
                    listing.note_last(self._store, message.match)
            case wire.News():
                self._read(message)
            case wire.Company():
                self.company = message
                self._remember()
            case wire.Answer(act_id, refusal):
                return self._answered(act_id, refusal)
            case wire.Goodbye(refusal) if refusal.reason in wire.TRY_AGAIN:
                self.trouble = refusal.text
            case wire.Goodbye(refusal) if refusal.reason == "server_full" and self.room:
                self.trouble = refusal.text
            case wire.Waiting():
                pass
            case wire.Goodbye(refusal) if refusal.reason == "no_such_match" and self.match:
                saves.forget(self._store, self.match)
                return message
            case _:
                return message
        return None

    def _read(self, news: wire.News) -> None:
        """News from revision 0 starts afresh, as after the server's database is restored."""
        room = self.room if self._confirmed else None
        if news.since == 0 and self.welcome:
            room = Room.open(
                self._referee, self.welcome.rules, self.welcome.seed, self.welcome.clock
            )
        if not room or news.since != room.revision:
            return self._redial()
        for entry in news.entries:
            room = room.after(entry.seat, entry.act, entry.at, entry.lag)
        if news.now is not None:
            self._server_ahead_ms = news.now - self._now()
        if self.room and self.room.rematches != room.rematches:
            self.game_seen_at = self._now()
        self._entries = self._entries[: news.since] + news.entries
        resumed, self.room = not self.connected, room
        self.connected = self._confirmed = True
        self.trouble = None
        self._remember()
        stored = {entry.id for entry in news.entries}
        self._keep(tuple(each for each in self.unsent if each.id not in stored), resend=resumed)
        return None

    def _answered(self, act_id: str | None, refusal: Refusal | None) -> Refusal | None:
        if act_id is None:
            return refusal
        if not self.unsent or self.unsent[0].id != act_id:
            return None
        if refusal and refusal.reason in wire.TRY_AGAIN:
            return None
        self._keep(() if refusal else self.unsent[1:])  # Later commands rested on a refused one.
        return refusal

    def _keep(self, unsent: tuple[wire.Act, ...], resend: bool = False) -> None:
        """One command is on the wire at a time."""
        if unsent and self.room and unsent[0].revision == _UNSTAMPED:
            unsent, resend = (replace(unsent[0], revision=self.room.revision), *unsent[1:]), True
        self.unsent = unsent
        if self.match:
            saves.keep_unsent(self._store, self.match, unsent)
        if unsent and resend and self.connected:
            self.say(unsent[0])

    def _remember(self) -> None:
        welcome, room, company = self.welcome, self.room, self.company
        if not (self._confirmed and welcome and room):
            return
        extras = self.game_seen_at, company.personas, self._server_ahead_ms
        saves.remember(
            self._store, saves.SeenMatch(welcome, self._entries, len(company.away), *extras)
        )
        seat, turn, listed = welcome.seat, room.to_move, None
        if seat is not None and turn is not None:
            opponent = (
                (self.persona(1 - seat).name or "Your opponent") if self.both_seated else None
            )
            terms = terms_of(room.rules, room.control)
            listed = listing.ListedMatch(welcome.match, seat, opponent, terms, turn)
        listing.note(self._store, welcome.match, listed)
