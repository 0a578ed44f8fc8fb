"""A board game's hold on the screen, and the address in its links."""

import pytest
from playwright.sync_api import expect

from bonkcade.server.app import create_app
from bonkcade.server.online.database import Database
from bonkcade.server.online.gate import Gate
from bonkcade.server.online.routes import Online
from tests.browser.device import WAKE_LOCKS
from tests.browser.rigs import set_hidden, wait_for
from tools.driver import serving

PUBLIC = "https://games.example.com"


@pytest.fixture
def site(tmp_path):
    online = Online(Database(f"{tmp_path}/arcade.db"), gate=Gate([PUBLIC]))
    with serving(create_app(online=online)) as address:
        yield address


def test_a_running_clock_holds_the_screen_and_links_name_the_public_address(visit):
    game = visit(script=WAKE_LOCKS).open()
    game.press_in_sheet("With a clock")
    game.press("3+2")
    assert game.page.evaluate("lockedOn()") == 0
    game.tap(11, 15)
    game.tap(24, 20)
    wait_for(game, "lockedOn() === 1")
    set_hidden(game, True)
    assert game.page.evaluate("lockedOn()") == 0
    set_hidden(game, False)
    wait_for(game, "lockedOn() === 1")
    assert game.advance(200_000)["mode"] == "game_over"
    wait_for(game, "lockedOn() === 0")

    game.page.locator("#result [data-shares]").click()
    link = game.page.get_by_role("textbox", name="Link", exact=True)
    assert link.input_value().startswith(f"{PUBLIC}/checkers/#g")
    expect(game.button("Save a file to send instead")).to_be_hidden()
    game.press("Close")
    game.press_in_sheet("Play a friend")
    game.press("Create match")
    invitation = game.page.get_by_role("textbox", name="Invitation link")
    assert invitation.input_value().startswith(f"{PUBLIC}/checkers/?match=")
    assert "games.example.com" in game.page.locator("#invitation img").get_attribute("src")
