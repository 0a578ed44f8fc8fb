"""Start-up, download size, and how quickly the page and Hard answer, in Chromium on loopback."""

import gzip
import statistics
import time
from collections.abc import Sequence

from playwright.sync_api import Browser, sync_playwright

from bench.report import print_table
from bonkcade.checkers import Position, best_move
from bonkcade.server.app import PAGES
from tools import chromium
from tools.driver import Checkers, serving

LOADS = 5
GAMES = 3
MOVES_A_GAME = 30

# Times Red's finished move to the bot's first action, and each frame's tick to its answer.
STOPWATCH = """
    window.timings = { hard: [], answer: [] };
    window.Worker = class extends Worker {
        sent = [];
        constructor(...given) {
            super(...given);
            let botSince = null, logged = 0;
            this.addEventListener("message", ({ data }) => {
                const now = performance.now();
                const [at, busy] = data.type === "answer" ? this.sent.shift() : [];
                if (busy) timings.answer.push(now - at);
                this.busy = data.busy;
                const view = data.json && JSON.parse(data.json)?.view;
                if (!view) return;
                const last = view.log.at(-1), grew = view.log.length > logged;
                logged = view.log.length;
                if (grew && last.side === "red") botSince = view.turn === "black" ? now : null;
                if (grew && last.side === "black" && botSince) timings.hard.push(now - botSince);
                if (last?.side === "black") botSince = null;
            });
        }
        postMessage(message) {
            this.sent.push([performance.now(), this.busy]);
            super.postMessage(message);
        }
    };
"""
REDS_TURN = """() => {
    const { turn, mode } = JSON.parse(render_game_to_text());
    return turn === "red" || mode === "game_over";
}"""


def time_start_up(browser: Browser, site: str) -> float:
    page = browser.new_page()
    began = time.perf_counter()
    Checkers(page, site).open()
    elapsed = time.perf_counter() - began
    page.close()
    return 1000 * elapsed


def time_hard(browser: Browser, site: str, seed: int, think_ms: int) -> dict[str, list[float]]:
    """On the real clock. With no time to think, Red moves before the judge has finished."""
    page = browser.new_page()
    page.add_init_script(STOPWATCH)
    game = Checkers(page, site).open(clock=None, seed=seed)
    game.set_level("Hard")
    for _ in range(MOVES_A_GAME):
        if game.state["mode"] == "game_over":
            break
        page.wait_for_timeout(think_ms)
        move = best_move(Position.from_fen(game.state["fen"]), "normal", seed=seed)
        for point in [game.point(square) for square in move.path]:
            page.mouse.click(*point)
        page.wait_for_timeout(300)
        page.wait_for_function(REDS_TURN, polling=50)
    timings: dict[str, list[float]] = page.evaluate("timings")
    page.close()
    return timings


def row(name: str, values: Sequence[float], target: str = "") -> list[object]:
    return [name, len(values), f"{statistics.median(values):.0f}", f"{max(values):.0f}", target]


if __name__ == "__main__":
    with serving() as address, sync_playwright() as playwright:
        launched = chromium.launch(playwright)
        rows = [
            row("Start-up, empty cache", [time_start_up(launched, address) for _ in range(LOADS)])
        ]
        answers: list[float] = []
        for pace, think in (("after a second's thought", 1000), ("to an instant move", 0)):
            games = [time_hard(launched, address, seed, think) for seed in range(GAMES)]
            replies = [ms for game in games for ms in game["hard"]]
            rows.append(row(f"Hard's reply {pace}", replies, "1000"))
            answers += [ms for game in games for ms in game["answer"]]
        rows.append(row("A command's answer during a search", answers, "100"))
    print_table(["Milliseconds", "Samples", "Median", "Worst", "Target"], rows)
    files = [path.read_bytes() for path in PAGES.rglob("*") if path.is_file()]
    raw, packed = sum(map(len, files)), sum(len(gzip.compress(file)) for file in files)
    print(f"\nThe whole site is {raw / 1e6:.1f} MB, or {packed / 1e6:.1f} MB gzipped.")
