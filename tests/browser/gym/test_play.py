"""Whole runs by keys, fingers and gamepads, and their recordings."""

import json

import pytest
from playwright.sync_api import expect
from typer.testing import CliRunner

from bonkcade.cli import app
from bonkcade.gym import read_recording, replay
from tests.browser.rigs import OWN_FRAMES, fixed_time, run_frames, touch

PHONE = {"size": (390, 844), "touch": True}
POINTS = {"dumbbell": 1, "barbell": 3, "kettlebell": 5}
GAMEPAD = """
    window.pad = { axes: [0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
    navigator.getGamepads = () => [null, pad];
"""


def middle(game, selector):
    box = game.page.locator(selector).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def download(game, folder):
    with game.page.expect_download() as started:
        game.choose("Download")
    started.value.save_as(folder / started.value.suggested_filename)
    return folder / started.value.suggested_filename


def test_the_gym_waits_and_then_both_pairs_of_keys_run(game):
    state = game.open().advance(10_000)
    assert (state["mode"], state["weights"], state["fallbacks"]) == ("idle", [], [])
    expect(game.page.get_by_role("link", name="Lobby", exact=True)).to_have_attribute(
        "href", game.site
    )
    for key, x in (("ArrowRight", 3), ("d", 6), ("a", 3), ("ArrowLeft", 0)):
        player = game.hold(key, 250)["player"]
        assert (player["x"], player["drawnX"]) == (x, pytest.approx(x, abs=0.21))
    assert game.hold("ArrowLeft", 1500)["player"]["x"] == -9


def test_catches_score_what_floats_up_and_a_flex_adds_two(game):
    game.open().key("Enter")
    points = POINTS[game.advance(1000)["weights"][0]["kind"]]
    state = game.get_under()
    assert (state["score"], state["combo"], state["particles"] >= 15) == (points, 1, True)
    expect(game.page.locator("#floaters")).to_have_text(f"+{points}")
    expect(game.page.locator("#tally strong")).to_have_text(str(points))

    flexed = POINTS[state["weights"][0]["kind"]] + 2
    game.get_under(above=3)
    game.key("Space")
    assert game.advance(200)["score"] == points + flexed
    expect(game.page.locator("#floaters")).to_have_text(f"+{flexed} FLEX!")

    game.advance(500)
    game.key("Space")
    game.advance(300)
    expect(game.page.get_by_text("RESTING…")).to_be_visible()

    game.get_under()
    game.key("p")
    state = game.press("Restart")  # In mid-catch.
    assert (state["score"], state["weights"], state["player"]["x"]) == (0, [], 0)
    expect(game.page.locator("#floaters")).to_be_empty()


def test_space_held_at_death_keeps_the_results_and_each_restart_works(game):
    game.open().key("Enter")
    game.get_under()
    game.page.keyboard.down("Space")
    score = game.give_up()["score"]
    game.advance(2000)
    game.page.keyboard.down("Space")  # The key repeats.
    assert game.advance()["mode"] == "game_over"
    game.page.keyboard.up("Space")
    expect(game.page.locator("#results .score strong")).to_have_text(str(score))
    for again in (
        lambda: game.key("Space"),
        lambda: game.key("Enter"),
        lambda: game.press("Restart"),
    ):
        state = again()
        assert (state["mode"], state["lives"], state["score"]) == ("playing", 3, 0)
        game.give_up()
        game.advance(1000)


def test_a_tap_a_drag_the_stick_and_the_flex_button_play_on_a_phone(visit):
    game = visit(**PHONE).open()
    game.button("Endless").tap()
    weight = game.advance(1000)["weights"][0]
    touch(game, weight["screen"])
    assert game.advance(1000)["player"]["x"] == pytest.approx(weight["x"], abs=0.1)
    game.get_under(above=3)
    touch(game, middle(game, "#flex"))
    assert game.advance(200)["score"] == POINTS[weight["kind"]] + 2

    touch(game, (200, 500), (300, 400), (388, 300))
    assert (game.advance(1500)["player"]["x"], game.page.evaluate("scrollY")) == (9, 0)

    x, y = middle(game, "#stick")
    session = game.page.context.new_cdp_session(game.page)
    for kind, points in (("touchStart", [{"x": x - 70, "y": y}]), ("touchEnd", [])):
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        assert game.advance(250)["player"]["x"] == 6


def test_a_gamepad_starts_steers_flexes_and_pauses(visit):
    game = visit(script=GAMEPAD).open()

    def after(change, ms=0):
        game.page.evaluate(change)
        game.advance()  # A pad is read as a frame is drawn.
        return game.advance(ms)

    assert after("pad.axes[0] = 0.1", 250)["mode"] == "idle"
    assert after("pad.axes[0] = -1", 250)["player"]["x"] == -3
    assert after("pad.axes[0] = 0; pad.buttons[15].pressed = true", 500)["player"]["x"] == 3
    assert after("pad.buttons[0].pressed = true", 300)["rest_percent"] > 0
    assert after("pad.buttons[9].pressed = true")["mode"] == "paused"


def test_a_run_at_any_frame_rate_replays_to_the_same_state_in_cpython(visit, tmp_path):
    game = visit((360, 640), OWN_FRAMES).open(clock=None, seed=7)
    run_frames(game, 1, 0)
    game.key("Enter")
    for rate in (15, 60, 144):
        before = game.state["player"]["x"]
        for key, x in (("ArrowLeft", before - 4), ("ArrowRight", before)):
            game.page.keyboard.down(key)
            moved = run_frames(game, rate // 3, 1000 / rate)["player"]["x"]
            assert moved == pytest.approx(x, abs=0.21), rate
            game.page.keyboard.up(key)
    game.get_under()
    game.key("Space")
    game.get_under()
    while (state := run_frames(game, 2, 777))["mode"] == "playing":
        game.key("Space")

    file = download(game, tmp_path)
    run = replay(read_recording(file.read_text("utf-8")))
    assert (run.tick, run.x, run.best_combo) == (
        state["tick"],
        state["body"]["x"],
        state["best_combo"],
    )
    printed = json.loads(CliRunner().invoke(app, ["replay", str(file), "--json"]).output)
    assert printed["score"] == state["score"] > 0


def test_a_daily_run_can_be_watched_and_then_raced(visit):
    game = visit(script=fixed_time("2026-12-25T23:30:00-05:00"))
    assert game.open().choose("Daily run")["day"] == "2026-12-26"
    game.get_under()
    score = game.give_up()["score"]
    assert game.choose("Watch")["watching"]
    assert game.give_up()["score"] == score
    game.press("Restart")
    state = game.advance(4000)
    assert state["ghost"]["score"] > 0
    expect(game.page.locator("#standing")).to_contain_text("DAILY 2:56")
