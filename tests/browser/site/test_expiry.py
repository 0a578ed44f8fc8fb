"""An export of one game has no lobby in which to offer the Home Screen."""

from playwright.sync_api import expect

from bonkcade.site.contents import Edition, site_files
from bonkcade.site.export import write_folder
from tests.browser.test_lobby import IPHONE, STORE
from tests.lobby.test_cards import winner


def test_safaris_warning_waits_beside_the_link_to_the_saves(visit, site, tmp_path):
    write_folder(site_files(Edition("checkers")), tmp_path / "fun")
    game = visit((390, 844), user_agent=IPHONE)
    page = game.page
    page.goto(f"{site}saves.html")
    page.evaluate(STORE, winner().stored)
    page.reload()
    expect(page.locator("#saves")).to_contain_text("Home Screen")
    page.goto(f"{site}index.html?clock=manual")
    game.wait_until_ready().tap(11, 15)
    expect(page.get_by_text("Home Screen")).to_be_hidden()
    game.press("Menu")
    expect(page.locator("#menu")).to_contain_text("Home Screen")
