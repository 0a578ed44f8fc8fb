"""What a frame costs, and how long the bot thinks, in Chromium with software WebGL."""

import statistics
from collections.abc import Iterator

from playwright.sync_api import Browser, sync_playwright

from bench.report import print_table
from bonkcade.gambit import Position, best_move
from tools import chromium
from tools.driver import Gambit, serving

RESETS = 20
BOT_MOVES = 20
# Every build of piece in both colours, a tiny king, and a king to take.
FINALE = "rnbqkbnr/ppppQppp/8/8/8/8/PPPPPPP1/RNBQKBNK~ w"

# Notes when each frame began and how long its script ran, and times the worker's answers.
STOPWATCH = """
    Object.assign(window, { drawn: [], answers: [], thoughts: [] });
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (callback) => request((now) => {
        const began = performance.now();
        callback(now);
        drawn.push([now, performance.now() - began]);
    });
    window.Worker = class extends Worker {
        sent = [];
        constructor(...given) {
            super(...given);
            let since = null;
            this.addEventListener("message", ({ data }) => {
                const now = performance.now();
                const [at, busy] = data.type === "answer" ? this.sent.shift() : [];
                if (busy) answers.push(now - at);
                this.busy = data.busy;
                const view = data.json && JSON.parse(data.json)?.view;
                if (!view) return;
                if (since && !view.bot_thinking) thoughts.push(now - since);
                since = view.bot_thinking && !view.bonk_cam ? (since ?? now) : null;
            });
        }
        postMessage(message) {
            this.sent.push([performance.now(), this.busy]);
            super.postMessage(message);
        }
    };
"""
BOT_HAS_MOVED = "() => !document.querySelector('#turn.is-thinking')"

Rows = Iterator[list[object]]


def visit(browser: Browser, site: str) -> Gambit:
    for context in browser.contexts:
        context.close()
    page = browser.new_page(viewport={"width": 1280, "height": 720})
    page.add_init_script(STOPWATCH)
    return Gambit(page, site)


def draw_calls(game: Gambit) -> Rows:
    game.open(quality="high", fen=FINALE).tap("e7")
    calls = [game.advance(100)["drawCalls"]]
    game.tap("e8")
    calls += [game.advance(250)["drawCalls"] for _ in range(24)]
    yield ["Most draw calls in a frame, through BONK CAM and fireworks", max(calls), 100]


def leaks(game: Gambit) -> Rows:
    game.open(quality="high")
    held = []
    for _ in range(RESETS):
        game.play("e2e4 f7f6 d1h5 a7a6 h5e8")
        game.advance(1000)
        game.advance(2000)
        state = game.press("Reset Chaos")
        held.append(f"{state['geometries']} and {state['textures']}")
    yield [
        f"Geometries and textures, after 1 and {RESETS} resets",
        f"{held[0]}; {held[-1]}",
        "flat",
    ]


def frames(game: Gambit) -> Rows:
    """On the real clock, with the quality left to settle."""
    page = game.open(clock=None, quality=None, fen=FINALE).page

    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def script_ms() -> float:
        metrics = devtools.send("Performance.getMetrics")["metrics"]
        return next(1000.0 * float(m["value"]) for m in metrics if m["name"] == "ScriptDuration")

    def watch(what: str, ms: int) -> Rows:
        page.evaluate("drawn = []")
        before = script_ms()
        page.wait_for_timeout(ms)
        used = script_ms() - before
        times, costs = zip(*page.evaluate("drawn"), strict=True)
        rate = 1000 * (len(times) - 1) / (times[-1] - times[0])
        yield [f"Frames a second, {what}, at {game.state['quality']} quality", f"{rate:.1f}", 15]
        spread = f"{statistics.median(costs):.1f}; {statistics.quantiles(costs, n=20)[-1]:.1f}"
        yield [f"Script a frame, {what}: mean ms of processor time", f"{used / len(times):.1f}", 4]
        yield ["The same by the wall clock: median; 95th percentile", spread, ""]

    page.wait_for_timeout(12_000)
    yield from watch("idle", 6000)
    game.play("e7e8")
    page.wait_for_timeout(2500)
    yield from watch("in fireworks", 6000)


def thinking(game: Gambit) -> Rows:
    page = game.open(clock=None, rules="classic").page
    game.press("Play the bot")
    game.choose("Level", "Master")
    for _ in range(BOT_MOVES):
        if (state := game.state)["outcome"]:
            break
        move = str(best_move(Position.from_fen(state["fen"]), seconds=0.5))
        game.tap(move[:2])
        page.mouse.click(*game.point(move[2:4]))
        page.wait_for_timeout(500)
        page.wait_for_function(BOT_HAS_MOVED, polling=100)
        page.wait_for_timeout(2500)
    for what, name, target in (
        ("Master's reply", "thoughts", 2000),
        ("An answer during a search", "answers", 100),
    ):
        times = page.evaluate(name)
        spread = f"{statistics.median(times):.0f}; {max(times):.0f}"
        yield [f"{what}, ms: median; worst of {len(times)}", spread, target]


if __name__ == "__main__":
    with serving() as address, sync_playwright() as playwright:
        launched = chromium.launch(playwright)
        parts = (frames, thinking, draw_calls, leaks)
        rows = (row for part in parts for row in part(visit(launched, address)))
        print_table(["Figure", "Measured", "Target"], rows)
