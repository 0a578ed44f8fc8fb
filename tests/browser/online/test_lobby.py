"""The lobby's list of matches, against a real server and on a clock that the test moves."""

import json
from contextlib import ExitStack

from playwright.sync_api import expect

from tests.browser.rigs import axe_violations, storing
from tests.online.devices import Socket

TOO_FAST = {"reason": "too_fast", "text": "Too many requests are coming from your network."}
A_DAY = {"seconds": 86_400, "increment": 0, "each_move": True}


def listed(*matches):
    rows = [
        {"id": match, "seat": 1, "opponent": "Zany Fox", "terms": "Classic", "turn": turn}
        for match, turn in matches
    ]
    return json.dumps({"format": "online-matches", "version": 1, "data": {"matches": rows}})


def seated(stack, site, nonce):
    white = stack.enter_context(Socket(site)).create(nonce=nonce, clock=A_DAY)
    match = white.next("Welcome")["match"]
    black = stack.enter_context(Socket(site)).hello(match, "b")
    black.next("News")
    return white, black, match


def test_the_lobby_keeps_up_without_asking_often_and_survives_a_refusal(visit, site, errors):
    with ExitStack() as stack:
        (white, black, playing), (loser, winner, over) = (seated(stack, site, n) for n in "12")
        assert (white.act("1", 0, "play e2e4"), loser.act("1", 0, "resign")) == (None, None)
        assert (black.act("2", 1, "play e7e5"), white.act("3", 2, "play g1f3")) == (None, None)
        opponent = white.say("Ping").next("Company")["personas"][0]["name"]
        stored = {
            "online/matches": listed(*((f"expired{n}", 0) for n in range(120)), (playing, 0)),
            "online/finished": listed((over, -1)),
        }
        lobby, polls = visit((390, 844), storing("gambit", stored), cold=True), []
        page, statuses = lobby.page, lobby.page.locator("#continue p, #matches a strong")
        page.on("request", lambda request: "api/turns" in request.url and polls.append(request.url))
        page.clock.install()
        page.goto(site)
        expect(statuses).to_have_text(["Your turn · 23 h 59 min left"])
        expect(page.locator("#continue h2")).to_have_text(opponent)
        polls.clear()

        assert loser.act("2", 1, "rematch") is None
        page.clock.fast_forward(15_000)
        expect(statuses).to_contain_text(["Your turn", "Rematch?"])
        assert [poll.count("match=") for poll in polls] == [2]
        assert axe_violations(lobby) == []

        page.route("**/api/turns?*", lambda route: route.fulfill(status=429, json=TOO_FAST))
        page.clock.fast_forward(15_000)
        expect(page.locator("#matches")).to_contain_text(TOO_FAST["text"])
        expect(statuses).to_contain_text(["Your turn", "Rematch?"])

        page.unroute("**/api/turns?*")
        assert winner.act("3", 2, "rematch") is None
        page.clock.fast_forward(15_000)
        expect(statuses).to_contain_text(["Your turn", "Your turn"])
        expect(page.locator("#matches")).not_to_contain_text(TOO_FAST["text"])
    errors[:] = [error for error in errors if "429" not in error]
