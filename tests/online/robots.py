"""Players that make random moves as fast as they can, through the pages' own `Line`."""

import asyncio
import random
from contextlib import suppress

from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from bonkcade.core.online import wire
from bonkcade.core.online.line import Line
from bonkcade.core.online.messages import Say
from bonkcade.core.shelf import Shelf
from bonkcade.server.online.hub import ARENAS

_PULSE_SECONDS = 0.5
_REDIAL_SECONDS = 0.05


class Robot:
    def __init__(self, server, game, match=None, rules=""):
        self.line = Line(ARENAS[game], Shelf({}), match, rules)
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
                    self.line.socket_changed(True)
                    await self._talk(socket)
            self.line.socket_changed(False)
            self.line.take_outbox()
            await asyncio.sleep(_REDIAL_SECONDS)

    async def _talk(self, socket):
        while True:
            self._move()
            for event in self.line.take_outbox():
                if not isinstance(event, Say):
                    return
                await socket.send(event.text)
            try:
                async with asyncio.timeout(_PULSE_SECONDS):
                    text = await socket.recv()
            except TimeoutError:
                self.line.pulse()
            else:
                self._hear(text)
            self._changed.set()

    def _hear(self, text):
        if isinstance(news := wire.from_text(wire.ToPage, text), wire.News):
            for revision, entry in enumerate(news.entries, news.since + 1):
                if self.heard.setdefault(revision, entry) != entry:
                    self.told.append(f"revision {revision} changed")
        self.told += filter(None, [self.line.hear(text)])

    def _move(self):
        line, room = self.line, self.line.room
        if self.paused or not room or line.unsent or len(line.company.away) < 2:
            return
        if room.is_over and room.wants_rematch != line.seat:
            line.act("rematch")
        elif room.arena.turn(room.state) == room.player(line.seat):
            chess = room.arena.game == "gambit"
            moves = room.state.position.legal_moves() if chess else room.state.game.moves
            line.act(f"play {self._dice.choice(moves)}")
        self.made += [each.id for each in line.unsent]


async def start_pair(tasks, servers, game, rules):
    """`tasks` is a list, for the caller to cancel."""
    first = Robot(servers[0], game, rules=rules)
    tasks.append(asyncio.create_task(first.live()))
    await first.until(lambda: first.line.room)
    second = Robot(servers[-1], game, first.line.match)
    tasks.append(asyncio.create_task(second.live()))
    return first, second


async def come_to_rest(pair):
    for robot in pair:
        robot.paused = True
    for robot in pair:
        await robot.until(lambda robot=robot: not robot.line.unsent)
    for robot in pair:
        await robot.until(lambda robot=robot: len(robot.heard) == max(len(r.heard) for r in pair))


def assert_nothing_lost_or_doubled(pair, connection):
    query = (
        f"select id, seat, act from entries where match = '{pair[0].line.match}' order by revision"
    )
    stored = [wire.Entry(*row) for row in connection.execute(query)]
    for seat, robot in enumerate(pair):
        assert [told for told in robot.told if not isinstance(told, wire.Reacted)] == []
        assert list(robot.heard.values()) == stored[: len(robot.heard)]
        assert robot.made == [entry.id for entry in stored if entry.seat == seat]
