"""After an import, a browser is every player whose secret it holds."""

import pytest

from bonkcade.core.online import messages
from bonkcade.core.online.secret import SECRET_FORMAT, SECRETS
from bonkcade.gym.table.messages import DeleteScores, PostScore, ShowBoard
from bonkcade.server.online import score_store
from bonkcade.server.online.players import player_of
from tests.online.devices import play
from tests.online.runs import daily_run
from tests.online.shortcuts import ask, post, rows, seated
from tests.online.test_admin import admin
from tests.online.test_leaderboard import Gym


def holding(letters):
    return {SECRETS.key: SECRET_FORMAT.write(tuple(letter * 32 for letter in letters))}


def test_any_of_its_secrets_holds_a_seat_and_the_other_browser_keeps_it(server):
    match = server.socket().create("m").next("Welcome")["match"]
    merged = server.device("gambit", holding("amz")).join(match)
    assert (merged.match.player, merged.match.inviting) == (0, True)
    assert server.socket().hello(match, "m").next("Welcome")["seat"] == 0
    assert server.socket().hello(match, "a").next("Welcome")["seat"] == 1


def test_two_browsers_that_swap_saves_keep_their_own_sides_of_a_match(server):
    white, black = server.pair("gambit", "classic")
    both = SECRETS.merge(*(SECRET_FORMAT.read(each.stored[SECRETS.key]) for each in (white, black)))
    for each in (white, black):
        each.stored[SECRETS.key] = SECRET_FORMAT.write(both)
        each.reload().dial()
    play(white, black, "e2e4 e7e5")


@pytest.mark.parametrize("merged_first", [False, True])
def test_nobody_is_paired_with_their_other_secret(start, address, merged_first):
    server = start(address)
    for secret, others in [("b", None), ("a", ["b" * 32])][:: -1 if merged_first else 1]:
        seeker = server.socket().seek(secret, others=others)
        assert seeker.say("Ping").next() == {"type": "Waiting", "others": []}


def test_the_scores_of_each_are_its_own_to_better_and_to_delete(start, address, monkeypatch):
    server = start(address)
    for player, catches in (("x", 12), ("b", 9), ("c", 2)):
        post(server, player, daily_run(catches)[0])
    monkeypatch.setattr(score_store, "TOP", 1)
    gym = Gym(server, holding("abc"))
    gym.send(ShowBoard("all-time"))
    assert [(row.rank, row.own) for row in gym.standings] == [
        (1, False),
        (2, True),
        (3, True),
    ]
    gym.lift(3)
    gym.send(PostScore("Chad"))
    assert [row.name for row in gym.standings] == ["x", "Chad", "Chad"]
    again = {"name": "Chad", "recording": daily_run(9)[0]}
    both = {"x-player": f"{'c' * 32},{'b' * 32}"}
    assert ask(server, "scores", headers=both, json=again).is_success
    gym.send(DeleteScores())
    assert [row[1] for row in rows(ask(server, "scores/all-time", "b"))] == ["x"]


def test_a_ban_closes_open_connections_and_follows_the_secret(start, address):
    server = start(address)
    white, black, match = seated(server)
    merged = server.device("gambit", holding("0a")).join(match)
    admin(address, "ban", player_of("a" * 32)[:12])
    assert white.goodbye() == "banned"
    assert "barred" in merged.until(lambda: not merged.match).screen.online.problem
    assert black.act("1", 0, "resign") is None
    merged.send(messages.CreateMatch("goofy"))
    assert "barred" in merged.dial().screen.online.problem
    assert server.socket().seek("0", others=["a" * 32]).goodbye() == "banned"
    gym = Gym(server, holding("0a"))
    gym.lift(2)
    gym.send(PostScore("Chad"))
    assert "barred" in gym.board.problem


@pytest.mark.parametrize("others", [["short"], ["b" * 22] * 40])
def test_other_secrets_are_checked(server, others):
    assert server.socket().create(others=others).goodbye() == "malformed"
    header = {"x-player": ",".join(["a" * 32, *others])}
    assert ask(server, "scores", headers=header, method="DELETE").status_code == 400


def test_the_most_secrets_fit_in_a_first_message(server):
    many = {SECRETS.key: SECRET_FORMAT.write(tuple(f"{n:032}" for n in range(50)))}
    assert server.device("checkers", many).create("powers")
