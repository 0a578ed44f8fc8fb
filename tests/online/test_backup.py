import errno
import os
import shutil
import signal
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import cycle
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bonkcade import cli
from tests.online.devices import PATIENCE
from tests.online.runs import daily_run
from tests.online.shortcuts import SAMPLES, ask, post, rows, seated


def backup(*arguments, **env):
    return CliRunner().invoke(cli.app, ["backup", *map(str, arguments)], env=env)


def files():
    return {path: path.is_file() and path.read_bytes() for path in Path().rglob("*")}


def dump(file):
    with closing(sqlite3.connect(file)) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        return sorted(db.iterdump())


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(SAMPLES / "server-v1.db", "bonkcade.db")
    Path("notes.txt").write_text("My shopping list. " * 20)
    with closing(sqlite3.connect("other.db")) as db:
        db.execute("CREATE TABLE recipes (name)")
    Path("busy.db-wal").write_text("Another server's log")
    Path("link.db").symlink_to("bonkcade.db")
    Path("drawer").mkdir()
    monkeypatch.setenv("BONKCADE_DATA", ".")


def test_a_copy_taken_under_load_is_restored_and_played_on(start, tmp_path):
    server = start(messages_a_minute=10**7)
    recording, score = daily_run(3)
    post(server, "a", recording)
    *players, match = seated(server)
    answered, going, copied = [], threading.Event(), threading.Event()

    def play_until_copied():
        """Each round is a game of one move, a resignation and a rematch."""
        game = [(0, "play e2e4"), (1, "resign"), (0, "rematch"), (1, "rematch")]
        for seat, act in cycle(game + [(1 - seat, act) for seat, act in game]):
            assert players[seat].act(str(len(answered)), len(answered), act) is None
            answered.append((seat, act))
            if len(answered) == 10:
                going.set()
            if copied.is_set():
                return

    with ThreadPoolExecutor(1) as thread:
        playing = thread.submit(play_until_copied)
        going.wait(PATIENCE)
        before = len(answered)
        result = backup(tmp_path / "copy.db", "--db", tmp_path / "test.db")
        copied.set()
    playing.result()
    assert result.exit_code == 0

    restored = start(tmp_path / "copy.db")
    players = [restored.socket().hello(match, secret) for secret in "ab"]
    kept = [(entry["seat"], entry["act"]) for entry in players[0].next("News")["entries"]]
    assert (len(kept) >= before >= 10, kept) == (True, answered[: len(kept)])
    seat, act = answered[len(kept) % 8]
    assert players[seat].act("next", len(kept), act) is None
    assert rows(ask(restored, "scores/all-time", "a")) == [(1, "a", score, True)]


@pytest.mark.parametrize(
    ("options", "env"),
    [
        ([], {}),
        ([], {"BONKCADE_DATA": "drawer", "BONKCADE_DB": "link.db"}),
        (["--db", "sqlite:///bonkcade.db"], {"BONKCADE_DB": "other.db"}),
    ],
)
def test_the_servers_database_is_copied_as_it_is_and_left_alone(folder, options, env):
    before, copy = files(), Path("new/Zoë's 100% #1.db")
    assert "Backed up" in backup(copy, *options, **env).output
    assert files() == before | {copy.parent: False, copy: copy.read_bytes()}
    assert dump(copy) == dump("bonkcade.db")


def test_what_a_crash_left_in_the_log_is_copied(folder):
    with closing(sqlite3.connect("bonkcade.db")) as db:
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("UPDATE runs SET name = 'Latest'").connection.commit()
        for ending in ("", "-wal"):
            shutil.copy(f"bonkcade.db{ending}", f"crashed #1.db{ending}")
    before = files()
    assert backup("copy.db", "--db", "crashed #1.db").exit_code == 0
    assert files().items() > before.items()
    assert dump("copy.db") == dump("bonkcade.db")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["notes.txt"], "already exists. Pick another name, or add --force"),
        (["link.db", "--force"], "belongs to the database itself"),
        (["bonkcade.db-wal", "--force"], "belongs to the database itself"),
        (["busy.db", "--force"], "may be in use"),
        (["drawer", "--force"], "isn't a file"),
        (["notes.txt/copy.db"], "Can't back up"),
        (["new/copy.db", "--db", "missing/bonkcade.db"], "There is no database at"),
        (["copy.db", "--db", "notes.txt"], "not a database"),
        (["copy.db", "--db", "other.db"], "isn't a Bonkcade database"),
        (["copy.db", "--db", "postgresql://me:hunter2@127.0.0.1/x"], "pg_dump --format custom"),
    ],
)
def test_a_refused_backup_says_why_and_changes_nothing(folder, arguments, cause):
    before, result = files(), backup(*arguments)
    assert (result.exit_code, cause in result.output) == (1, True)
    assert ("hunter2" in result.output, files()) == (False, before)


def fill_the_disk(_):
    raise OSError(errno.ENOSPC, "No space left on device")


@pytest.mark.parametrize("mishap", [fill_the_disk, lambda _: signal.raise_signal(signal.SIGTERM)])
def test_force_replaces_a_file_only_with_a_whole_copy(folder, monkeypatch, mishap):
    before = files()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", mishap)
        assert (backup("notes.txt", "--force").exit_code > 0, files()) == (True, before)
    assert backup("notes.txt", "--force").exit_code == 0
    assert dump("notes.txt") == dump("bonkcade.db")
