import re

from playwright.sync_api import expect

from tests.browser.rigs import SIZES, assert_all_fit, serious_violations


def test_the_lesson_on_powers_leads_to_the_first_rival(visit):
    game = visit((390, 844)).open()
    game.practise("Bonk School", "Powers")
    game.advance(500)
    assert serious_violations(game) == []
    for size in [*SIZES, (640, 360), (390, 844)]:
        game.page.set_viewport_size({"width": size[0], "height": size[1]})
        assert_all_fit(game, ["#table", "#powers", "#practice"], size)
    for power, squares in (
        ("pop", [15]),
        ("freeze", [13, 17, 17, 26]),
        ("shift", [22, 18, 15, 22]),
    ):
        game.use(power)
        for square in squares:
            game.tap(square)
            game.advance(400)
        state = game.press("Play Pip" if power == "shift" else "Next")
    assert (state["play"]["seated"], state["tokens"]["red"]) == ("pip", 0)


def test_the_days_puzzle_leads_back_to_the_lobby_that_opened_it(visit):
    game = visit().open(mode="daily")
    state = game.press("Show me")
    while state["panel"]["phase"] != "shown":
        state = game.advance(1000)
    game.button("Lobby").click()
    expect(game.page.locator("#today")).to_be_visible()


def test_reviews_and_matches_that_cannot_be_downloaded_say_so_and_come_later(visit, errors):
    game, late = visit(), re.compile("/rest-checkers-")
    game.page.route(late, lambda route: route.abort())
    game.open(fen="B:W14:B9").tap(9, 18)
    game.advance(5000)
    game.page.locator("#result").get_by_role("button", name="Review").click()
    expect(game.page.locator("#toast")).to_contain_text("couldn't be downloaded")
    game.press_in_sheet("Quick match")
    game.press("10+0")
    expect(game.page.locator("#quick")).to_contain_text("couldn't be downloaded")
    errors[:] = [error for error in errors if "ERR_FAILED" not in error]
    game.page.unroute(late)
    assert game.press("10+0")["online"]["seeking"]


def test_closing_a_dialog_calls_off_a_match_that_was_waiting_for_its_code(visit):
    game, held = visit(), []
    game.page.route(re.compile("/rest-checkers-"), lambda route: held.append(route))
    game.open().button("Play").click()
    game.button("Quick match").click()
    game.button("10+0").click()
    expect(game.page.locator("#quick")).to_contain_text("Downloading")
    game.page.keyboard.press("Escape")
    held[0].continue_()
    expect(game.page.locator("#quick")).not_to_contain_text("Downloading")
    assert game.advance()["online"]["seeking"] is None


def test_the_days_puzzle_is_kept_for_a_reload_if_it_cannot_be_downloaded(visit, errors):
    game = visit()
    game.page.route("**/data-checkers-puzzles-*", lambda route: route.abort())
    game.page.goto(f"{game.site}{game.path}/?clock=manual&mode=daily")
    expect(game.page.get_by_text("The game couldn't be downloaded")).to_be_visible()
    errors[:] = [error for error in errors if "ERR_FAILED" not in error]
    game.page.unroute("**/data-checkers-puzzles-*")
    assert game.reload().advance()["panel"]


def test_puzzles_that_cannot_be_downloaded_say_so_and_come_at_the_next_try(visit, errors):
    game = visit().open()
    game.page.route("**/data-checkers-puzzles-*", lambda route: route.abort())
    game.practise("Puzzles", "Today's puzzle")
    expect(game.page.locator("#toast")).to_contain_text("couldn't be downloaded")
    errors[:] = [error for error in errors if "ERR_FAILED" not in error]
    game.page.unroute("**/data-checkers-puzzles-*")
    game.practise("Puzzles", "Today's puzzle")
    state = game.press("Show me")
    while state["panel"]["phase"] != "shown":
        state = game.advance(1000)
    expect(game.button("My turn")).to_be_focused()
