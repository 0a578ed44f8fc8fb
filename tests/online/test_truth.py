"""A page says only what the server will stand by."""

from dataclasses import replace

import pytest

from bonkcade.core.board.clocks import TimeControl
from bonkcade.core.online import messages, wire
from bonkcade.core.online.room import Room
from bonkcade.core.online.server_time import ServerTime
from bonkcade.gambit.table.events import Won
from bonkcade.server.online.hub import REFEREES
from tests.online.devices import PATIENCE, play, settle
from tests.online.shortcuts import ask, transaction


def sans(device):
    return [line.san for line in device.view.log]


def test_news_that_was_held_up_doesnt_add_time_to_the_clock(server):
    white, black = server.pair("gambit", "classic", TimeControl(60, 0))
    play(white, black, "e2e4")
    black.tap("e7", "e5")
    settle(black)
    white.now += 5000
    settle(black, white)
    assert white.screen.play.clocks.left_ms == (55_000, 60_000)


def test_a_move_that_is_held_up_leaves_its_players_clock_running(server):
    white, black = server.pair("gambit", "classic", TimeControl(60, 0))
    play(white, black, "e2e4 e7e5")
    white.tap("g1", "f3")
    assert white.screen.play.clocks.running == 1
    white.now += 2000
    white.send(messages.Pulse())
    assert (white.screen.play.clocks.running, white.screen.play.clocks.left_ms[0]) == (0, 58_000)


def test_the_servers_time_rests_on_the_quickest_round_trip():
    own, ahead = 0, 777_000
    time = ServerTime(lambda: own)

    def error_after_trip(out, back):
        nonlocal own
        sent, own = time.ping().sent, own + out + back
        time.note_trip(wire.Time(sent, sent + out + ahead))
        return time.now() - own - ahead

    assert (error_after_trip(20, 5020), time.is_unsure) == (-2500, True)
    assert (error_after_trip(20, 20), time.is_unsure) == (0, False)
    assert (error_after_trip(5000, 20), error_after_trip(20, 5000)) == (0, 0)
    for change in (60_000, -90_000):  # Someone sets the device's clock.
        own, ahead = own + change, ahead - change
        assert (time.is_unsure, error_after_trip(20, 20)) == (True, 0)


@pytest.mark.parametrize(("seconds_away", "winner"), [(1, "black"), (12, "white")])
def test_a_winning_move_wins_only_once_the_server_has_it(server, seconds_away, winner):
    white, black = server.pair("gambit", "classic", TimeControl(10, 0))
    play(white, black, "f2f3 e7e5 g2g4")
    black.hang_up()
    black.tap("d8", "h4")
    assert black.view.message.text == "Sending your move…"
    black.wait(3000)
    assert (black.seen(Won), black.view.outcome, black.screen.study.history) == ([], None, ())
    assert (black.tap("a7"), black.screen.online.tab_title) == ("ending", None)
    assert black.reload().match.status == "Reconnecting… Your move isn't sent yet."
    assert "arcade/trophies" not in black.stored
    server.run_for(seconds_away)
    assert black.dial().view.outcome.winner == winner
    assert len(black.screen.study.history) == 1


@pytest.mark.parametrize("reloads", [False, True])
def test_after_a_restore_the_servers_log_wins_even_at_the_same_length(server, reloads):
    white, black = server.pair("gambit", "classic")
    play(white, black, "e2e4 e7e5")
    for player in (white, black):
        player.hang_up()
    white.tap("g1", "f3")
    while server.online.hub.live:
        server.socket().hello("none", "z").goodbye()
    with transaction(server.address) as db:
        db.exec_driver_sql("delete from entries where revision = 2")
        db.exec_driver_sql("update matches set turn = 1")
    black.dial().tap("d7", "d5")
    settle(black)
    (white.reload() if reloads else white).dial()
    assert (sans(white), white.match.revision) == (["e4", "d5"], 2)
    assert "lost this match's last moves" in white.view.message.text


def two_tabs_cut_off(server):
    white, black = server.pair("gambit", "classic")
    twin = server.device("gambit", white.stored).join(white.match.id)
    for tab in (white, twin):
        tab.hang_up()
        tab.hear_other_tabs()
    return white, twin, black


def test_a_move_that_waits_in_one_tab_is_on_the_board_in_the_other(server):
    white, twin, black = two_tabs_cut_off(server)
    white.tap("e2", "e4")
    twin.hear_other_tabs()
    assert (sans(twin), twin.tap("d2", "d4")) == (["e4"], "not_your_turn")
    assert twin.match.status == white.match.status == "Reconnecting… Your move is safe."
    settle(twin.dial(), black)
    play(black, twin, "e7e5")
    white.hear_other_tabs()
    assert (sans(white), white.match.status) == (["e4", "e5"], "Reconnecting…")


def test_of_two_tabs_that_move_at_one_moment_the_loser_is_told(server):
    white, twin, black = two_tabs_cut_off(server)
    twin.tap("d2", "d4")
    white.tap("e2", "e4")
    twin.hear_other_tabs()
    assert (sans(twin), "another tab" in twin.view.message.text) == (["e4"], True)
    settle(twin.dial(), white.dial(), black)
    assert sans(white) == sans(twin) == sans(black) == ["e4"]


def test_time_that_has_piled_up_makes_a_game_slow_for_its_owner():
    room = Room.open(REFEREES["gambit"], "classic", 0, TimeControl(10_000, 5))
    room = replace(room, clocks=replace(room.clocks, left=(10_900_000, 5000)))
    assert [room.may_wander(seat, 0) for seat in (0, 1)] == [True, False]


def test_no_win_is_claimed_where_the_increment_makes_the_game_slow(server):
    white, black = server.pair("gambit", "classic", TimeControl(60, 3600))
    play(white, black, "e2e4 e7e5 g1f3")
    black.hang_up()
    white.until(lambda: white.match.troubled)
    server.now += 121
    white.do("claim_win")
    settle(white)
    assert ("Claim" in white.match.status, white.view.outcome) == (False, None)


@pytest.mark.parametrize("kind", ["search", "match"])
def test_a_page_that_meets_a_limit_says_why_and_gets_in_by_itself(start, kind):
    server = start(seeks_a_minute=1, new_matches_an_hour=1)
    page, first = server.device("gambit"), server.socket()
    if kind == "search":
        first.seek("a").others_waiting()
        page.send(messages.SeekMatch("goofy", None))
    else:
        first.create().next("Welcome")
        page.send(messages.CreateMatch("goofy"))

    def shown_after_an_answer():
        page.socket = server.socket()
        page.send(messages.SocketChanged(open=True))
        page.send(messages.Heard(page.socket.raw.recv(PATIENCE)))
        return page.screen.online.seeking or page.match

    shown_after_an_answer()
    page.hang_up()
    assert (page.screen.online.seeking or page.match).status.endswith("your network. Trying again…")
    server.now += 3600
    shown_after_an_answer()
    page.until(lambda: (page.screen.online.seeking or page.match).connected)


def test_the_server_tells_the_lobby_of_an_offer_and_of_the_rematch(start, address):
    server = start(address)
    white, black = server.pair("gambit", "classic")
    match, told = white.match.id, []
    for player, act in ((white, "resign"), (black, "rematch"), (white, "rematch")):
        player.do(act)
        settle(player, white, black)
        told.append(ask(server, f"turns?match={match}").json()[match])
    assert [(each["turn"], each.get("rematch")) for each in told] == [
        (-1, None),
        (-1, 1),
        (1, None),
    ]


def test_the_server_tells_the_lobby_who_plays_and_how_long_is_left(start, address):
    server = start(address)
    white, black = server.pair("gambit", "classic", TimeControl(60, 0))
    play(white, black, "e2e4 e7e5")
    server.run_for(2)
    [told] = ask(server, f"turns?match={white.match.id}").json().values()
    opponent = white.screen.play.players[1]
    assert (told["players"][1]["name"], told["players"][1]["face"]) == (
        opponent.name,
        opponent.face,
    )
    assert (told["turn"], told["left_ms"]) == (0, 58_000)
