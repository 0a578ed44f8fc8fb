"""Many players behind one address, under the default limits."""

import re
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path

import pytest

from bonkcade.server.online.gate import Asker, network_of
from bonkcade.server.online.limits import Limits
from bonkcade.server.online.quotas import Quotas, TooSoonError
from tests.online.devices import Socket
from tests.online.runs import daily_run
from tests.online.shortcuts import ask, post

PUPILS = [f"{n:02}" for n in range(60)]  # Each is repeated to make a secret.
LOBBY = Path(__file__).parents[2] / "web/src/lobby/matches.ts"
POLL_SECONDS = int(re.search(r"watched: (\d+)_000", LOBBY.read_text("utf-8"))[1])


def invite(server, pupil):
    with Socket(server.site) as socket:
        match = socket.create(pupil).next()["match"]
    assert ask(server, f"turns?match={match}", "").is_success
    assert ask(server, "qr?link=x", "").is_success


def search(server, pupil):
    """A quarter of them change their minds about the clock."""
    if int(pupil) % 4 == 0:
        with Socket(server.site) as socket:
            assert socket.seek(pupil, 1 + int(pupil)).say("Ping").next()["type"] == "Waiting"
    with Socket(server.site) as socket:
        assert socket.seek(pupil, nonce=str(server.now)).next()["type"] == "Welcome"


def lift(server, pupil, recording=daily_run(1)[0]):  # noqa: B008
    assert post(server, pupil, recording, "Chad").is_success
    assert ask(server, "scores/all-time", pupil).is_success


def test_sixty_players_meet_no_refusal_in_an_hour(server):
    """The whole class does each thing at one instant, and everyone keeps two lobbies open.

    The lobbies' 28,800 polls and the repeats go straight to the server's counts, to save a minute.
    """
    quotas, lobby = server.online.hub.services.quotas, Asker("127.0.0.1", ())
    repeats = {11: quotas.runs, 20: quotas.matches, 21: quotas.matches, 40: quotas.matches}
    repeats |= {58: quotas.seeks, 59: quotas.matches}
    lesson = {0: invite, 5: search, 10: lift}
    with ThreadPoolExecutor(len(PUPILS)) as room:
        for second in range(0, 3600, POLL_SECONDS):
            for _ in range(2 * len(PUPILS)):
                quotas.reads.spend(lobby)
            minute = second // 60 if second % 60 < POLL_SECONDS else None
            if minute in lesson:
                list(room.map(lesson[minute], [server] * len(PUPILS), PUPILS))
            for pupil in PUPILS if minute in repeats else ():
                repeats[minute].spend(Asker("127.0.0.1", (pupil,)))
            server.now += POLL_SECONDS
    assert server.online.metrics.refusals.collect()[0].samples == []
    assert ask(server, "scores/today").json()["players"] == len(PUPILS)


@pytest.mark.parametrize(
    ("name", "own", "ceiling", "seconds"),
    [
        ("matches", 200, 2000, 3600),
        ("seeks", 60, 600, 60),
        ("runs", 30, 300, 60),
        ("reads", 600, 6000, 60),
    ],
)
def test_neither_one_player_nor_endless_secrets_get_past_a_limit(name, own, ceiling, seconds):
    now, secrets = 0, map(str, count())
    quota = getattr(Quotas(Limits(), lambda: now), name)

    def allowed(askers):
        def is_allowed(asker):
            try:
                quota.spend(asker)
            except TooSoonError:
                return False
            return True

        return sum(map(is_allowed, askers))

    def made_up():
        return (Asker("school", (next(secrets),)) for _ in range(ceiling))

    assert allowed([Asker("school", ("eager",))] * ceiling) == own
    assert allowed(made_up()) == ceiling - own
    assert allowed([Asker("home", ("neighbour",))]) == 1
    now += seconds / 2
    assert allowed(made_up()) == ceiling // 2


def test_a_refusal_says_whose_limit_it_is_and_how_long_to_wait(start):
    server = start(player_reads_a_minute=1, reads_a_minute=2)
    answers = [ask(server, "scores/today", player) for player in "aabc"]
    assert [(each.status_code, each.headers.get("retry-after")) for each in answers] == [
        (200, None),
        (429, "60"),
        (200, None),
        (429, "30"),
    ]
    assert answers[1].json()["text"].startswith("You are")
    assert "your network" in answers[3].json()["text"]
    server.now += 30
    assert ask(server, "scores/today", "c").is_success


def test_made_up_secrets_cant_fill_the_server_by_quick_matches(start):
    server = start(new_matches_an_hour=1, address_seekers=2)
    server.socket().seek("a").others_waiting()
    server.socket().seek("b", 1).others_waiting()
    assert server.socket().seek("c", 2).goodbye() == "too_many_seeks"
    server = start(new_matches_an_hour=1)
    server.socket().seek("d").next("Welcome")
    assert server.socket().seek("e").goodbye() == "too_many_matches"


def test_an_ipv6_subnet_is_one_address():
    assert network_of("2001:db8::1") == network_of("2001:db8::2:3") != network_of("2001:db8:1::1")
    assert network_of("::ffff:192.0.2.1") == network_of("192.0.2.1") != network_of("192.0.2.2")
