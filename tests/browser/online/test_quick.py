"""A quick match against the clock, between a laptop and a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.online.test_matches import MATCH, forgive_the_outage, in_step
from tests.browser.rigs import assert_all_fit, axe_violations, wait_for
from tools.driver import Checkers, Gambit

PHONE = {"size": (390, 844), "touch": True}


def refuse_a_clock(player, submit):
    """The open dialog says why, and keeps what was typed."""
    form = player.page.locator("dialog[open] form")
    form.get_by_role("radio", name="Custom").check()
    minutes = form.get_by_role("spinbutton", name="Minutes")
    minutes.fill("5000")
    player.press(submit)
    expect(form.get_by_role("alert")).to_have_text("A clock has from one second to three days.")
    expect(form.get_by_role("alert")).to_be_in_viewport()
    expect(minutes).to_have_value("5000")


@pytest.mark.parametrize("driver", [Gambit])
def test_a_quick_match_with_a_premove_and_a_takeback_is_listed_in_the_lobby(visit, site):
    players = visit(), visit(**PHONE)
    for player in players:
        player.open().press_in_sheet("Quick match")
        if player is players[1]:
            refuse_a_clock(player, "Find an opponent")
        player.press("10+0")
        if player is players[0]:
            expect(player.page.locator("#seek-status")).to_have_text("Nobody else is waiting.")
            assert axe_violations(player) == []
            expect(player.reload().page.locator("#seek-tag")).to_contain_text("Looking")
    in_step(0, *players)
    white, black = sorted(players, key=lambda player: player.state["online"]["match"]["player"])
    expect(white.page).to_have_title("Your turn · Goofy Gambit · Bonkcade")
    black.advance(2000)
    black.play("e7e5")
    assert black.state["board"]["arrow"] == [52, 36]
    white.play("e2e4")
    in_step(2, *players)
    expect(black.page.locator("#match [data-player='0'] .clock")).to_contain_text("9:5")
    assert_all_fit(players[1], ["#match", "#title", "#turn", "#tools"], PHONE["size"])
    for button in ("Match menu", "Ask for a takeback"):
        black.press(button)
    white.press("Accept")
    in_step(4, *players)
    assert [line["san"] for line in white.state["log"]] == ["e4"]
    black.page.goto(site)
    expect(black.page.locator("#continue a")).to_contain_text("Your turn")
    assert axe_violations(black) == []


@pytest.mark.parametrize("driver", [Checkers])
def test_a_page_opened_in_an_outage_recovers_and_a_flag_ends_its_match(visit, errors):
    red, black = visit(), visit(**PHONE)
    red.page.route("**/api/health", lambda route: route.fulfill(status=502))
    red.open().press("Play")
    red.page.get_by_role("tab", name="Friends").click()
    expect(red.page.locator("[data-offline-note]")).to_contain_text("The server can't be reached.")
    red.page.unroute("**/api/health")
    red.page.get_by_role("button", name="Play a friend").click()
    red.page.get_by_role("radio", name="Pure").check()
    refuse_a_clock(red, "Create match")
    for field, value in (("Minutes", "0"), ("Seconds", "2")):
        red.page.get_by_role("spinbutton", name=field, exact=True).fill(value)
    red.press("Create match")
    wait_for(red, f"{MATCH}?.id")
    black.open(match=red.state["online"]["match"]["id"])
    in_step(0, red, black)
    red.tap("9", "13")
    in_step(1, red, black)
    black.tap("24", "20")
    in_step(3, red, black)
    assert black.advance(3000)["result"]["reason"] == "Red ran out of time."
    expect(black.page.locator("#seat-red .clock")).to_have_text("0:00.0")
    errors[:] = [error for error in errors if "502" not in error]
    forgive_the_outage(errors)
