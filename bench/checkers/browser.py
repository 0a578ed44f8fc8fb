"""How quickly the page, Hard and Master answer, and the memory used, in Chromium on loopback."""

import statistics
from collections.abc import Sequence
from itertools import product

from playwright.sync_api import Browser, sync_playwright

from bench.frames import WORKER_STOPWATCH
from bench.report import print_table
from bonkcade.checkers import Position, best_move
from tools import chromium
from tools.browser_python import python_megabytes, watch_memory
from tools.driver import Checkers, serving

GAMES = 1
MOVES_A_GAME = 16
FULL_STRENGTH = "Full strength"
TARGETS = {"Hard": "1000", "Master": "2000", FULL_STRENGTH: "2000"}
PACES = {"after a second's thought": 1000, "to an instant move": 0}

# Times Red's finished move to the bot's first action.
STOPWATCH = """
    let botSince = null, logged = 0;
    window.watch = (view, now) => {
        const last = view.log.at(-1), grew = view.log.length > logged;
        logged = view.log.length;
        if (grew && last.side === "red") botSince = view.turn === "black" ? now : null;
        if (grew && last.side === "black" && botSince) replies.push(now - botSince);
        if (last?.side === "black") botSince = null;
    };
"""
REDS_TURN = """() => {
    const { turn, mode } = JSON.parse(render_game_to_text());
    return turn === "red" || mode === "game_over";
}"""


def time_bot(
    browser: Browser, site: str, level: str, seed: int, think_ms: int
) -> dict[str, list[float]]:
    """On the real clock. With no time to think, Red moves before the judge has finished."""
    page = browser.new_page(service_workers="block")
    watch_memory(page)
    page.add_init_script(WORKER_STOPWATCH + STOPWATCH)
    game = Checkers(page, site).open(clock=None, seed=seed)
    if level == FULL_STRENGTH:
        game.challenge("Master Owl", FULL_STRENGTH)
    else:
        game.set_level(level)
    for _ in range(MOVES_A_GAME):
        if game.state["mode"] == "game_over":
            break
        page.wait_for_timeout(think_ms)
        move = best_move(Position.from_fen(game.state["fen"]), "normal", seed=seed)
        for point in [game.point(square) for square in move.path]:
            page.mouse.click(*point)
        page.wait_for_timeout(300)
        page.wait_for_function(REDS_TURN, polling=50)
    timings: dict[str, list[float]] = page.evaluate("({ reply: replies, answer: answers })")
    timings["memory"] = [python_megabytes(page)]
    page.close()
    return timings


def row(name: str, values: Sequence[float], target: str = "") -> list[object]:
    return [name, len(values), f"{statistics.median(values):.0f}", f"{max(values):.0f}", target]


if __name__ == "__main__":
    with serving() as address, sync_playwright() as playwright:
        launched = chromium.launch(playwright)
        rows, every = [], []
        for (level, target), (pace, think) in product(TARGETS.items(), PACES.items()):
            games = [time_bot(launched, address, level, seed, think) for seed in range(GAMES)]
            replies = [ms for game in games for ms in game["reply"]]
            rows.append(row(f"{level}'s reply {pace}, ms", replies, target))
            every += games
    answers = [ms for game in every for ms in game["answer"]]
    rows.append(row("A command's answer during a search, ms", answers, "100"))
    memory = [game["memory"][0] for game in every]
    rows.append(row("Python's and the engines' memory after a game, MB", memory, "200"))
    print_table(["Figure", "Samples", "Median", "Worst", "Target"], rows)
