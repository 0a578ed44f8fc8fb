"""An online match at the table, with the same taps and the same show as a game at home."""

from dataclasses import replace
from typing import Any

from bonkcade.core.board.game import BoardGame, Change, Play
from bonkcade.core.board.log import GameLog, Seating
from bonkcade.core.board.mode import GameMode
from bonkcade.core.board.referee import Player
from bonkcade.core.board.scoresheets import own_scoresheet
from bonkcade.core.board.viewer import Role, Viewer
from bonkcade.core.online.client import MatchClient
from bonkcade.core.online.room import PLAY, PLAYTIME, Room
from bonkcade.core.rng import Rng
from bonkcade.core.session import Device, Mode, RefusedError
from bonkcade.core.study.scoresheet import Scoresheet

IN_A_MATCH = ("in_a_match", "That has to wait until you leave the match.")


class Online(GameMode):
    """The table follows the client's room. Even this player's actions reach it that way."""

    _shown: Room
    _seating: Seating

    def __init__(self, game: BoardGame[Any], device: Device, client: MatchClient) -> None:
        self.game, self._device, self.client = game, device, client
        self._undrawn: list[Player | None] = []  # Who has acted since the page last drew.
        self._jump_to(client.hoped or client.blank_room)

    def viewer(self) -> Viewer:
        client, blocked, waiting = self.client, None, None
        try:
            room, seat = client.seated()
            room.check_turn(seat)
        except RefusedError as error:
            blocked = error.refusal
        if not client.room:
            waiting = "Connecting to the match…"
        elif not client.both_seated:
            waiting = "Send your friend the link."
        mode = Mode.GAME_OVER if self._shown.is_over else Mode.PLAYING
        seated = client.seat is not None
        return Viewer(
            Role.MATCH,
            mode,
            self._shown.rules,
            self._seating,
            blocked,
            seated=seated,
            waiting=waiting,
        )

    def handle(self, command: Any) -> list[Any]:
        if not isinstance(command, self.game.taps):
            raise RefusedError(*IN_A_MATCH)
        self._undrawn.clear()
        reply = self.game.obey(self.table, command, self.viewer())
        if isinstance(reply, tuple):
            return self._accept(reply)
        if not isinstance(reply, Play):
            raise RefusedError(*IN_A_MATCH)
        self.client.act(PLAY + reply.action)
        events = self.catch_up()
        self._undrawn.clear()
        return events

    def tick(self, ms: int) -> list[Any] | None:
        self._undrawn.clear()
        self.table, events = self.game.tick(self.table, ms, earning=False)
        return events

    def catch_up(self) -> list[Any]:
        """Acts out one turn at most. A hidden or cut-off tab jumps to the present."""
        shown, room = self._shown, self.client.hoped
        if room is None or room is shown:
            return []
        if not room.follows(shown) or self._seating != self._seating_in(room):
            self._jump_to(room)
            return self.announce(
                Change.REMATCH if room.rematches > shown.rematches else Change.JUMPED
            )
        referee, events = self.game.referee, list[Any]()
        playtimes = [PLAYTIME] * (room.playtimes - shown.playtimes)
        for action in (*playtimes, *room.plays[len(shown.plays) :]):
            self._undrawn.append(None if action == PLAYTIME else referee.turn(self.table.state))
            if self._undrawn.count(None) > 1 or {0, 1} <= set(self._undrawn):
                self._jump_to(room)
                return self.announce(Change.JUMPED)
            events += self._accept(self.game.act_out(self.table, action))
        self._shown = room
        if room.is_over and not referee.result(self.table.state):
            self._jump_to(room)
            events += self.announce(Change.CALLED)
        return events

    def scoresheet(self) -> Scoresheet:
        room, names, began_at = self._shown, self.game.referee.sides, self.client.game_seen_at
        start = GameLog(room.rules)
        return own_scoresheet(self.game, self._device, start, room.state, names, began_at)

    def save(self) -> None:
        """The client stores each thing as it happens."""

    def _jump_to(self, room: Room) -> None:
        self._shown, self._seating = room, self._seating_in(room)
        self.table = self.game.table(room.state, self._seating, Rng(room.seed).fork(room.rematches))

    def _seating_in(self, room: Room) -> Seating:
        return replace(self.game.first_seating, bot=False, near=room.player(self.client.seat or 0))
