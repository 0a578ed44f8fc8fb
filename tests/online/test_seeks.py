"""Quick matches."""

import json

from bonkcade.core.board.clocks import TimeControl
from bonkcade.core.board.messages import StartGame
from bonkcade.core.online import messages
from tests.online.devices import Socket, play, settle
from tests.online.shortcuts import SAMPLES


def test_two_who_want_the_same_are_paired_across_processes(start, address):
    one, two = start(address), start(address)
    first, elsewhere = one.socket().seek("a"), one.socket().seek("c", seconds=60)
    assert first.others_waiting() <= 1
    second = two.socket().seek("b")
    welcomes = [each.next("Welcome") for each in (first, second)]
    assert (welcomes[0]["match"], {each["seat"] for each in welcomes}) == (
        welcomes[1]["match"],
        {0, 1},
    )
    assert (first, second)[welcomes[0]["seat"]].act("1", 0, "play e2e4") is None
    assert elsewhere.say("Ping").next()["type"] == "Waiting"
    assert two.socket().seek("d", seconds=600).others_waiting() == 1


def test_nobody_is_paired_with_themself_or_with_someone_who_has_left(server):
    tabs = [server.socket().seek("a") for _ in range(2)]
    assert [tab.others_waiting() for tab in tabs] == [0, 0]
    for tab in tabs:
        tab.close()
    while server.socket().seek("z", seconds=1).others_waiting():
        server.now += 1
    assert server.socket().seek("b").say("Ping").next()["type"] == "Waiting"


def test_a_seek_that_is_sent_again_finds_its_match_and_a_new_one_doesnt(server):
    first, second = server.socket().seek("a", nonce="1"), server.socket().seek("b")
    match = first.next("Welcome")["match"]
    second.next("News")
    assert second.act("x", 0, "resign") is None
    assert server.socket().seek("a", nonce="1").next("Welcome")["match"] == match
    assert server.socket().seek("b").say("Ping").next()["type"] == "Waiting"


def test_seeks_have_limits(start):
    server = start(seekers=1, seeks_a_minute=2)
    server.socket().seek("a").others_waiting()
    assert [server.socket().seek("b").goodbye() for _ in range(2)] == [
        "server_full",
        "too_many_seeks",
    ]


def test_a_page_plays_on_while_it_waits_and_then_the_match_opens(server):
    pages = [server.device("gambit") for _ in range(2)]
    for page in pages:
        page.send(messages.SeekMatch("goofy", TimeControl(60, 0)))
        page.socket = Socket(server.site)
        page.send(messages.SocketChanged(open=True))
        if page is pages[0]:
            page.until(lambda page=page: page.screen.online.seeking.status != "Connecting…")
            assert page.screen.online.seeking.status == "Nobody else is waiting."
            page.send(StartGame("goofy", 0, "easy"))
            assert page.tap("d2", "d4") is None
    for page in pages:
        page.until(lambda page=page: page.match and page.match.connected)
    play(*sorted(pages, key=lambda page: page.match.player), "e2e4 e7e5")
    pages[0].send(messages.LeaveMatch())
    assert [line.san for line in pages[0].view.log] == ["d4"]


def test_a_search_says_when_it_has_lost_the_server(server):
    page = server.device("gambit")
    page.send(messages.SeekMatch("goofy", TimeControl(60, 0)))
    page.socket = Socket(server.site)
    page.send(messages.SocketChanged(open=True))
    page.until(lambda: page.screen.online.seeking.connected)
    page.hang_up()
    assert not page.screen.online.seeking.connected


def test_a_search_doesnt_walk_out_of_a_game_on_the_clock(server):
    timed, _ = server.pair("gambit", "classic", TimeControl(60, 0))
    untimed, _ = server.pair("checkers", "pure")
    assert timed.send(messages.SeekMatch("goofy", None)) == "clock_running"
    assert untimed.send(messages.SeekMatch("pure", None)) is None
    assert (timed.screen.online.seeking, untimed.screen.online.match) == (None, None)


def paired(server, *terms):
    pages = [server.device("gambit").seek(*terms) for _ in range(2)]
    for page in pages:
        page.until(lambda page=page: page.match and page.match.connected)
    return pages


def test_a_search_goes_on_after_a_reload_as_one_seek_until_it_is_stopped(server):
    page = server.device("gambit").seek("goofy", TimeControl(60, 0))
    before = page.screen.online.seeking
    assert page.reload().dial().screen.online.seeking == before
    assert server.socket().seek("z").others_waiting() == 1
    page.send(messages.LeaveMatch())
    assert page.reload().screen.online.seeking is None


def test_a_pairing_that_a_reload_cuts_across_is_found_again(server):
    page = server.device("gambit").seek("goofy")
    other = server.device("gambit").seek("goofy")
    page.socket.next("News")  # The page never hears it.
    assert page.reload().screen.online.seeking
    page.dial().until(lambda: page.match and page.match.connected)
    assert (page.match.id, page.match.player) == (other.match.id, 1 - other.match.player)
    assert page.reload().screen.online.seeking is None


def test_a_quick_match_that_is_over_offers_a_new_opponent_on_the_same_terms(server):
    one, other = paired(server, "goofy", TimeControl(60, 0))
    assert one.screen.online.new_opponent is None
    one.do("resign")
    settle(one, other)
    online = one.reload().dial().screen.online
    assert (online.rematch.main, online.new_opponent.main) == (True, False)
    assert [each.label for each in one.match.buttons] == ["Rematch", "New opponent"]
    other.until(lambda: not other.match.troubled)
    old = one.match.id
    one.send(online.new_opponent.command)
    assert one.dial().screen.online.seeking.terms == "Goofy, 1+0"
    other.until(lambda: other.match.troubled)
    assert (other.screen.online.rematch.main, other.screen.online.new_opponent.main) == (
        False,
        True,
    )
    third = server.device("gambit").seek("goofy", TimeControl(60, 0))
    assert one.until(lambda: one.match).match.id == third.match.id != old


def test_after_an_abort_a_new_opponent_is_the_main_way_on_but_a_friend_isnt_replaced(server):
    for pages, offers in (
        (paired(server, "classic"), [("Rematch", False), ("New opponent", True)]),
        (server.pair("gambit", "classic"), [("Rematch", True)]),
    ):
        pages[0].do("abort")
        settle(*pages)
        assert [(each.label, each.main) for each in pages[0].match.buttons] == offers


def test_a_sample_with_a_search_and_a_finished_quick_match_opens(server):
    stored = json.loads((SAMPLES / "online-storage-v3.json").read_text("utf-8"))
    page = server.device("gambit", stored)
    assert page.screen.online.seeking.terms == "Goofy, 1+0"
    page.send(page.screen.online.last_match.command)
    assert page.screen.online.new_opponent.command == messages.SeekMatch(
        "goofy", TimeControl(60, 0)
    )
