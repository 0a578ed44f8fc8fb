"""The Play.fun export, against a stand-in for the SDK as its makers document it."""

import pytest

from bonkcade.site.contents import Edition, site_files
from bonkcade.site.export import write_folder
from tests.browser.rigs import wait_for
from tools.driver import Gym

SDK = "https://sdk.play.fun/"
STAND_IN = """window.OpenGameSDK = class {
    listeners = {}; points = 0; saved = [];
    constructor(options) { window.sdk = this; this.widget = options.ui.usePointsWidget; }
    on(name, listener) { this.listeners[name] = listener; }
    init({ gameId }) { this.gameId = gameId; }
    addPoints(points) { this.points += points; }
    async endGame() { this.saved.push(this.points); this.points = 0; }
}"""
HIGHEST = """() => Math.min(...[...document.querySelectorAll("#game *, dialog")]
    .filter((part) => part.checkVisibility() && !part.closest(".spoken-only"))
    .map((part) => part.getBoundingClientRect())
    .filter(({ height }) => height > 0)
    .map(({ top }) => top))"""


@pytest.fixture
def driver(tmp_path):
    write_folder(site_files(Edition("gym", "game-42")), tmp_path / "fun")
    return Gym


def test_points_are_reported_once_and_overlays_keep_out_of_the_safe_zone(visit, site, errors):
    game = visit(size=(844, 420))
    page = game.page
    page.route(SDK, lambda route: route.fulfill(body=STAND_IN, content_type="text/javascript"))
    page.goto(f"{site}?clock=manual&seed=1&quality=lowest")
    game.wait_until_ready().press("Settings")
    game.advance(500)
    assert 75 <= page.evaluate(HIGHEST) < 100
    game.press("Close")
    game.press("Start lifting")
    while game.state["score"] == 0:
        game.get_under()
    wait_for(game, "window.sdk")
    page.evaluate("sdk.listeners.OnReady()")
    assert page.evaluate("[sdk.gameId, sdk.widget, sdk.points]") == [
        "game-42",
        True,
        game.state["score"],
    ]

    for event, mode in (("GamePause", "paused"), ("GameResume", "playing")):
        page.evaluate(f"sdk.listeners.{event}()")
        assert game.advance()["mode"] == mode
    page.evaluate("document.documentElement.style.setProperty('--ogp-safe-top-inset', '110px')")
    assert page.evaluate(HIGHEST) >= 110
    score = game.give_up()["score"]
    game.advance(1000)
    game.press("Watch")
    game.give_up()
    assert page.evaluate("[sdk.saved, sdk.points]") == [[score], 0]
    errors.remove(f"asked another host for {SDK}")


def test_in_another_sites_frame_and_with_no_sdk_it_still_plays(visit, site, tmp_path, errors):
    game = visit()
    frame = f"{site.replace('127.0.0.1', 'phone.test')}index.html?clock=manual&quality=lowest"
    page = f'<link rel=icon href=fun/notices.txt><iframe src="{frame}" width=900 height=600>'
    (tmp_path / "portal.html").write_text(page)
    game.page.route(SDK, lambda route: route.fulfill(status=503))
    game.page.goto(site.replace("fun/", "portal.html"))
    framed = Gym(game.page.frames[1], site).wait_until_ready()
    framed.press("Start lifting")
    game.page.keyboard.down("ArrowRight")
    assert framed.advance(500)["player"]["x"] > 3
    errors.remove(f"asked another host for {SDK}")
    assert "503" in errors.pop()
