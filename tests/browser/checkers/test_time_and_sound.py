from playwright.sync_api import expect

from tests.browser.checkers.looks import picture
from tests.browser.rigs import NO_AUDIO, SPY_ON_AUDIO, on_own_frames, set_hidden, wait_for


def test_speed_is_the_same_at_any_frame_rate(visit):
    seen = []
    for rate in (15, 60, 144):
        game = on_own_frames(visit)
        game.page.get_by_role("textbox", name="Code").fill("jump")
        game.page.keyboard.press("Enter")
        game.advance()
        game.page.evaluate("rate => runFrames(rate * 7 / 3, 1000 / rate)", rate)
        game.tap(11, 15)
        game.page.evaluate("rate => runFrames(rate / 3, 1000 / rate)", rate)
        seen.append((game.state["cooldown_seconds"], game.state["turn"], picture(game)))
    assert seen[0][:2] == (58, "black")
    assert seen[0] == seen[1] == seen[2]


def test_a_hidden_tab_stops_the_clocks(visit):
    game = on_own_frames(visit)
    set_hidden(game, True)
    game.page.evaluate("runFrames(80, 500)")
    assert (game.state["mode"], game.state["tokens"]["red"]) == ("paused", 0)
    set_hidden(game, False)
    game.page.evaluate("runFrames(60, 500)")
    assert game.state["tokens"]["red"] == 0
    game.page.evaluate("runFrames(1, 500)")
    assert game.state["tokens"]["red"] == 1


def test_sound_starts_on_a_gesture_rests_while_hidden_and_returns(visit):
    game = visit(script=SPY_ON_AUDIO).open()
    assert game.page.evaluate("[window.audio, notes]") == [None, 0]
    game.tap(11)
    wait_for(game, "audio.state === 'running' && notes > 0")
    set_hidden(game, True)
    wait_for(game, "audio.state === 'suspended'")
    set_hidden(game, False)
    wait_for(game, "audio.state === 'running'")
    game.page.evaluate("audio.suspend()")  # As a phone call does.
    game.tap(10)
    wait_for(game, "audio.state === 'running'")


def test_music_and_effects_have_their_own_lasting_switches(visit):
    game = visit(script=SPY_ON_AUDIO).open()
    game.press("Music")
    expect(game.reload().button("Music")).to_have_attribute("aria-pressed", "false")
    game.tap(11)
    wait_for(game, "audio.state === 'running'")
    before = game.page.evaluate("notes")
    game.redeem("please")  # A click and a jingle at one instant.
    assert game.page.evaluate("notes") > before

    game.press("Settings and rules")
    game.press("Sound effects")
    before = game.page.evaluate("notes")
    game.press("Close")
    game.tap(15)
    game.advance(2000)
    assert game.page.evaluate("notes") == before


def test_no_audio_device_is_no_failure(visit):
    game = visit(script=NO_AUDIO).open()
    game.tap(11, 15)
    assert game.wait_for_bot()["turn"] == "red"
