import pytest

from tests.browser.rigs import (
    OWN_FRAMES,
    SPY_ON_AUDIO,
    run_frames,
    set_hidden,
    wait_for,
)

MUSIC_OFF = """() => {
    const key = "bonkcade/settings/v1/music";
    localStorage[key] = "off";
    dispatchEvent(new StorageEvent("storage", { key }));
    notes = 0;
}"""
SPY_ON_VIBRATION = "window.shakes = []; navigator.vibrate = (pattern) => shakes.push(pattern);"


def test_the_show_keeps_real_time_at_any_frame_rate_and_stops_in_a_hidden_tab(visit):
    game = visit((360, 640), OWN_FRAMES).open(clock=None, fen="4k3/8/8/3q4/4P3/8/8/4K3 w")
    run_frames(game, 1, 0)
    cameras = []
    for rate in (3, 15, 60, 144):
        game.play("e4d5")
        cameras.append(run_frames(game, rate // 3, 1000 / rate)["camera"])
        assert run_frames(game, 2, 750)["bonk_cam"]
        assert not run_frames(game, 1, 20)["bonk_cam"]
        game.press("Undo")
    assert cameras == [cameras[0]] * 4

    game.challenge("Crumb")
    game.press_in_menu("Dance Party")
    game.play("e1e2")
    set_hidden(game, True)
    state = run_frames(game, 20, 500)
    assert (state["mode"], state["dancing"], state["turn"]) == ("paused", True, "black")
    set_hidden(game, False)
    assert run_frames(game, 4, 500)["turn"] == "white"


def test_quality_steps_down_on_slow_frames_unless_it_is_pinned(visit):
    game = visit((320, 400), OWN_FRAMES).open(clock=None, quality="high", fen="k7/8/8/8/8/8/8/K7")
    assert run_frames(game, 6, 300)["quality"] == "high"
    game.press("Menu")
    game.choose("Graphics", "Automatic")
    assert run_frames(game, 10, 150)["quality"] == "medium"
    assert run_frames(game, 4, 300)["quality"] == "lowest"
    game.choose("Graphics", "Low")
    assert game.open(quality=None).state["quality"] == "low"


def test_sound_starts_on_a_gesture_returns_and_can_be_muted(visit):
    game = visit(script=SPY_ON_AUDIO).open(fen="k7/8/8/8/8/8/8/R6K w")
    assert game.page.evaluate("[window.audio, notes]") == [None, 0]
    game.tap("a1")
    wait_for(game, "audio.state === 'running' && notes > 0")
    game.page.keyboard.press("m")
    before = game.page.evaluate("notes")
    game.play("a2 a8b8")
    game.advance(1000)
    assert game.page.evaluate("notes") == before
    game.page.keyboard.press("m")
    wait_for(game, f"notes > {before}")  # With nothing happening, these are the music's.
    game.page.evaluate(MUSIC_OFF)
    game.play("a2b2 b8b7 b2b7")
    game.advance(6000)
    for name in ("Dance Party", "Flip Camera", "Reset Chaos"):
        game.button(name).click(click_count=3)  # A pile of sounds at one instant must not throw.
    game.advance(1000)
    assert game.page.evaluate("notes") > 3
    set_hidden(game, True)
    wait_for(game, "audio.state === 'suspended'")
    set_hidden(game, False)
    game.page.evaluate("audio.suspend()")  # As a phone call does.
    game.page.keyboard.press("x")
    wait_for(game, "audio.state === 'running'")


def test_the_music_follows_the_game(board):
    def music():
        mood = board.advance(10_000)["music"]
        return mood and (mood["arrangement"], mood["isMinor"])

    board.start()
    assert music() == ("opening", False)
    board.play("e2e4 d7d5 e4d5")
    assert music() == ("middle", False)
    board.play("a7a6 f1b5")
    assert music() == ("middle", True)
    board.play("h7h6 b5e8")
    assert music() is None
    board.start("4k3/8/8/8/8/8/P7/4K3 w")
    assert music() == ("ending", False)
    assert board.press("Dance Party")["music"]["arrangement"] == "disco"


@pytest.mark.parametrize("view", ["3d", "flat"])
def test_captures_and_a_win_vibrate(visit, view):
    script = f"{SPY_ON_VIBRATION} localStorage['bonkcade/settings/v1/view'] = '{view}'"
    game = visit(script=script).open(fen="k7/8/8/r7/8/8/7P/R6K w")
    game.play("a1a5")
    game.page.keyboard.press("x")  # Skipped before the blow, it is a plain capture.
    game.advance(100)
    game.play("a8a7 a5a7")
    game.advance(3000)
    assert game.page.evaluate("shakes") == [[30], [70], [40, 60, 40, 60, 140]]
