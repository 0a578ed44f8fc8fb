"""Carries out online commands: the match that this page is in, and any search for one."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from bonkcade.core.board.game import BoardGame
from bonkcade.core.board.no_match import AnotherMatch, NoMatch
from bonkcade.core.online import messages, wire
from bonkcade.core.online.client import MatchClient, Told
from bonkcade.core.online.messages import OnlineView
from bonkcade.core.online.mode import Online
from bonkcade.core.online.present import bubble, nudges, present_match
from bonkcade.core.online.room import Room
from bonkcade.core.online.secret import all_secrets, random_word
from bonkcade.core.online.seeker import Seeker
from bonkcade.core.session import Device, Refusal, RefusedError, StorageChanged
from bonkcade.core.store import SaveStore


class Matches(NoMatch):
    def __init__(
        self,
        game: BoardGame[Any],
        device: Device,
        store: SaveStore,
        shown: Callable[[], object],
        uncover: Callable[[], None],
    ) -> None:
        """`shown` gives the mode on show, and `uncover` ends any review or exercise."""
        super().__init__(game, store)
        self._device, self._shown, self._uncover = device, shown, uncover
        self._seeker: Seeker | None = None
        self._sent_away: str | None = None  # Why the server ended the last match for this page.
        self._dials = 0  # Each match or search has a socket of its own.

    @property
    def match(self) -> str | None:
        return self.online.client.match if self.online else None

    @property
    def is_on(self) -> bool:
        room = self.online.client.room if self.online else None
        return self.online is not None and not (room and room.is_over)

    def connect(self, match: str | None, order: messages.CreateMatch | None = None) -> None:
        """With no `match`, it makes the one that is ordered."""
        terms = (order.rules, order.clock, order.player) if order else ()
        client = MatchClient(self._game.referee, self._store, self._device.now, match, *terms)
        self._switch(Online(self._game, self._device, client), None)

    def handle(self, command: messages.OnlineCommand) -> list[Any]:
        online, talker = self.online, self._talker
        if isinstance(command, AnotherMatch) and self._is_against_the_clock:
            raise RefusedError("clock_running", "This game is on the clock. Finish it first.")
        match command:
            case messages.CreateMatch():
                self.connect(None, command)
                self._uncover()
            case messages.JoinMatch(match):
                self.connect(match)
                self._uncover()
            case messages.SeekMatch(rules, clock):
                secret, others = wire.split(all_secrets(self._store))
                terms = clock and clock.checked(), random_word()
                seek = wire.Seek(self._game.referee.game, rules, secret, *terms, others)
                self._switch(None, Seeker(seek))
            case messages.LeaveMatch():
                self._switch(None, None)
            case messages.DoDeed(deed) if online:
                online.client.act(deed.value)
            case messages.SendReaction(reaction) if online:
                online.client.say(wire.React(reaction))
            case messages.SocketChanged(is_open) if talker:
                talker.socket_changed(is_open)
            case messages.Pulse() if talker:
                talker.pulse()
            case messages.Heard(text) if online:
                return self._follow(online, online.client.room, online.client.hear(text))
            case messages.Heard(text) if self._seeker:
                return self._hear_seeking(self._seeker, text)
        return []

    def hear(self, change: StorageChanged) -> list[Any]:
        if not (online := self.online):
            return []
        return self._follow(online, online.client.room, online.client.hear_other_tab(change.key))

    def view(self) -> OnlineView:
        return replace(
            super().view(),
            problem=self._sent_away,
            match=present_match(self.online.client) if self.online else None,
            seeking=self._seeker.view() if self._seeker else None,
            dials=self._dials,
        )

    def take_outbox(self) -> list[Any]:
        return self._talker.take_outbox() if self._talker else []

    @property
    def _is_against_the_clock(self) -> bool:
        client = self.online.client if self.online and self.is_on else None
        if not (client and client.room and client.both_seated and client.seat is not None):
            return False
        return client.room.control is not None and not client.room.control.is_slow

    @property
    def _talker(self) -> MatchClient | Seeker | None:
        return self.online.client if self.online else self._seeker

    def _switch(self, online: Online | None, seeker: Seeker | None, why: str | None = None) -> None:
        if self.online and not online:
            self._uncover()
        self.online, self._seeker, self._sent_away = online, seeker, why
        self._dials += 1

    def _hear_seeking(self, seeker: Seeker, text: str) -> list[Any]:
        match seeker.hear(text):
            case wire.Goodbye(refusal):
                self._switch(None, None, refusal.text)
            case wire.Welcome(match):
                self.connect(match)
                self._dials -= 1  # The server has put this very socket in the match.
                self._uncover()
                assert self.online
                self.online.client.take_over_socket(text)
                return [messages.Bubble("🥊", "Opponent found!")]
        return []

    def _follow(self, online: Online, before: Room | None, told: Told) -> list[Any]:
        """The client has heard something. `before` is the room that it had."""
        client = online.client
        if isinstance(told, wire.Goodbye):
            self._switch(None, None, told.refusal.text)
            return []
        if isinstance(told, wire.Reacted) and client.room:
            return [bubble(client.room, told)]
        if self.is_on:  # Such as a rematch, which ends the review of the last game.
            self._uncover()
        events = online.catch_up()
        if isinstance(told, Refusal):
            events += online.scold(told, None)
        return (events if online is self._shown() else []) + nudges(before, client)
