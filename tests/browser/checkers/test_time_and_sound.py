from playwright.sync_api import expect

from tests.browser.checkers.looks import picture
from tests.browser.rigs import SPY_ON_AUDIO, on_own_frames, run_frames, set_hidden, wait_for


def test_speed_is_the_same_at_any_frame_rate_and_a_hidden_tab_stops_the_clocks(visit):
    game, pictures = on_own_frames(visit), set()
    game.redeem("jump")
    run_frames(game, 1, 10)  # Clear of the instant at which the seconds change.
    for spent, rate in enumerate((15, 60, 144), 1):
        run_frames(game, 2 * rate // 3, 1000 / rate)
        game.tap(11, 15)
        state = run_frames(game, rate // 3, 1000 / rate)
        assert (state["cooldown_seconds"], state["turn"]) == (60 - spent, "black")
        pictures.add(picture(game))
        game.press("Restart")
    assert len(pictures) == 1
    set_hidden(game, True)
    state = run_frames(game, 20, 500)
    assert (state["mode"], state["cooldown_seconds"]) == ("paused", 57)
    set_hidden(game, False)
    assert (
        run_frames(game, 2, 500)["cooldown_seconds"] == 57
    )  # The first frame only sets the clock.
    assert run_frames(game, 1, 500)["cooldown_seconds"] == 56


def test_sound_starts_on_a_gesture_rests_while_hidden_and_has_two_lasting_switches(visit):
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

    game.press("Music")
    expect(game.reload().button("Music")).to_have_attribute("aria-pressed", "false")
    game.tap(11)
    wait_for(game, "audio.state === 'running'")
    before = game.page.evaluate("notes")
    game.redeem("please")  # A click and a jingle at one instant.
    assert game.page.evaluate("notes") > before

    game.press("Menu")
    game.press("Sound effects")
    before = game.page.evaluate("notes")
    game.press("Close")
    game.tap(15)
    game.advance(2000)
    assert game.page.evaluate("notes") == before


def test_a_clock_waits_behind_a_dialog_and_a_paused_one_stays_paused(game):
    def ms_lost():
        before = sum(game.advance()["play"]["clocks"]["left_ms"])
        return before - sum(game.advance(3000)["play"]["clocks"]["left_ms"])

    game.open().press_in_sheet("With a clock")
    game.press("3+2")
    game.tap(11, 15, 24, 20)
    lost = []
    for button in ("Play", "Close", "Pause", "Menu", "Close", "Resume"):
        game.press(button)
        lost.append(ms_lost())
    assert lost == [0, 3000, 0, 0, 0, 3000]


def test_a_rival_babbles_its_line_unless_talk_is_off(visit):
    game = visit(script=SPY_ON_AUDIO + "localStorage['bonkcade/settings/v1/music'] = 'off';").open()
    game.advance(20_000)  # The greeting is over.
    game.press("Menu")
    wait_for(game, "window.audio?.state === 'running'")
    notes = []
    for _ in range(2):
        game.press("Rivals talk")
        game.press("Close")
        before = game.page.evaluate("notes")
        game.press("Restart")
        game.advance(100)
        notes.append(game.page.evaluate("notes") - before)
        game.press("Menu")
    assert notes[1] >= notes[0] + 5
