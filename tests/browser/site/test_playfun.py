"""The Play.fun export, against a stand-in that refuses what the SDK's npm package refuses."""

import re
from pathlib import Path

import pytest

from bonkcade.site.contents import Edition, site_files
from bonkcade.site.export import write_folder
from tests.browser.rigs import wait_for
from tools.driver import Gym

SDK = "https://sdk.play.fun/"
STAND_IN = Path(__file__).with_name("playfun_stand_in.js")
HIGHEST = """() => Math.min(...[...document.querySelectorAll("#game *, dialog")]
    .filter((part) => part.checkVisibility() && !part.closest(".spoken-only"))
    .map((part) => part.getBoundingClientRect())
    .filter(({ height }) => height > 0)
    .map(({ top }) => top))"""


# The gym as the script sees it, so that these tests needn't start Python.
BARE_GYM = """
    window.mode = "playing";
    window.render_game_to_text = () => JSON.stringify({ mode });
    window.score = (detail) => {
        mode = "playing";
        dispatchEvent(new CustomEvent("bonkcade:points", { detail }));
    };
    window.finish = () => {
        mode = "game_over";
        dispatchEvent(new Event("bonkcade:game-over"));
    };
"""


@pytest.fixture
def driver(tmp_path):
    write_folder(site_files(Edition("gym", "game-42", "creator-7")), tmp_path / "fun")
    return Gym


@pytest.fixture
def bare(visit, site, tmp_path, errors):
    """Opens a page that has only the export's Play.fun tags, with its clock stopped."""

    def open_page(tags='<meta name="x-ogp-key"[^>]*><script.*?</script>'):
        head = re.search(tags, (tmp_path / "fun/index.html").read_text())[0]
        (tmp_path / "fun/bare.html").write_text(f"<link rel=icon href=notices.txt>{head}")
        page = visit(script=BARE_GYM).page
        page.route(SDK, lambda route: route.fulfill(path=STAND_IN))
        page.clock.install(time=0)
        page.clock.pause_at(3600)
        page.goto(f"{site}bare.html")
        errors.remove(f"asked another host for {SDK}")
        return page

    return open_page


def after(page, script, ms=0):
    """Gives each save, and the points that the SDK holds unsaved."""
    page.evaluate(f"() => {{ {script} }}")
    page.clock.run_for(ms)
    return page.evaluate("[sdk.saved, sdk.points]")


def test_without_the_key_the_sdk_refuses_and_the_console_says_so(bare):
    page = bare("<script defer src=.{,30}playfun.*?</script>")
    page.evaluate("score(1), finish()")
    assert "Play.fun: Error: No key" in [message.text for message in page.console_messages()]


def test_no_point_is_lost_to_a_late_start_a_refusal_or_a_slow_save(bare):
    page = bare()
    assert after(page, "score(1); finish()") == [[], 0]
    assert after(page, "sdk.becomeReady()") == [[1], 0]
    assert after(page, "sdk.offline = true; score(2); score(4); finish()", 20_000) == [[1], 0]
    assert after(page, "sdk.offline = false", 6000) == [[1, 6], 0]
    page.clock.run_for(6000)
    assert after(page, "sdk.saveMs = 1000; score(8); finish()") == [[1, 6], 8]
    assert after(page, "score(16)", 1000) == [[1, 6, 8], 16]
    assert after(page, "finish()", 7000) == [[1, 6, 8, 16], 0]


def test_a_save_is_never_too_soon_mid_run_or_of_nothing(bare):
    page = bare()
    after(page, "sdk.loggedIn = false; sdk.becomeReady(); finish()", 20_000)
    assert after(page, "sdk.loggedIn = true; score(1); finish()") == [[1], 0]
    assert after(page, "score(2); finish()", 4000) == [[1], 2]
    assert after(page, "", 2000) == [[1, 2], 0]
    assert after(page, "score(4); finish(); mode = 'playing'", 60_000) == [[1, 2], 4]
    assert after(page, "finish()") == [[1, 2, 4], 0]
    after(page, "finish()", 20_000)
    assert page.evaluate("[sdk.saveCalls, sdk.logins]") == [3, 0]


def test_a_refused_save_is_tried_again_but_not_for_ever(bare):
    page = bare()
    assert after(page, "sdk.becomeReady(); sdk.lastSave = Date.now(); score(1); finish()")[1] == 1
    assert after(page, "", 20_000) == [[1], 0]
    assert after(page, "sdk.sending = true; score(2); finish()", 60_000) == [[1], 2]
    assert page.evaluate("sdk.saveCalls") == 2 + 3
    assert after(page, "sdk.sending = false; score(4); finish()") == [[1, 6], 0]


def test_points_are_reported_once_and_overlays_keep_out_of_the_safe_zone(visit, site, errors):
    game = visit(size=(844, 420))
    page = game.page
    page.route(SDK, lambda route: route.fulfill(path=STAND_IN))
    page.goto(f"{site}?clock=manual&seed=1&quality=lowest&mode=endless")
    game.wait_until_ready().choose("Settings")
    game.advance(500)
    assert 75 <= page.evaluate(HIGHEST) < 100
    game.press("Close")
    game.press("Endless")
    while game.state["score"] == 0:
        game.get_under()
    wait_for(game, "window.sdk")
    page.evaluate("sdk.becomeReady()")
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
    game.choose("Watch")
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
    framed.press("Endless")
    game.page.keyboard.down("ArrowRight")
    assert framed.advance(500)["player"]["x"] > 3
    errors.remove(f"asked another host for {SDK}")
    assert "503" in errors.pop()
