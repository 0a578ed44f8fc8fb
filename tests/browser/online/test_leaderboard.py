import json

import pytest
from playwright.sync_api import expect

from tests.browser.rigs import SMALL_CONTROLS, axe_violations, storing
from tests.online.runs import daily_run
from tools.driver import Gym


@pytest.fixture
def driver():
    return Gym


def test_a_daily_run_is_posted_and_raced(visit, errors):
    game = visit(size=(390, 844)).open()
    game.choose("Daily run")
    while not game.state["score"]:
        game.get_under()
    score = game.give_up()["score"]
    game.advance(1000)
    game.press("Leaderboard")
    game.page.get_by_role("textbox", name="Your name").fill("<b>Chad</b>")
    busy = {"status": 429, "headers": {"Retry-After": "1"}}
    game.page.route("**/api/scores", lambda route: route.fulfill(**busy), times=1)
    game.press(f"Post {score}")
    expect(game.page.locator("#leaderboard li")).to_contain_text(f"1<b>Chad</b>You{score}")
    game.press("All time")
    expect(game.button("All time")).to_have_attribute("aria-pressed", "true")
    game.advance(500)
    assert (axe_violations(game), game.page.evaluate(SMALL_CONTROLS)) == ([], [])
    game.press("Race <b>Chad</b>")
    expect(game.page.locator("#leaderboard")).to_be_hidden()
    assert game.give_up()["ghost"]["score"] > 0
    errors[:] = [error for error in errors if "429" not in error]


def test_a_site_with_no_server_doesnt_say_that_it_is_posting(visit, site_without_server):
    unposted = {"format": "gym-unposted", "version": 1, "data": {"name": "A", "modes": ["endless"]}}
    stored = {"daily": daily_run(2)[0], "online/unposted": json.dumps(unposted)}
    game = visit(script=storing("gym", stored), site=site_without_server).open()
    game.advance(100)
    assert game.advance(100)["card"]["posting"] is None
    assert game.page.evaluate("'bonkcade/gym/online/unposted' in localStorage")
