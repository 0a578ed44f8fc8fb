import os
import uuid
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

import psycopg
import pytest
from starlette.routing import WebSocketRoute

from bonkcade.games import game_page
from bonkcade.server.app import create_app
from bonkcade.server.online.database import Database
from bonkcade.server.online.limits import Limits
from bonkcade.server.online.routes import Online
from bonkcade.server.online.schema import spells
from tests.online.devices import Device, Socket
from tests.online.shortcuts import transaction
from tests.stand_in import CHRISTMAS_NOON
from tools.driver import serving
from tools.postgres import Postgres, find_pg_ctl


class Server:
    """A real server on loopback, with a clock that the test moves."""

    def __init__(self, stack, database, now=CHRISTMAS_NOON, public_metrics=False, **limits):
        self.now, self._stack = now, stack
        self.address = str(database) if "://" in str(database) else f"sqlite:///{database}"
        self.online = Online(
            Database(str(database)),
            Limits(**limits),
            clock=lambda: self.now,
            public_metrics=public_metrics,
        )
        pages = Path(stack.enter_context(TemporaryDirectory()))  # So that no build is needed.
        (pages / "index.html").touch()
        app = create_app(pages, self.online)
        app.router.routes.insert(0, WebSocketRoute("/beat", self._beat))
        app.router.routes.insert(0, WebSocketRoute("/pulse", self._pulse))
        self.site = stack.enter_context(serving(app))

    async def _pulse(self, socket):
        await socket.accept()
        await self.online.hub.pulse()
        await socket.send_text("{}")

    def run_for(self, seconds, *others):
        """With a pulse each second, here and on any `others`. To set `now` instead is an outage."""
        for _ in range(seconds):
            for each in (self, *others):
                each.now += 1
            for each in (*others, self):
                with Socket(each.site, path="pulse") as socket:
                    socket.next()

    async def _beat(self, socket):
        await socket.accept()
        await self.online.hub.beat()
        await socket.send_text("{}")

    def beat(self):
        """Five seconds pass."""
        self.now += 5
        self._stack.enter_context(Socket(self.site, path="beat")).next()

    def stay_up(self, days):
        """They pass with nobody connected, and without an outage."""
        began, self.now = self.now, self.now + days * 24 * 3600
        with transaction(self.address) as db:
            db.execute(spells.insert(), {"began": began, "ended": self.now})
        self.beat()

    def socket(self, **options):
        return self._stack.enter_context(Socket(self.site, **options))

    def device(self, game, stored=None):
        device = Device(self.site, game_page(game) if isinstance(game, str) else game, stored)
        self._stack.callback(device.hang_up)
        return device

    def pair(self, game, rules, *terms):
        first, second = self.device(game), self.device(game)
        second.join(first.create(rules, *terms))
        first.until(lambda: not first.match.inviting)
        return first, second


@pytest.fixture
def start(tmp_path):
    with ExitStack() as stack:
        yield lambda database=tmp_path / "test.db", **limits: Server(stack, database, **limits)


@pytest.fixture
def server(start):
    return start()


@pytest.fixture(scope="session")
def postgres():
    if not find_pg_ctl():
        missing = pytest.fail if os.environ.get("BONKCADE_NEEDS_POSTGRES") else pytest.skip
        missing(
            "PostgreSQL isn't installed, so it wasn't tested. On Debian: apt-get install postgresql"
        )
    with Postgres() as running:
        yield running


@pytest.fixture(params=["sqlite", "postgres"])
def address(request, tmp_path):
    """Of an empty database, of each kind in turn."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/test.db"
    url, name = request.getfixturevalue("postgres").url, f"test_{uuid.uuid4().hex}"
    with psycopg.connect(url, autocommit=True) as db:
        db.execute(f"create database {name}")
    return f"{url.rpartition('/')[0]}/{name}"
