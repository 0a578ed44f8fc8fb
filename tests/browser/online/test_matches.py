"""Matches between two browser profiles, against a server process that gets killed."""

import pytest
from playwright.sync_api import expect

from tests.browser.rigs import SIZES, assert_all_fit, axe_violations, wait_for
from tools.driver import Checkers, Gambit

MATCH = "JSON.parse(render_game_to_text()).online.match"


def meet(host, guest, rules):
    host.open().press_in_sheet("Play a friend")
    host.page.get_by_role("radio", name=rules).check()
    assert axe_violations(host, "dialog[open]") == []
    host.press("Create match")
    link = host.page.get_by_role("textbox", name="Invitation link")
    expect(link).to_be_visible()
    expect(host.page.locator("#local-only")).to_contain_text("--lan")
    wait_for(host, "document.querySelector('#invitation img').naturalWidth > 0")
    match = link.input_value().split("?match=")[1]
    assert f"match={match}" in host.page.url
    host.button("Copy link").click()
    expect(host.button("Copied!")).to_be_visible()
    assert axe_violations(host, "dialog[open]") == []
    guest.open(match=match)
    expect(host.page.locator("#friend")).to_be_hidden()
    in_step(0, host, guest)


def in_step(revision, *players):
    for player in players:
        wait_for(
            player, f"{MATCH}?.connected && !{MATCH}.unsent && {MATCH}.revision === {revision}"
        )


def forgive_the_outage(errors):
    """A cookie that was waiting its turn can meet the dead server too."""
    failures = "WebSocket connection to", "Failed to load resource: net::ERR_"
    errors[:] = [error for error in errors if not error.startswith(failures)]


@pytest.mark.parametrize("driver", [Gambit])
def test_a_game_of_chess(visit, plain_http):
    white, black = visit(), visit((390, 844), site=plain_http)
    meet(white, black, "Goofy")
    assert not black.page.evaluate("isSecureContext")
    black.advance(2000)
    assert white.state["camera"][2] > 0 > black.state["camera"][2]
    white.play("e2e4")
    in_step(1, white, black)
    black.play("f7f6")
    in_step(2, white, black)
    white.reload()
    in_step(2, white)
    for revision, (player, move) in enumerate(
        ((white, "d1h5"), (black, "a7a6"), (white, "h5e8")), 3
    ):
        player.play(move)
        in_step(revision, white, black)
    assert white.state["bonk_cam"]
    assert black.state["message"] == white.state["message"]
    for player in (white, black):
        assert player.advance(2500)["outcome"]["winner"] == "white"

    white.press("Review")
    assert white.state["panel"]["labels"][-1] == "3. Qxe8#"
    for revision, player in enumerate((black, white), 6):
        player.page.get_by_role("button", name="Rematch").first.click()
        in_step(revision, white, black)
    assert white.advance(2000)["camera"][2] < 0
    black.press("Ha!")
    expect(white.page.locator("#bubble")).to_contain_text("White: Ha!")
    for size in [*SIZES[:4], (844, 390), SIZES[-3]]:
        white.resize(size)
        assert_all_fit(white, ["#match", "#title", "#turn", "#tools"], size)


@pytest.mark.parametrize("driver", [Checkers])
def test_a_game_of_checkers(visit, server, errors):
    red, black = visit(), visit((390, 844), touch=True)
    meet(red, black, "Pure")
    red.tap(9, 14)
    in_step(1, red, black)
    black.tap(21, 17)
    in_step(2, red, black)

    server.kill()
    try:
        expect(red.page.locator("#match")).to_contain_text("Reconnecting")
        red.tap(14, 21)
        expect(red.page.locator("#match")).to_contain_text("Your move is safe")
    finally:
        server.start()
    in_step(3, red, black)

    black.page.route_web_socket("**/api/play", lambda socket: socket.close())
    assert black.reload().state["fen"] == red.state["fen"]
    expect(black.page.locator("#match")).to_contain_text("Reconnecting")
    black.page.route_web_socket("**/api/play", lambda socket: socket.connect_to_server())
    in_step(3, black)

    black.press("Match menu")
    black.press("Resign")
    black.button("Really resign?").press("Enter")
    in_step(4, red, black)
    assert red.advance(3000)["result"]["winner"] == black.advance(3000)["result"]["winner"]
    assert red.state["result"]["celebrate"] != black.state["result"]["celebrate"]
    assert axe_violations(black) == []
    for size in [*SIZES, (844, 390)]:
        red.resize(size)
        assert_all_fit(red, ["#match", "#table", "#top", "#status"], size)
    red.press("Match menu")
    assert red.press("Leave the match")["log"] == []
    assert "match" not in red.page.url
    expect(black.page.locator("#match")).to_contain_text("Your opponent has left")
    forgive_the_outage(errors)
