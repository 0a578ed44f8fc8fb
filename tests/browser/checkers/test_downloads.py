"""What comes after the start, on a connection that fails."""

import pytest
from playwright.sync_api import expect

from tests.browser.checkers.test_sharing import SAMPLE

REST = "**/rest-checkers-*"
PUZZLES = "**/data-checkers-puzzles-*"
LOST = "couldn't be downloaded"


@pytest.fixture
def game(visit, errors):
    yield visit(cold=True)
    errors[:] = [error for error in errors if "ERR_FAILED" not in error]


def test_whatever_cannot_be_downloaded_says_so_and_comes_at_the_next_try(game):
    page, link = game.page, SAMPLE["links"]["checkers"]
    for files in (REST, PUZZLES, "**/clip-*"):
        page.route(files, lambda route: route.abort())
    game.open(fen="B:W14:B9").tap(9, 18)
    game.advance(5000)
    page.locator("#result").get_by_role("button", name="Review").click()
    expect(page.locator("#toast")).to_contain_text(LOST)
    page.locator("#result [data-shares]").click()
    game.press("Upright clip")
    expect(page.locator("#share")).to_contain_text("That part of the game couldn't be")
    game.press("Close")
    page.evaluate("hash => { location.hash = hash; }", link)
    expect(page.get_by_role("heading", name="That link")).to_be_visible()
    assert page.evaluate("location.hash") == f"#{link}"
    game.press("Close")

    game.press_in_sheet("Quick match")
    game.press("10+0")
    expect(dialog := page.locator("#quick")).to_contain_text(LOST)
    held = []
    page.route(REST, lambda route: held.append(route))
    with page.expect_request(REST):
        game.button("10+0").click()
    expect(dialog).to_contain_text("Downloading")
    page.keyboard.press("Escape")  # Which calls the search off.
    held[0].continue_()
    expect(dialog).not_to_contain_text("Downloading")
    assert game.advance()["online"]["seeking"] is None

    game.press_in_sheet("Puzzles")
    expect(page.locator("#practice-menu")).to_contain_text(LOST)
    game.press("Close")
    page.unroute(PUZZLES)
    assert game.practise("Puzzles", "Today's puzzle")["panel"]
    game.press("Done")
    game.press_in_sheet("Quick match")
    assert game.press("10+0")["online"]["seeking"]


def test_the_days_puzzle_is_kept_for_a_reload_and_leads_back_to_the_lobby(game):
    game.page.route(PUZZLES, lambda route: route.abort())
    game.page.goto(f"{game.site}{game.path}/?clock=manual&mode=daily")
    expect(game.page.get_by_text(LOST).first).to_be_visible()
    game.page.unroute(PUZZLES)
    state = game.reload().press("Show me")
    while state["panel"]["phase"] != "shown":
        state = game.advance(1000)
    expect(game.button("My turn")).to_be_focused()
    game.button("Lobby").click()
    expect(game.page.locator("#today")).to_be_visible()
