"""Health says whether the server can store."""

import asyncio
import os
from contextlib import closing

import psutil
import pytest
from sqlalchemy import text

from bonkcade import __version__
from bonkcade.core.session import RefusedError
from bonkcade.server.online import health
from bonkcade.server.online.database import Database
from tests.online.devices import Socket
from tests.online.shortcuts import ask, transaction
from tools.server_process import ServerProcess


@pytest.fixture
def database(tmp_path):
    with closing(Database(str(tmp_path / "test.db"))) as opened:
        yield opened


def create_match(server, nonce):
    """Gives the reason for a refusal, or None."""
    with Socket(server.site) as socket:
        return socket.create(nonce=str(nonce)).next().get("refusal", {}).get("reason")


@pytest.mark.skipif(not hasattr(psutil, "RLIMIT_FSIZE"), reason="It caps a process's file size.")
def test_health_fails_while_the_disk_is_full_and_recovers_with_room(tmp_path):
    with ServerProcess(tmp_path / "test.db", tmp_path / "log") as server:
        well = {"status": "ok", "version": __version__, "matches": 0, "connections": 0}
        assert ask(server, "health").json() == well
        process = psutil.Process(server.process.pid)
        usual = process.rlimit(psutil.RLIMIT_FSIZE)
        room = (tmp_path / "test.db-wal").stat().st_size + 100_000
        process.rlimit(psutil.RLIMIT_FSIZE, (room, usual[1]))
        assert "unavailable" in (create_match(server, nonce) for nonce in range(20))
        for _ in range(3):
            assert ask(server, "scores/today").is_success
            full = ask(server, "health")
            assert (full.status_code, full.json()["status"]) == (503, "unavailable")
        assert full.json().keys() == {*well, "reason", "text", "message"}
        process.rlimit(psutil.RLIMIT_FSIZE, usual)
        assert (ask(server, "health").status_code, create_match(server, "last")) == (200, None)
    log = server.log.read_text()
    assert (log.count("The database failed"), log.count("The database is back")) == (1, 1)


def test_health_finds_a_database_that_only_reads_before_any_player_does(address, monkeypatch):
    monkeypatch.setattr("bonkcade.server.online.database._POSTGRES_THREADS", 1)

    async def scenario(database):
        only_read = (
            "SET default_transaction_read_only" if database.is_shared else "PRAGMA query_only"
        )
        await database.run(lambda db: db.execute(text(f"{only_read} = on")))
        return await health.Health(database).can_store()

    with closing(Database(address)) as database:
        assert not asyncio.run(scenario(database))


def test_after_a_failure_room_for_a_small_write_is_not_health(database):
    def leave_little_room(db):
        pages = db.scalar(text("PRAGMA page_count"))
        db.execute(text(f"PRAGMA max_page_count = {pages + 20}"))
        db.execute(text("INSERT INTO notices VALUES (1, :run)"), {"run": os.urandom(200_000)})

    async def scenario():
        with pytest.raises(RefusedError):
            await database.run(leave_little_room)
        return await health.Health(database).can_store()

    assert not asyncio.run(scenario())


def test_a_crowd_that_asks_costs_one_write(database, monkeypatch):
    writes = []
    monkeypatch.setattr(health, "_write_probe", lambda db, size: writes.append(size))
    monkeypatch.setattr(health, "TRUSTED_SECONDS", 3600)

    async def scenario():
        checker = health.Health(database)
        together = await asyncio.gather(*(checker.can_store() for _ in range(100)))
        return [*together, await checker.can_store()]

    assert (all(asyncio.run(scenario())), len(writes)) == (True, 1)


def test_a_database_that_hangs_is_unhealthy(server, tmp_path, monkeypatch):
    monkeypatch.setattr(health, "PATIENCE_SECONDS", 0.01)
    with transaction(f"sqlite:///{tmp_path}/test.db") as db:
        db.execute(text("DELETE FROM probe"))  # It holds the lock that writers need.
        assert ask(server, "health").status_code == 503
