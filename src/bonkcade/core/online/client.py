"""A page's end of one match. It keeps each command until it is answered, across reloads too."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from bonkcade.core.board.referee import Referee
from bonkcade.core.codec import DecodeError
from bonkcade.core.online import saves, wire
from bonkcade.core.online.messages import Redial, Say
from bonkcade.core.online.room import PLAY, Room
from bonkcade.core.online.secret import own_secret, random_word
from bonkcade.core.session import Refusal, RefusedError
from bonkcade.core.store import SaveStore

PULSES_BETWEEN_PINGS = 3
PULSES_TO_GIVE_UP = 4  # With no word since something was asked.

_UNSTAMPED = -1


class MatchClient:
    def __init__(
        self,
        referee: Referee[Any],
        store: SaveStore,
        now: Callable[[], int],
        match: str | None,
        rules: str = "",
    ) -> None:
        """With no `match`, it makes one with these rules."""
        self._referee, self._store, self._now = referee, store, now
        self._rules, self._nonce, self._secret = rules, random_word(), own_secret(store)
        self._outbox: list[Say | Redial] = []
        self._socket_open = self._asked = False
        self._silence = 0  # In pulses.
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
            self.company = wire.Company((None,) * seen.seats_taken, 0)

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
                    room = room.after(self.seat, each.act)
        return room

    def take_outbox(self) -> list[Say | Redial]:
        outbox, self._outbox = self._outbox, []
        return outbox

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
        if act.startswith(PLAY) or act not in (each.act for each in self.unsent):
            self._keep((*self.unsent, wire.Act(random_word(), _UNSTAMPED, act)))

    def say(self, message: wire.ToServer) -> None:
        if self._socket_open:
            self._outbox.append(Say(wire.to_text(message)))
            if not self._asked:
                self._silence = 0
            self._asked = True

    def socket_changed(self, is_open: bool) -> None:
        self._socket_open, self.connected, self._asked = is_open, False, False
        if self.match is None:
            self.say(wire.Create(self._referee.game, self._rules, self._secret, self._nonce))
        else:
            revision = len(self._entries)
            self.say(wire.Hello(self._referee.game, self.match, self._secret, revision))

    def pulse(self) -> None:
        self._silence += 1
        if self._asked and self._silence >= PULSES_TO_GIVE_UP:
            self._redial()
        elif self.connected and self.unsent:
            self.say(self.unsent[0])
        elif self.connected and (self._silence >= PULSES_BETWEEN_PINGS or self.company.anyone_away):
            self.say(wire.Ping())

    def hear(self, text: str) -> wire.Reacted | wire.Goodbye | Refusal | None:
        """Gives whatever a person should be told."""
        self._asked, self._silence = False, 0
        try:
            message: wire.ToPage = wire.from_text(wire.ToPage, text)
            return self._take(message)
        except (DecodeError, RefusedError):
            advice = "This page and the server don't agree. Reload to get the newer version."
            return wire.Goodbye(Refusal("outdated", advice))

    def _take(self, message: wire.ToPage) -> wire.Reacted | wire.Goodbye | Refusal | None:
        match message:
            case wire.Welcome():
                self.welcome, self.match = message, message.match
                if message.seat is not None:
                    saves.note_seat(self._store, message.match)
            case wire.News():
                self._read(message)
            case wire.Company():
                self.company = message
                self._remember()
            case wire.Answer(act_id, refusal):
                return self._answered(act_id, refusal)
            case wire.Goodbye(refusal) if refusal.reason in wire.TRY_AGAIN:
                pass
            case wire.Goodbye(refusal) if refusal.reason == "server_full" and self.room:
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
            room = Room.open(self._referee, self.welcome.rules, self.welcome.seed)
        if not room or news.since != room.revision:
            return self._redial()
        for entry in news.entries:
            room = room.after(entry.seat, entry.act)
        if self.room and self.room.rematches != room.rematches:
            self.game_seen_at = self._now()
        self._entries = self._entries[: news.since] + news.entries
        resumed, self.room = not self.connected, room
        self.connected = self._confirmed = True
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

    def _redial(self) -> None:
        self.socket_changed(False)
        self._outbox.append(Redial())

    def _remember(self) -> None:
        if self._confirmed and self.welcome:
            seats = len(self.company.away)
            saves.remember(
                self._store, saves.SeenMatch(self.welcome, self._entries, seats, self.game_seen_at)
            )
