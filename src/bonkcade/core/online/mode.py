"""An online match at the table, with the same taps and the same show as a game at home."""

from contextlib import suppress
from dataclasses import replace

from bonkcade.core.board.clocks import FLAG, ClocksView, clocks_view
from bonkcade.core.board.game import Change, Occasion, Play, Viewer
from bonkcade.core.board.honours import named
from bonkcade.core.board.log import GameLog, Seating
from bonkcade.core.board.messages import PlayCommand
from bonkcade.core.board.mode import Context, GameMode
from bonkcade.core.board.premoves import Premove
from bonkcade.core.board.scoresheet import Scoresheet
from bonkcade.core.board.session import Tap
from bonkcade.core.board.table import Events
from bonkcade.core.board.tallies import note_takes
from bonkcade.core.codec import Message
from bonkcade.core.online.acts import PLAY
from bonkcade.core.online.client import MatchClient
from bonkcade.core.online.personas import name_of
from bonkcade.core.online.room import Room
from bonkcade.core.referee import PLAYTIME, Call, Player
from bonkcade.core.rng import Rng
from bonkcade.core.session import Refusal, RefusedError, Status
from bonkcade.core.text import _

IN_A_MATCH = ("in_a_match", _("That has to wait until you leave the match."))


class Match(GameMode):
    """The table follows the client's room. Even this player's actions reach it that way."""

    lets_games_start = False
    _shown: Room
    _seating: Seating
    _premove: Premove

    def __init__(self, context: Context, client: MatchClient) -> None:
        super().__init__(context)
        self.client = client
        self._undrawn: list[Player | None] = []  # Who has acted since the page last drew.
        self._jump_to(client.predicted or client.blank_room)

    @property
    def match(self) -> str | None:
        return self.client.match

    @property
    def must_finish(self) -> bool:
        return not (self.client.room and self.client.room.is_over)

    def viewer(self) -> Viewer:
        client, blocked, waiting = self.client, None, None
        try:
            room, seat = client.seated()
            room.check_turn(seat)
        except RefusedError as error:
            blocked = error.refusal
        if not client.room:
            waiting = _("Connecting to the match…")
        elif not client.both_seated:
            waiting = _("Send your friend the link.")
        elif client.is_ending:
            waiting = _("Sending your move…")
        status = Status.GAME_OVER if self._shown.is_over else Status.PLAYING
        seated = client.seat is not None
        seats = [self._shown.player(player) for player in (0, 1)]
        players = [client.persona(seat) for seat in seats]
        return Viewer(
            status,
            self._shown.rules,
            self._seating,
            blocked,
            remote=True,
            seated=seated,
            waiting=waiting,
            names=(name_of(players[0]), name_of(players[1])),
            faces=(players[0].face, players[1].face),
            looks=(client.look(seats[0]), client.look(seats[1])),
            premove=self._premove if self._can_premove(blocked) else None,
        )

    def clocks_view(self) -> ClocksView | None:
        """A move that can't be sent doesn't stop its player's clock."""
        client = self.client
        room = client.predicted if client.is_in_touch else client.room
        return clocks_view(room.clocks, client.now(), True) if room and room.clocks else None

    def handle(self, command: Message) -> Events | None:
        if isinstance(command, Tap):
            return self._tap(command)
        if isinstance(command, (PlayCommand, self.game.commands, self.context.accounts.commands)):
            raise RefusedError(*IN_A_MATCH)
        return None

    def _tap(self, command: Message) -> Events:
        self._undrawn.clear()
        viewer, premoves = self.viewer(), self.game.premoves
        if viewer.premove and premoves and (squares := premoves.touched(command)):
            state, near = self.table.state, self._seating.near
            for square in squares:
                self._premove = premoves.after_touch(self._premove, state, near, square)
            return []
        reply = self.game.obey(self.table, command, viewer)
        if isinstance(reply, tuple):
            return self._accept(reply)
        if not isinstance(reply, Play):
            raise RefusedError(*IN_A_MATCH)
        self.client.act(PLAY + reply.action)
        events = self.catch_up()
        self._undrawn.clear()
        if self.client.is_ending and not self.client.connected:  # The piece can't stay in hand.
            self._jump_to(self._shown)
            return self.announce(Change.JUMPED)
        return events

    def tick(self, ms: int) -> Events | None:
        self._undrawn.clear()
        self.table, events = self.game.tick(self.table, ms, earning=False)
        return events

    def catch_up(self) -> Events:
        """Acts out one turn at most. A hidden or cut-off tab jumps to the present."""
        shown, room = self._shown, self.client.predicted
        if room is None or room is shown:
            return []
        if not room.follows(shown) or self._seating != self._seating_in(room):
            self._jump_to(room)
            if room.rematches > shown.rematches:
                return self.announce(Change.REMATCH)
            return self.announce(
                Change.UNDONE if room.takebacks > shown.takebacks else Change.JUMPED
            )
        referee, events = self.game.referee, Events()
        playtimes = [PLAYTIME] * (room.playtimes - shown.playtimes)
        for action in (*playtimes, *room.plays[len(shown.plays) :]):
            self._undrawn.append(None if action == PLAYTIME else referee.turn(self.table.state))
            if self._undrawn.count(None) > 1 or {0, 1} <= set(self._undrawn):
                self._jump_to(room)
                return self.announce(Change.JUMPED)
            events += self._accept(self.game.act_out(self.table, action))
        self._shown = room
        if room.is_over and not self.result:
            self._jump_to(room)
            events += self.announce(Change.CALLED)
        return events + self._play_premove()

    def scoresheet(self) -> Scoresheet:
        """Its tags are plain English, as in a file."""
        room, began_at, sides = self._shown, self.client.game_seen_at, self.game.referee.sides
        names = (str(name or side) for name, side in zip(self.viewer().names, sides, strict=True))
        flag = [(FLAG, 0)] if room.call is Call.FLAGGED else []
        times = [*zip(room.plays, room.times, strict=False), *flag]
        start = GameLog(room.rules, clock=room.control)
        sheet = self._write_up(start, room.state, names, began_at, times)
        if room.call is Call.ABORTED:
            return replace(sheet, tags=sheet.tags | {"Result": "*"})
        return sheet

    def feats(self) -> list[str]:
        """A resignation or a flag shows no skill, so only a win on the board counts as one."""
        room, player = self._shown, self._seating.near
        result = self.game.referee.result(room.state)
        won = bool(result and result.winner == player and room.call is None)
        return named(self.game, room.state, player, won, []) + ["arcade-online"] * won

    def _can_premove(self, blocked: Refusal | None) -> bool:
        waiting = blocked is not None and blocked.reason == "not_your_turn"
        return waiting and self._shown.clocks is not None and self.game.premoves is not None

    def _play_premove(self) -> Events:
        """A piece that was only picked up stays in hand."""
        premove, premoves = self._premove, self.game.premoves
        if premove.origin is None or not premoves or self.viewer().blocked:
            return []
        self._premove = Premove()
        if premove.target is None:
            with suppress(RefusedError):
                return self._tap(premoves.tap(premove.origin))
        elif action := premoves.action(self.table.state, premove.origin, premove.target):
            self._undrawn.clear()
            self.client.act(PLAY + action)
            before, events = self.table, self.catch_up()
            note_takes(self, before)
            return events
        return []

    def _jump_to(self, room: Room) -> None:
        self._shown, self._seating, self._premove = room, self._seating_in(room), Premove()
        table = self.game.table(room.state, self._seating, Rng(room.seed).fork(room.rematches))
        self.table = self.game.staged(table, Occasion.under(room.control))

    def _seating_in(self, room: Room) -> Seating:
        return replace(
            self.game.house_rules.first_seating, bot=False, near=room.player(self.client.seat or 0)
        )
