"""Clocks, premoves, takebacks and aborts in a match."""

from contextlib import ExitStack

import pytest

from bonkcade.core.board.clocks import DAY_SECONDS, TimeControl
from bonkcade.core.online import listing
from bonkcade.core.session import File
from bonkcade.core.store import SaveStore
from bonkcade.core.study.messages import Export
from tests.online.conftest import Server
from tests.online.devices import play, settle
from tests.online.shortcuts import ask, next_act, seated, transaction

TEN_SECONDS = {"seconds": 10, "increment": 0}


def under_way(server, other=None, clock=TEN_SECONDS):
    if other:  # A process that starts during a match counts as an outage.
        server.run_for(1, other)
    white, black, match = seated(server, other, clock=clock)
    assert (white.act("w", 0, "play e2e4"), black.act("b", 1, "play e7e5")) == (None, None)
    return white, black, match


def acts_until_flag(socket):
    acts = []
    while not acts or not acts[-1].startswith("flag"):
        acts += [entry["act"] for entry in socket.next("News")["entries"]]
    return [act for act in acts if not act.startswith("play")]


def test_clocks_start_once_both_have_moved_and_a_move_adds_the_increment(server):
    white, black = server.pair("gambit", "classic", TimeControl(60, 2))
    server.run_for(3)
    play(white, black, "e2e4 e7e5")
    assert (black.screen.play.clocks.left_ms, black.screen.play.clocks.running) == (
        (60_000, 60_000),
        0,
    )
    server.run_for(5)
    white.now += 5000
    play(white, black, "g1f3")
    assert black.screen.play.clocks.left_ms == (57_000, 60_000)
    white.send(Export())
    text = " ".join(white.seen(File)[0].text.split())
    assert ('[TimeControl "60+2"]' in text, "Nf3 {[%clk 0:00:57]}" in text) == (True, True)


def test_a_move_that_cant_be_sent_leaves_its_players_clock_running(server):
    white, black = server.pair("gambit", "classic", TimeControl(60, 0))
    play(white, black, "e2e4 e7e5")
    white.hang_up()
    white.tap("g1", "f3")
    assert white.match.status == "Reconnecting… Your move isn't sent yet."
    assert (len(white.view.log), white.screen.play.clocks.running) == (3, 0)
    settle(white.dial(), black)
    assert white.screen.play.clocks.running == black.screen.play.clocks.running == 1


def test_a_flag_falls_unasked_and_once_and_a_later_move_is_refused(start, address):
    one, two = start(address), start(address)
    white, black, match = under_way(one, two)
    one.run_for(12, two)
    assert acts_until_flag(white)[-1] == acts_until_flag(black)[-1] == "flag"
    assert white.act("late", 2, "play g1f3") == "game_over"
    with transaction(address) as db:
        assert db.exec_driver_sql("select count(*) from entries where act = 'flag'").scalar() == 1
    [(named, told)] = ask(two, f"turns?match={match}&match=gone").json().items()
    assert (named, told["turn"], told["seats"], "left_ms" in told) == (match, -1, 2, False)


def test_a_flag_falls_with_nobody_connected(server):
    white, black, match = under_way(server)
    white.close(), black.close()
    while ask(server, f"turns?match={match}").json()[match]["turn"] == 0:
        server.run_for(1)
    assert next_act(server.socket().hello(match, "a")) == "flag"


@pytest.mark.parametrize(
    ("late", "thought", "refusal"),
    [(0.2, 9900, None), (0.2, None, "game_over"), (0.5, 0, "game_over")],
)
def test_credit_for_lag_is_bounded(server, late, thought, refusal):
    white, _, _ = under_way(server)
    server.run_for(10)
    server.now += late
    assert white.act("w2", 2, "play g1f3", thought=thought) == refusal


@pytest.mark.parametrize("restarted", [False, True])
def test_an_outage_is_charged_to_nobody(start, address, restarted):
    with ExitStack() as first_life:
        server = Server(first_life, address) if restarted else start(address)
        white, _, match = under_way(server)
        server.run_for(4)
    if restarted:
        server = start(address, now=server.now + 3600)
        white = server.socket().hello(match, "a")
    else:
        server.now += 3600
    server.run_for(7)
    assert ask(server, f"turns?match={match}").json()[match]["turn"] == 0
    server.run_for(4)
    assert [act.split()[0] for act in acts_until_flag(white)] == ["pause", "flag"]


@pytest.mark.parametrize(
    "clock",
    [
        {"seconds": 0, "increment": 0},
        {"seconds": 5, "increment": -1},
        {"seconds": 10**9, "increment": 0},
    ],
)
def test_an_impossible_clock_is_refused(server, clock):
    assert server.socket().create(clock=clock).goodbye() == "bad_clock"
    assert server.socket().seek("a", clock=clock).goodbye() == "bad_clock"


def test_a_slow_game_cant_be_claimed(server):
    white, black, _ = under_way(
        server, clock={"seconds": DAY_SECONDS, "increment": 0, "each_move": True}
    )
    black.close()
    while white.next("Company")["away"][1] is None:
        pass
    server.now += 3600
    assert white.act("claim", 2, "claim_win") == "too_soon"


@pytest.mark.parametrize(
    ("game", "rules", "first", "premove", "reply", "plays"),
    [
        ("gambit", "classic", ("e2", "e4"), ("e4", "d5"), ("d7", "d5"), 3),
        ("gambit", "classic", ("e2", "e4"), ("e4", "d5"), ("a7", "a6"), 2),
        ("checkers", "pure", (9, 13), (11, 15), (24, 20), 3),
        ("checkers", "pure", (9, 14), (11, 15), (22, 17), 3),
        ("checkers", "pure", (9, 14), (11, 15), (21, 17), 2),
    ],
)
def test_a_premove_is_played_if_it_is_legal(server, game, rules, first, premove, reply, plays):
    one, other = server.pair(game, rules, TimeControl(60, 0))
    one.tap(*first)
    settle(one, other)
    assert one.tap(*premove) is None
    other.tap(*reply)
    settle(other, one)
    settle(one, other)
    assert (len(one.view.log), len(other.view.log)) == (plays, plays)


def test_a_takeback_needs_the_other_player_and_gives_the_time_back(server):
    white, black = server.pair("gambit", "classic", TimeControl(60, 0))
    play(white, black, "e2e4 e7e5")
    fen = white.view.fen
    server.run_for(3)
    white.now += 3000
    play(white, black, "f2f3 d8h4")
    for act, player in (("ask_takeback", white), ("decline_takeback", black)):
        player.do(act)
        settle(player, white, black)
    assert (white.do("ask_takeback"), white.do("accept_takeback")) == ("no_takeback", "no_offer")
    play(white, black, "g2g3")
    for act, player in (("ask_takeback", black), ("accept_takeback", white)):
        player.do(act)
        settle(player, white, black)
    assert (len(white.view.log), white.view.turn, white.view.fen == fen) == (3, "black", False)
    assert black.reload().dial().view.fen == white.view.fen
    assert white.screen.play.clocks.left_ms == (57_000, 60_000)


def test_an_abort_counts_for_nothing_and_friends_keep_a_score(server):
    white, black = server.pair("gambit", "goofy")

    def end_and_rematch(act):
        for player, each in ((white, act), (white, "rematch"), (black, "rematch")):
            assert player.do(each) is None
            settle(player, white, black)

    end_and_rematch("abort")
    assert (white.match.status[-10:], white.screen.study.history) == ("Score 0–0.", ())
    play(black, white, "e2e4 e7e5")
    assert white.do("abort") == "too_late"
    end_and_rematch("resign")
    assert (white.match.status[-10:], black.match.status[-10:]) == ("Score 0–1.", "Score 1–0.")
    assert len(white.screen.study.history) == 1


def test_the_maker_can_go_second_and_both_have_names(server):
    maker, friend = server.pair("gambit", "goofy", None, 1)
    play(friend, maker, "e2e4 e7e5")
    mine, theirs = maker.screen.play.players, friend.screen.play.players
    assert (mine[1].name, theirs[0].name, mine[0].face) == ("You", "You", theirs[0].face)
    [listed] = listing.unfinished(SaveStore(maker.stored))
    assert (listed.opponent, listed.seat, listed.turn) == (mine[0].name, 1, 0)


@pytest.mark.parametrize("terms", [{}, {"protocol": 2}])
def test_a_program_can_take_back_and_abort_whatever_protocol_it_names(server, terms):
    white, black, _ = seated(server, **terms)
    acts = (white, "play e2e4"), (white, "ask_takeback"), (black, "abort")
    assert [socket.act(str(n), n, act) for n, (socket, act) in enumerate(acts)] == [None] * 3
