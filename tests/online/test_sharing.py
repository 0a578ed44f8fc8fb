"""Two servers on one database."""

import asyncio
import logging
import queue
import sqlite3
from contextlib import closing
from logging.handlers import QueueHandler
from types import SimpleNamespace

import psycopg
import pytest

from bonkcade.core.session import RefusedError
from bonkcade.server.online import broadcasts, database, listening
from bonkcade.server.online.database import Database
from tests.online.devices import PATIENCE
from tests.online.shortcuts import next_act, seated


@pytest.fixture
def next_logged(caplog):
    caplog.set_level(logging.INFO, "bonkcade")
    handler = QueueHandler(records := queue.Queue())
    handler.addFilter(lambda record: record.module == "listening")
    database.log.addHandler(handler)
    yield lambda: records.get(timeout=PATIENCE).message
    database.log.removeHandler(handler)


def test_moves_reactions_and_absences_reach_the_other_server(address, start, monkeypatch):
    monkeypatch.delattr(psycopg, "AsyncConnection")  # It refuses Windows' event loop.
    white, black, _ = seated(start(address), start(address))
    while white.next("Company")["away"] != [None, None]:
        pass
    assert (white.act("1", 0, "play e2e4"), next_act(black)) == (None, "play e2e4")
    assert (black.act("2", 1, "play e7e5"), next_act(white)) == (None, "play e7e5")
    black.say("React", reaction="clap")
    assert white.next("Reacted") == {"type": "Reacted", "seat": 1, "reaction": "clap"}
    black.close()
    assert white.next("Company")["away"] == [None, 0]


def test_a_player_on_the_other_server_is_not_absent(start):
    one, two = start(claim_seconds=10), start()
    white, _, _ = seated(one, two)
    for _ in range(5):
        two.beat()
        one.beat()
    assert white.act("1", 0, "claim_win") == "too_soon"


def test_a_listener_logs_its_first_failure_and_catches_up(start, next_logged, monkeypatch):
    tries, receive = queue.Queue(), broadcasts.receive
    one = start()
    heard = one.online.hub.services.database

    def refused():
        tries.put(None)
        yield from ()
        raise OSError("No route to the database")

    monkeypatch.setattr(listening, "RETRY_SECONDS", 0.01)
    monkeypatch.setattr(broadcasts, "receive", lambda db: receive(db) if db is heard else refused())
    white, black, _ = seated(one, start())
    assert white.act("1", 0, "play e2e4") is None
    for _ in range(3):
        tries.get(timeout=PATIENCE)
    monkeypatch.setattr(broadcasts, "receive", receive)
    assert next_act(black) == "play e2e4"
    assert next_logged().endswith("will keep trying: No route to the database")
    assert next_logged() == "Hearing other processes' moves again"


def test_news_that_the_database_fails_to_give_comes_with_the_next_heartbeat(start, monkeypatch):
    one, two = start(), start()
    white, black, match = seated(one, two)
    failures = queue.Queue()

    async def fail():
        failures.put(None)
        raise RefusedError("unavailable", "The database is away.")

    with monkeypatch.context() as patch:
        patch.setattr(two.online.hub.live[match], "refresh", fail)
        assert white.act("1", 0, "play e2e4") is None
        failures.get(timeout=PATIENCE)
    two.beat()
    assert next_act(black) == "play e2e4"


def test_old_broadcasts_are_deleted_and_a_reader_knows_if_it_missed_some(tmp_path, monkeypatch):
    monkeypatch.setattr(broadcasts, "KEPT", 2)

    def send(db, words):
        for word in words:
            broadcasts.send(db, word)
        broadcasts.forget_old(db)

    with closing(Database(str(tmp_path / "test.db"))) as shared:
        batches = broadcasts.receive(shared)
        assert next(batches) == []
        asyncio.run(shared.run(send, "ab"))
        assert next(batches) == ["a", "b"]
        asyncio.run(shared.run(send, "cde"))
        with pytest.raises(broadcasts.BroadcastsMissedError):
            next(batches)


def test_a_server_waits_for_another_that_is_creating_the_file(tmp_path, monkeypatch):
    with closing(sqlite3.connect(tmp_path / "test.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        clock = SimpleNamespace(monotonic=lambda: 0, sleep=lambda _: other.commit())
        monkeypatch.setattr(database, "time", clock)
        Database(str(tmp_path / "test.db")).close()
        assert other.execute("SELECT count(*) FROM matches").fetchall() == [(0,)]
