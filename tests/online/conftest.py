from contextlib import ExitStack

import pytest
from starlette.routing import WebSocketRoute

from bonkcade.games import game_page
from bonkcade.server.app import create_app
from bonkcade.server.online.database import Database
from bonkcade.server.online.limits import Limits
from bonkcade.server.online.routes import Online
from tests.online.devices import Device, Socket
from tests.stand_in import CHRISTMAS_NOON
from tools.driver import serving


class Server:
    """A real server on loopback, with a clock that the test moves."""

    def __init__(self, stack, database, **limits):
        self.now, self._stack = CHRISTMAS_NOON, stack
        self.online = Online(Database(str(database)), Limits(**limits), clock=lambda: self.now)
        app = create_app(online=self.online)
        app.router.routes.insert(0, WebSocketRoute("/beat", self._beat))
        self.site = stack.enter_context(serving(app))

    async def _beat(self, socket):
        await socket.accept()
        await self.online.hub.beat()
        await socket.send_text("{}")

    def beat(self):
        """Five seconds pass."""
        self.now += 5
        self._stack.enter_context(Socket(self.site, path="beat")).next()

    def socket(self, **options):
        return self._stack.enter_context(Socket(self.site, **options))

    def device(self, game, stored=None):
        device = Device(self.site, game_page(game) if isinstance(game, str) else game, stored)
        self._stack.callback(device.hang_up)
        return device

    def pair(self, game, rules):
        first, second = self.device(game), self.device(game)
        second.join(first.create(rules))
        first.until(lambda: not first.match.inviting)
        return first, second


@pytest.fixture
def start(tmp_path):
    with ExitStack() as stack:
        yield lambda database=tmp_path / "test.db", **limits: Server(stack, database, **limits)


@pytest.fixture
def server(start):
    return start()
