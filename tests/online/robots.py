"""Players that make random moves as fast as they can, through the pages' own `MatchClient`."""

import asyncio
import random
import time
from contextlib import suppress

from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from bonkcade.core.codec import from_text
from bonkcade.core.online import wire
from bonkcade.core.online.client import MatchClient
from bonkcade.core.online.messages import CreateMatch, Say
from bonkcade.core.store import SaveStore
from bonkcade.server.online.hub import REFEREES

_PULSE_SECONDS = 0.125
_RECONNECT_SECONDS = 0.05


class Robot:
    def __init__(self, server, game, match=None, rules="", clock=None):
        self.client = MatchClient(
            REFEREES[game],
            SaveStore({}),
            lambda: int(1000 * time.time()),
            match or CreateMatch(rules, clock),
        )
        self.made, self.heard, self.told = [], {}, []
        self.paused = False
        self._address = server.site.replace("http", "ws") + "api/play"
        self._dice, self._changed = random.Random(game + rules), asyncio.Event()

    async def until(self, done):
        async with asyncio.timeout(120):
            while not done():
                self._changed.clear()
                await self._changed.wait()

    async def live(self):
        while True:
            with suppress(OSError, WebSocketException):
                async with connect(self._address, proxy=None, close_timeout=0) as socket:
                    self.client.socket_changed(True)
                    await self._talk(socket)
            self.client.socket_changed(False)
            self.client.take_outbox()
            await asyncio.sleep(_RECONNECT_SECONDS)

    async def _talk(self, socket):
        while True:
            self._move()
            for event in self.client.take_outbox():
                if not isinstance(event, Say):
                    return
                await socket.send(event.text)
            try:
                async with asyncio.timeout(_PULSE_SECONDS):
                    text = await socket.recv()
            except TimeoutError:
                self.client.pulse()
            else:
                self._hear(text)
            self._changed.set()

    def _hear(self, text):
        if isinstance(news := from_text(wire.ToPage, text), wire.News):
            for revision, entry in enumerate(news.entries, news.since + 1):
                if self.heard.setdefault(revision, entry) != entry:
                    self.told.append(f"revision {revision} changed")
        self.told += filter(None, [self.client.hear(text)])

    def _move(self):
        client, room = self.client, self.client.room
        if self.paused or not room or client.unsent or len(client.presence.away) < 2:
            return
        if room.is_over and room.wants_rematch != client.seat:
            client.act("rematch")
        elif not room.is_over and room.referee.turn(room.state) == room.player(client.seat):
            chess = room.referee.game == "gambit"
            moves = room.state.position.legal_moves() if chess else room.state.game.moves
            client.act(f"play {self._dice.choice(moves)}")
        self.made += [each.id for each in client.unsent]


async def start_pair(tasks, servers, game, rules, clock=None):
    """`tasks` is a list, for the caller to cancel."""
    first = Robot(servers[0], game, rules=rules, clock=clock)
    tasks.append(asyncio.create_task(first.live()))
    await first.until(lambda: first.client.room)
    second = Robot(servers[-1], game, first.client.match)
    tasks.append(asyncio.create_task(second.live()))
    return first, second


async def come_to_rest(pair):
    for robot in pair:
        robot.paused = True
    for robot in pair:
        await robot.until(lambda robot=robot: not robot.client.unsent)
    for robot in pair:
        await robot.until(lambda robot=robot: len(robot.heard) == max(len(r.heard) for r in pair))


def assert_nothing_lost_or_doubled(pair, connection):
    match = pair[0].client.match
    query = f"select id, seat, act, at, lag from entries where match = '{match}' order by revision"
    stored = [wire.LoggedAct(*row) for row in connection.execute(query)]
    for seat, robot in enumerate(pair):
        assert [told for told in robot.told if not isinstance(told, wire.Reacted)] == []
        assert list(robot.heard.values()) == stored[: len(robot.heard)]
        assert robot.made == [entry.id for entry in stored if entry.seat == seat]
