"""What frames and the worker's answers cost on the real clock."""

import statistics
import sys
from collections.abc import Callable, Iterator
from typing import TypeVar

from playwright.sync_api import sync_playwright

from bench.report import print_table
from tools import chromium
from tools.driver import Player, serving

Rows = Iterator[list[object]]
Game = TypeVar("Game", bound=Player)

# Three.js still uploads and counts everything. Filling in pixels would take minutes with no GPU.
NO_DRAWING = """
    const calls = ["clear", "drawArrays", "drawElements"];
    for (const call of [...calls, "drawArraysInstanced", "drawElementsInstanced"])
        WebGL2RenderingContext.prototype[call] = () => {};
"""
# Notes when each frame began, and how long its script ran.
_STOPWATCH = """
    window.drawn = [];
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (callback) => request((now) => {
        const began = performance.now();
        callback(now);
        drawn.push([now, performance.now() - began]);
    });
"""

# Times the worker's answers during a search, and shows `watch` each of a board game's views.
WORKER_STOPWATCH = """
    Object.assign(window, { answers: [], replies: [] });
    window.Worker = class extends Worker {
        sent = [];
        constructor(...given) {
            super(...given);
            const patched = (old, patch) => {
                if (Object(patch) !== patch || "$" in patch) return patch; // "$" marks a message.
                if (Array.isArray(patch)) return patch[0];
                for (const key in patch) old[key] = patched(old[key], patch[key]);
                return old;
            };
            this.addEventListener("message", ({ data }) => {
                const now = performance.now();
                const [at, busy] = data.type === "answer" ? this.sent.shift() : [];
                if (busy) answers.push(now - at);
                this.busy = data.busy;
                const patch = data.json && JSON.parse(data.json)?.view;
                if (patch) watch((this.screen = patched(this.screen, patch)).game, now);
            });
        }
        postMessage(message) {
            this.sent.push([performance.now(), this.busy]);
            super.postMessage(message);
        }
    };
"""


def report(driver: type[Game], *parts: Callable[[Game], Rows]) -> None:
    """Prints one table, of any parts that the command line names. Each gets a fresh page."""
    chosen = [part for part in parts if part.__name__ in sys.argv] or parts
    with serving() as site, sync_playwright() as playwright:
        browser = chromium.launch(playwright)

        def rows() -> Rows:
            for part in chosen:
                with browser.new_page(
                    viewport={"width": 1280, "height": 720}, service_workers="block"
                ) as page:
                    page.add_init_script(_STOPWATCH)
                    yield from part(driver(page, site))

        print_table(["Figure", "Measured", "Target"], rows())


def watch_frames(game: Player, what: str, ms: int, script_target: int) -> Rows:
    page = game.page
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def script_ms() -> float:
        metrics = devtools.send("Performance.getMetrics")["metrics"]
        return next(1000.0 * float(m["value"]) for m in metrics if m["name"] == "ScriptDuration")

    page.evaluate("drawn = []")
    before = script_ms()
    page.wait_for_timeout(ms)
    used = script_ms() - before
    times, costs = zip(*page.evaluate("drawn"), strict=True)
    devtools.detach()
    rate = 1000 * (len(times) - 1) / (times[-1] - times[0])
    setting = f", at {quality} quality" if (quality := game.state.get("quality")) else ""
    yield [f"Frames a second, {what}{setting}", f"{rate:.1f}", 15]
    mean = f"{used / len(times):.1f}"
    yield [f"Script a frame, {what}: mean ms of processor time", mean, script_target]
    spread = f"{statistics.median(costs):.1f}; {statistics.quantiles(costs, n=20)[-1]:.1f}"
    yield ["The same by the wall clock: median; 95th percentile", spread, ""]
