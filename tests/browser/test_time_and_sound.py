from playwright.sync_api import expect

from tests.browser.looks import picture

# The page runs its real-time loop, on frames that the test hands out.
OWN_FRAMES = """
    const callbacks = [];
    let now = 0;
    window.requestAnimationFrame = (callback) => callbacks.push(callback);
    window.runFrames = async (count, ms) => {
        for (let frame = 0; frame < count; frame++) {
            now += ms;
            for (const callback of callbacks.splice(0)) callback(now);
            await advanceTime(0);
        }
    };
"""
SPY_ON_AUDIO = """
    window.notes = 0;
    window.AudioContext = class extends AudioContext {
        constructor() { super(); window.audio = this; }
    };
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (at) { notes++; start.call(this, at); };
"""
NO_AUDIO = "window.AudioContext = class { constructor() { throw new Error('No device'); } }"


def set_hidden(game, hidden):
    game.page.evaluate(
        """hidden => {
            Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )


def on_own_frames(visit):
    game = visit(script=OWN_FRAMES).open(clock=None)
    game.page.evaluate("runFrames(1, 0)")
    return game


def wait_for(game, condition):
    game.page.wait_for_function(f"() => {condition}", polling=50)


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
