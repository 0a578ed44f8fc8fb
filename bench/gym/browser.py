"""What a frame costs, how soon a key shows, and what restarts leave behind, in Chromium."""

import statistics
from datetime import date

from bench.frames import NO_DRAWING, Rows, report, watch_frames
from bench.gym.players import EXPERT, Person
from bonkcade.gym import Run, write_recording
from tools.driver import Gym

RESTARTS = 20
PRESSES = 40

# Drags him under each weight, and plays again if he ever loses.
AUTOPILOT = """() => {
    const scene = document.querySelector("#scene");
    scene.setPointerCapture = () => {};
    setInterval(() => {
        const { mode, weights } = JSON.parse(render_game_to_text());
        if (mode !== "playing") dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
        const clientX = weights[0]?.screen[0];
        if (clientX) scene.dispatchEvent(new PointerEvent("pointerdown", { clientX }));
    }, 200);
}"""
TIME_THE_NEXT_KEY = """() => {
    const drawnX = () => JSON.parse(render_game_to_text()).player.drawnX;
    window.delay = new Promise((done) => addEventListener("keydown", ({ timeStamp }) => {
        const from = drawnX();
        requestAnimationFrame(function look() {
            if (drawnX() === from) requestAnimationFrame(look);
            else done(performance.now() - timeStamp);
        });
    }, { once: true }));
}"""


def frames(game: Gym) -> Rows:
    """On the real clock, with the quality left to settle."""
    page = game.open(clock=None, quality=None).page
    page.evaluate(AUTOPILOT)
    page.wait_for_timeout(60_000)
    yield from watch_frames(game, f"catching from level {game.state['level']}", 15_000, 3)


def gauntlet_frames(game: Gym) -> Rows:
    page = _resume(game, 2, clock=None, quality="lowest").page
    page.evaluate(AUTOPILOT)
    page.wait_for_timeout(3000)
    yield from watch_frames(game, "in the Gauntlet", 15_000, 3)


def _resume(game: Gym, level: int, **query: object) -> Gym:
    """The weekly Gauntlet at the start of a set, beside a ghost."""
    person = Person(Run.weekly(date.today().isoformat()), EXPERT, 1)
    run = write_recording(person.play(until=lambda run: run.level == level).recording())
    game.page.goto(game.site)
    saves = {"run": run, "weekly": write_recording(person.play().recording())}
    for key, text in saves.items():
        game.page.evaluate(f"text => localStorage['bonkcade/gym/{key}'] = text", text)
    game.open(mode=None, **query).press("Resume")
    return game


def key_delay(game: Gym) -> Rows:
    """With no pixels to fill and a tiny window, frames come at 60 a second, as with a GPU."""
    game.page.add_init_script(NO_DRAWING)
    game.page.set_viewport_size({"width": 320, "height": 200})
    page = game.open(clock=None).page
    delays = []
    for press in range(PRESSES):
        if press % 10 == 0:  # Before the first weight lands, so that no hit freeze is counted.
            game.key("p" if press else "Enter")
            if press:
                game.press("Restart")
        page.wait_for_timeout(100)
        page.evaluate(TIME_THE_NEXT_KEY)
        key = ("ArrowLeft", "ArrowRight")[press % 2]
        page.keyboard.down(key)
        delays.append(page.evaluate("delay"))
        page.keyboard.up(key)
    spread = f"{statistics.median(delays):.0f}; {max(delays):.0f}"
    yield [f"A key to the drawn position, ms: median; worst of {PRESSES}", spread, 50]


def draw_calls(game: Gym) -> Rows:
    game.page.add_init_script(NO_DRAWING)
    game.open(quality="high").choose("Daily run")
    game.get_under()
    game.give_up()
    game.press("Restart")  # Now with a ghost.
    calls = []
    while game.state["level"] < 15:
        calls.append(game.get_under()["drawCalls"])
    yield ["Most draw calls, at each catch up to level 15", max(calls), 25]
    calls = []
    for level in (3, 6, 8, 9, 11, 12):
        _resume(game, level, quality="high")
        calls += [game.advance(300)["drawCalls"] for _ in range(20)]
    yield ["The same in the Gauntlet's sets 8 and 11, and its four bosses' sets", max(calls), 25]


def leaks(game: Gym) -> Rows:
    game.page.add_init_script(NO_DRAWING)
    game.open().key("Enter")
    devtools = game.page.context.new_cdp_session(game.page)
    held = []
    for _ in range(RESTARTS):
        for _ in range(6):
            game.get_under()
        game.give_up()
        state = game.press("Restart")
        devtools.send("HeapProfiler.collectGarbage")
        heap = devtools.send("Runtime.getHeapUsage")["usedSize"] / 1e6
        nodes = game.page.evaluate("document.querySelectorAll('*').length")
        held.append(f"{heap:.1f}, {state['geometries']}, {state['textures']}, {nodes}")
    what = f"Heap MB, geometries, textures and elements after 1, 10 and {RESTARTS} restarts"
    yield [what, f"{held[0]}; {held[9]}; {held[-1]}", "flat"]


if __name__ == "__main__":
    report(Gym, frames, gauntlet_frames, key_delay, draw_calls, leaks)
