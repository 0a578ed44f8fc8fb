"""Memory after 5 simulated minutes of play, when everything has been seen once, and 30 later."""

import random

from playwright.sync_api import Browser, sync_playwright

from bench.report import print_table
from bench.site.playing import step
from tools import chromium
from tools.browser_python import python_megabytes, watch_memory
from tools.driver import Checkers, Gambit, Gym, Player, serving

WARM_UP_MINUTES, MINUTES = 5, 30
STEP_MS = {Checkers: 3000, Gambit: 3000, Gym: 1500}


def megabytes(game: Player) -> tuple[float, float]:
    """Python's and its engines', and the page's heap, buffers and DOM, after a collection."""
    devtools = game.page.context.new_cdp_session(game.page)
    devtools.send("HeapProfiler.collectGarbage")
    heap = devtools.send("Runtime.getHeapUsage")
    devtools.detach()
    parts = ("usedSize", "embedderHeapUsedSize", "backingStorageSize")
    return python_megabytes(game.page), sum(heap[part] for part in parts) / 1e6


def measure(browser: Browser, site: str, driver: type[Player]) -> list[object]:
    with browser.new_page(service_workers="block") as page:
        watch_memory(page)
        game, dice, readings = driver(page, site).open(), random.Random(1), []
        if isinstance(game, Gambit):
            game.challenge("Sir Swapsalot")
        for minutes in (WARM_UP_MINUTES, MINUTES):
            for _ in range(minutes * 60_000 // STEP_MS[driver]):
                step(game, dice)
                game.advance(STEP_MS[driver])
            readings.append(megabytes(game))
    before, after = readings
    growth = f"{sum(after) / sum(before) - 1:.1%}"
    return [
        driver.__name__,
        *(f"{a:.1f} → {b:.1f}" for a, b in zip(*readings, strict=True)),
        growth,
    ]


if __name__ == "__main__":
    with serving() as address, sync_playwright() as playwright:
        launched = chromium.launch(playwright, *chromium.NO_GPU_COMPOSITING)
        rows = (measure(launched, address, driver) for driver in STEP_MS)
        print_table(["Game", "Python and engines, MB", "Page, MB", "Growth"], rows)
