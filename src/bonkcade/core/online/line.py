"""A page's end of one match. It keeps each command until it is answered, across reloads too."""

from contextlib import suppress
from dataclasses import dataclass, replace

from bonkcade.core.codec import DecodeError
from bonkcade.core.online import wire
from bonkcade.core.online.messages import Redial, Say
from bonkcade.core.online.room import PLAY, Arena, Room
from bonkcade.core.online.secret import ONLINE_KEYS, own_secret, random_word
from bonkcade.core.saves import SaveFormat
from bonkcade.core.session import Refusal, RefusedError
from bonkcade.core.shelf import Shelf

PULSES_BETWEEN_PINGS = 3
PULSES_TO_GIVE_UP = 4  # With no word since something was asked.

_UNSTAMPED = -1


@dataclass(frozen=True, slots=True)
class _Unsent:
    """Version 1. Only the first has been given its revision."""

    acts: tuple[wire.Act, ...]


_UNSENT = SaveFormat("online-unsent", 1, _Unsent)


class Line:
    def __init__(self, arena: Arena, shelf: Shelf, match: str | None, rules: str = "") -> None:
        """With no `match`, it makes one with these rules."""
        self._arena, self._shelf, self._rules, self._nonce = arena, shelf, rules, random_word()
        self._secret = own_secret(shelf)
        self._outbox: list[Say | Redial] = []
        self._socket_open = self._asked = False
        self._silence = 0  # In pulses.
        self.match = match
        self.connected = False
        self.welcome: wire.Welcome | None = None
        self.company = wire.Company((), 0)
        self.room: Room | None = None  # As the server has stored it.
        stored = shelf.load(self._key, _UNSENT.read) if match else None
        self.unsent = stored.acts if stored else ()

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
        if len(self.company.away) < 2:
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
            self._silence *= self._asked
            self._asked = True

    def socket_changed(self, is_open: bool) -> None:
        self._socket_open, self.connected, self._asked = is_open, False, False
        if self.match is None:
            self.say(wire.Create(self._arena.game, self._rules, self._secret, self._nonce))
        else:
            revision = self.room.revision if self.room else 0
            self.say(wire.Hello(self._arena.game, self.match, self._secret, revision))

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
            case wire.News():
                self._read(message)
            case wire.Company():
                self.company = message
            case wire.Answer(act_id, refusal):
                return self._answered(act_id, refusal)
            case wire.Goodbye(refusal) if refusal.reason in wire.TRY_AGAIN:
                pass
            case wire.Goodbye(refusal) if refusal.reason == "server_full" and self.room:
                pass
            case _:
                return message
        return None

    def _read(self, news: wire.News) -> None:
        """News from revision 0 starts afresh, as after the server's database is restored."""
        room = self.room
        if news.since == 0 and self.welcome:
            room = Room.open(self._arena, self.welcome.rules, self.welcome.seed)
        if not room or news.since != room.revision:
            return self._redial()
        for entry in news.entries:
            room = room.after(entry.seat, entry.act)
        resumed, self.room, self.connected = not self.connected, room, True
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
        self._shelf.put(self._key, _UNSENT.write(_Unsent(unsent)) if unsent else None)
        if unsent and resend and self.connected:
            self.say(unsent[0])

    def _redial(self) -> None:
        self.socket_changed(False)
        self._outbox.append(Redial())

    @property
    def _key(self) -> str:
        return f"{ONLINE_KEYS}unsent/{self.match}"
