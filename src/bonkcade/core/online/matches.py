"""Carries out online commands: the match that this page is in, and any search for one."""

from contextlib import suppress
from dataclasses import replace

from bonkcade.core.arcade import trophies
from bonkcade.core.board import history
from bonkcade.core.board.mode import Context
from bonkcade.core.board.session import Handler
from bonkcade.core.board.table import Events
from bonkcade.core.codec import Message
from bonkcade.core.online import listing, messages, wire
from bonkcade.core.online.client import MatchClient, Told
from bonkcade.core.online.messages import CreateMatch, JoinMatch, MatchLink, OnlineView
from bonkcade.core.online.mode import Match
from bonkcade.core.online.present import bubble, nudges, present_match, tab_title, ways_on
from bonkcade.core.online.room import Room
from bonkcade.core.online.secret import random_word
from bonkcade.core.online.seeker import Search, Seeker, keep_search, kept_search
from bonkcade.core.screen import Button
from bonkcade.core.session import Notice, Refusal, RefusedError, Status, StorageChanged, Tone
from bonkcade.core.text import Text, _

_ANOTHER_MATCH = CreateMatch | JoinMatch | messages.SeekMatch


class Matches(Handler):
    def __init__(self, context: Context, invited_to: str | None) -> None:
        self._context, self._stack = context, context.stack
        self._game, self._store = context.game, context.store
        self._seeker: Seeker | None = None
        self._sent_away: Text | None = None  # Why the server ended the last match for this page.
        self._socket_id = 0
        self._last_kept: object = None
        if invited_to:
            self._enter(invited_to)
        elif search := kept_search(self._store):
            keep_search(self._store, None)
            with suppress(RefusedError):  # Its terms are no longer on offer.
                self._seek(search)

    @property
    def online(self) -> Match | None:
        return self._stack.find(Match)

    def handle(self, command: Message) -> Events | None:
        if not isinstance(command, messages.OnlineCommand):
            return None
        online, talker, referee = self.online, self._talker, self._game.referee
        if isinstance(command, _ANOTHER_MATCH) and self._is_against_the_clock:
            raise RefusedError("clock_running", _("This game is on the clock. Finish it first."))
        match command:
            case CreateMatch(rules, clock):
                self._enter(replace(command, clock=Room.open(referee, rules, 0, clock).control))
            case JoinMatch(match):
                self._enter(match)
            case messages.SeekMatch(rules, clock):
                self._seek(Search(rules, clock, random_word()))
            case messages.LeaveMatch():
                self._switch(None, None)
            case messages.SendAct(act) if online:
                online.client.act(act.value)
            case messages.SendReaction(reaction) if online:
                online.client.say(wire.React(reaction))
            case messages.SocketChanged(is_open) if talker:
                talker.socket_changed(is_open)
            case messages.Pulse(hidden) if talker:
                talker.pulse(hidden)
            case messages.Heard(text) if online:
                return self._follow(online, online.client.room, online.client.hear(text))
            case messages.Heard(text) if self._seeker:
                return self._hear_seeking(self._seeker, text)
        return []

    def hear(self, change: StorageChanged) -> Events:
        if not (online := self.online):
            return []
        return self._follow(online, online.client.room, online.client.hear_other_tab(change.key))

    def settle(self, events: Events) -> Events:
        if self.online:
            self.online.client.show_look()
        outbox = self._talker.take_outbox() if self._talker else []
        return [*events, *self._keep_if_over(), *outbox]

    def view(self) -> OnlineView:
        if self.online:
            client = self.online.client
            match, (rematch, new_opponent) = present_match(client), ways_on(client)
            return OnlineView(
                match,
                rematch=rematch,
                new_opponent=new_opponent,
                friend_title=_("This match")
                if match.id and not match.inviting
                else messages.PLAY_A_FRIEND,
                tab_title=tab_title(client),
                socket_id=self._socket_id,
            )
        last = listing.last_match(self._store)
        view = OnlineView(
            problem=self._sent_away,
            last_match=Button(_("Back to your last match"), JoinMatch(last)) if last else None,
            other_matches=tuple(
                MatchLink(each.opponent or _("Nobody has joined"), each.terms, JoinMatch(each.id))
                for each in listing.unfinished(self._store)
                if each.id != last
            ),
        )
        if not self._seeker:
            return view
        return replace(
            view,
            seeking=self._seeker.view(self._game.referee.variants),
            quick_match=_("Looking for a match…"),
            tab_title=_("Looking for a match"),
            socket_id=self._socket_id,
        )

    def _keep_if_over(self) -> Events:
        """In the player's history, with any trophies."""
        match = self.online
        if not match or match.table.state is self._last_kept:
            return []
        viewer = match.viewer()
        if viewer.status is not Status.GAME_OVER or not viewer.seated:
            return []
        self._last_kept = match.table.state
        if (game := match.as_past()).sheet.tag("Result"):
            history.keep(self._store, self._context.owner, game, self._context.device.now())
        news = trophies.award(self._store, match.feats())
        return [Notice(news, Tone.GOOD)] if news else []

    @property
    def _is_against_the_clock(self) -> bool:
        client = self.online.client if self.online and self.online.must_finish else None
        if not (client and client.room and client.both_seated and client.seat is not None):
            return False
        return client.room.control is not None and not client.room.control.is_slow

    @property
    def _talker(self) -> MatchClient | Seeker | None:
        return self.online.client if self.online else self._seeker

    def _enter(self, match: str | CreateMatch) -> MatchClient:
        client = MatchClient(self._game.referee, self._store, self._context.device.now, match)
        self._switch(Match(self._context, client), None)
        return client

    def _seek(self, search: Search) -> None:
        referee = self._game.referee
        clock = Room.open(referee, search.rules, 0, search.clock).control
        self._switch(None, Seeker(referee.game, self._store, replace(search, clock=clock)))

    def _switch(self, online: Match | None, seeker: Seeker | None, why: Text | None = None) -> None:
        self._stack.remove(self.online)
        if online:
            self._stack.uncover()
            self._stack.push(online)
        self._seeker, self._sent_away = seeker, why
        keep_search(self._store, seeker.search if seeker else None)
        self._socket_id += 1

    def _hear_seeking(self, seeker: Seeker, text: str) -> Events:
        match seeker.hear(text):
            case wire.Goodbye(refusal):
                self._switch(None, None, refusal.sentence)
            case wire.Welcome(match):
                self._enter(match).take_over_socket(text)
                self._socket_id -= 1  # The server has put this very socket in the match.
                return [messages.Bubble("🥊", _("Opponent found!"))]
        return []

    def _follow(self, online: Match, before: Room | None, told: Told) -> Events:
        """The client has heard something. `before` is the room that it had."""
        client = online.client
        if isinstance(told, wire.Goodbye):
            self._switch(None, None, told.refusal.sentence)
            return []
        if isinstance(told, wire.Reacted) and client.room:
            return [bubble(client.room, told)]
        if online.must_finish:  # Such as a rematch, which ends the review of the last game.
            self._stack.uncover()
        events = online.catch_up()
        if isinstance(told, Refusal):
            events += online.explain(told, None)
        return (events if online.is_shown else []) + nudges(before, client)
