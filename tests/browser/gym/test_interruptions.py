"""Pauses, reloads, other tabs, bad storage, lost WebGL and sound."""

from PIL import ImageChops
from playwright.sync_api import expect

from tests.browser.rigs import (
    BLOCK_STORAGE,
    LOSE_CONTEXT,
    NO_AUDIO,
    NO_WEBGL,
    SPY_ON_AUDIO,
    picture,
    set_hidden,
    wait_for,
)


def test_p_escape_lost_focus_and_a_hidden_tab_each_pause_and_the_last_two_let_go_of_the_keys(game):
    game.open().key("Enter")
    for pause, goes_on in (
        (lambda: game.key("p"), True),
        (lambda: game.key("Escape"), True),
        (lambda: game.page.evaluate("dispatchEvent(new Event('blur'))"), False),
        (lambda: (set_hidden(game, True), set_hidden(game, False)), False),
    ):
        game.page.keyboard.down("ArrowRight")
        before = game.advance(100)
        pause()
        state = game.advance(1000)
        assert (state["mode"], state["tick"]) == ("paused", before["tick"])
        game.button("Resume").press("Enter")  # Clicks this quick would be a double tap.
        expect(game.page.locator("#count-in")).to_have_text("3")
        state = game.advance(1600)
        assert (state["mode"], state["player"]["x"] > before["player"]["x"]) == ("playing", goes_on)
        game.page.keyboard.up("ArrowRight")


def test_a_reload_resumes_paused_and_another_tab_can_take_the_run_over(visit):
    first = visit().open()
    first.key("Enter")
    score = first.get_under()["score"]
    state = first.reload().state
    assert (state["mode"], state["score"]) == ("paused", score)
    second = visit(beside=first).open()
    second.press("Resume")
    score = second.get_under()["score"]
    expect(first.page.locator("#title")).to_contain_text(f"with a score of {score}")
    assert first.state["mode"] == "idle"


def test_it_plays_with_no_storage_and_no_audio_device_and_a_lost_webgl_context_comes_back(visit):
    game = visit((640, 360), f"{BLOCK_STORAGE};{NO_AUDIO}").open()
    expect(game.page.locator("#save-warning")).to_contain_text("storage is blocked")
    game.key("Enter")
    assert game.get_under()["combo"] == 1
    before = picture(game)
    game.page.evaluate(LOSE_CONTEXT)
    game.page.evaluate("plug.restoreContext()")
    wait_for(game, "window.restored")
    game.advance()
    assert ImageChops.difference(before, picture(game)).getbbox() is None


def test_no_webgl_gives_a_message_and_a_retry(visit):
    game = visit(script=NO_WEBGL)
    game.page.goto(f"{game.site}gym/")
    expect(game.page.locator("#loading")).to_contain_text("needs WebGL")
    expect(game.button("Try again")).to_be_visible()


def test_music_starts_on_a_gesture_and_the_mute_is_stored(visit):
    game = visit(script=SPY_ON_AUDIO).open()
    assert game.page.evaluate("[window.audio, notes]") == [None, 0]
    game.key("Enter")
    wait_for(game, "audio.state === 'running' && notes > 10")
    game.page.evaluate("audio.suspend()")  # As a phone call does.
    game.key("m")
    wait_for(game, "audio.state === 'running'")
    before = game.page.evaluate("notes")
    game.get_under()
    assert game.page.evaluate("notes") == before
    expect(game.reload().button("Mute")).to_have_attribute("aria-pressed", "true")
    game.press("Mute")
    game.press("Resume")
    game.advance(1600)
    wait_for(game, "notes > 10")
