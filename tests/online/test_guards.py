"""Each refusal is quick and clear, and harms no match."""

import socket
import sqlite3
from contextlib import suppress

import httpx
import pytest
from typer.testing import CliRunner
from websockets.exceptions import ConnectionClosed

from bonkcade import cli
from bonkcade.core.online import wire
from tests.online.devices import play
from tests.online.shortcuts import seated


def test_every_command_is_answered_and_only_a_fair_one_counts(server):
    white, black, match = seated(server)
    assert server.socket().hello(match, "c").act("1", 0, "play e2e4") == "spectator"
    assert black.act("1", 0, "play e7e5") == "not_your_turn"
    refusals = {
        "play e2e5": "illegal_move",
        "playtime": "no_such_act",
        "claim_win": "too_soon",
        "rematch": "not_over",
        "play \0": "malformed",
    }
    assert {act: white.act("1", 0, act) for act in refusals} == refusals
    assert [white.act("1", 0, "play e2e4") for _ in range(2)] == [None, None]
    assert [black.act("1", at, "play e7e5") for at in (0, 2, 1)] == ["stale", "stale", None]
    news = server.socket().hello(match, "a").next("News")
    assert [entry["act"] for entry in news["entries"]] == ["play e2e4", "play e7e5"]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "malformed"),
        (b"\xff\xfe\0", "malformed"),
        ("[" * 1999, "malformed"),
        ('{"type": "Act", "id": "\\ud800", "revision": 0, "act": "resign"}', "malformed"),
        ('{"type": "React", "reaction": "free chat"}', "malformed"),
        (" " * 2001, "too_big"),
    ],
    ids=range(6),
)
def test_a_bad_message_is_refused_at_the_door_and_in_a_match(server, text, reason):
    (white, _, _), stranger = seated(server), server.socket()
    for each in (white, stranger):
        each.raw.send(text)
    assert (white.next("Answer")["refusal"]["reason"], stranger.goodbye()) == (reason, reason)
    assert white.act("1", 0, "play e2e4") is None


def test_who_is_turned_away(start):
    server = start(open_matches=2, spectators=1, new_matches_an_hour=4)
    _, _, match = seated(server)
    assert server.socket().create().next("Welcome")["match"] == match
    server.socket().hello(match, "c").next("News")
    assert server.socket().create(nonce="2").act("1", 0, "play e2e4") == "alone"
    turned_away = {
        "match_full": lambda: server.socket().hello(match, "d"),
        "server_full": lambda: server.socket().create(nonce="3"),
        "too_many_matches": lambda: server.socket().create(nonce="4"),
        "no_such_rules": lambda: server.socket().create(rules="atomic"),
        "no_such_game": lambda: server.socket().create(game="gym"),
        "no_such_match": lambda: server.socket().hello(match, "a", game="checkers"),
        "malformed": lambda: server.socket().hello(match, ""),
        "foreign_origin": lambda: server.socket(origin="https://example.com"),
    }
    assert [knock().goodbye() for knock in turned_away.values()] == list(turned_away)
    own = server.socket(origin=server.site[:-1]).hello(match, "b").next("Welcome")
    assert (own["seat"], own["local_only"]) == (1, True)


def test_a_flood_is_refused_while_another_match_plays_on(start):
    server = start(messages_a_minute=60)
    flooder, _, _ = seated(server)
    for _ in range(40):
        flooder.say("Ping")
    assert flooder.next("Answer")["refusal"]["reason"] == "too_fast"
    white, black = server.pair("gambit", "classic")
    play(white, black, "e2e4 e7e5 d2d4 d7d5 a2a3")
    assert len(white.view.log) == 5


def test_a_spectator_who_stops_reading_is_dropped_and_delays_no_move(start, monkeypatch):
    to_text = wire.to_text  # Padded messages fill the network's buffers sooner.
    monkeypatch.setattr(wire, "to_text", lambda message: to_text(message) + " " * 200_000)
    server = start(backlog=20, messages_a_minute=10**7)
    white, black, match = seated(server)
    stalled = socket.create_connection(("127.0.0.1", httpx.URL(server.site).port))
    watcher = server.socket(sock=stalled, max_queue=1).hello(match, "c")
    watcher.next("News")
    live = server.online.hub.live[match]
    while len(live.clients) == 3:
        with suppress(ConnectionClosed):
            watcher.say("Ping")
        white.say("Ping").next("Company")
    with suppress(OSError):  # The server may have closed it already.
        stalled.shutdown(socket.SHUT_RDWR)
    assert {client.seat for client in live.clients.copy()} == {0, 1}
    assert (white.act("1", 0, "play e2e4"), black.act("2", 1, "play e7e5")) == (None, None)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--db", "notes.txt"], "not a database"),
        (["--db", "newer.db"], "newer version of Bonkcade"),
        (["--db", "mysql://me:hunter2@127.0.0.1/x"], "postgresql://"),
        (["--limit", "fun=1"], "NAME=NUMBER"),
    ],
)
def test_a_server_that_cant_start_says_why(tmp_path, monkeypatch, options, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "notes.txt").write_text("My shopping list. " * 20)
    with sqlite3.connect("newer.db") as db:
        db.execute("create table alembic_version as select '99' as version_num")
    result = CliRunner().invoke(cli.app, ["serve", "--port", "0", "--no-browser", *options])
    assert (result.exit_code > 0, cause in result.output) == (True, True)
    assert "hunter2" not in result.output
    assert (tmp_path / "notes.txt").read_text() == "My shopping list. " * 20
