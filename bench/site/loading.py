"""What a first visit downloads, and how soon a game takes input, in Chromium on loopback."""

import asyncio
import gzip
import statistics
import time
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright
from starlette.applications import Starlette
from starlette.routing import Mount
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from bench.report import print_table
from bonkcade.checkers.table.board_game import CheckersBot
from bonkcade.gambit.table.board_game import ChessBot
from bonkcade.server.app import create_app
from bonkcade.site.contents import Edition, site_files
from bonkcade.site.pages import PAGES
from tools import chromium
from tools.browser_python import STOCK
from tools.driver import READY, Checkers, Gambit, Gym, serving

GAMES = (Checkers, Gambit, Gym)
MASTERS_DOWNLOADS = {
    "checkers": CheckersBot.full_strength_needs,
    "gambit": ChessBot.full_strength_needs,
}
LOADS = 5
SLOW_BYTES_A_SECOND = 10e6 / 8

_PIECE = 8192
_START_STOCK = """async () => {
    await (await (await import("./pyodide.mjs")).loadPyodide()).runPython("1");
    return performance.now();
}"""
# The game takes input from the moment that it stops being inert.
_WATCH_INPUT = """window.takesInput = new Promise((on) => {
    const watch = new MutationObserver(() => on(performance.now()));
    watch.observe(document, { subtree: true, attributeFilter: ["inert"] });
});"""
_FIRST_PAINT = """() => new Promise((painted) => new PerformanceObserver((list) => {
    const [entry] = list.getEntriesByName("first-contentful-paint");
    if (entry) painted(performance.timeOrigin + entry.startTime);
}).observe({ type: "paint", buffered: true }))"""
_SCENE_AT = "performance.getEntriesByName('scene')[0]?.startTime ?? performance.now()"
_WATCH_BAR = """window.shown = [];
    new MutationObserver(([{ target }]) => shown.push([Date.now(), +target.ariaValueNow]))
        .observe(document, { subtree: true, attributeFilter: ["aria-valuenow"] });"""


class Wire:
    """Stands between the browser and an app, to count the bytes of bodies, and to slow them."""

    def __init__(self, app: ASGIApp, encoding: str, speed: float | None = None) -> None:
        self._app, self._encoding, self._speed = app, encoding, speed
        self._free_at = 0.0
        self.sent: list[tuple[float, int]] = []

    def total(self, until_ms: float = float("inf")) -> int:
        return sum(size for at, size in self.sent if 1000 * at <= until_ms)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def metered(message: Message) -> None:
            body = message.get("body", b"") if message["type"] == "http.response.body" else b""
            for start in range(0, len(body), _PIECE):
                await self._carry(len(piece := body[start : start + _PIECE]))
                await send({**message, "body": piece, "more_body": True})
            await send({**message, "body": b""} if body else message)

        others = [each for each in scope.get("headers", ()) if each[0] != b"accept-encoding"]
        headers = [*others, (b"accept-encoding", self._encoding.encode())]
        await self._app({**scope, "headers": headers}, receive, metered)

    async def _carry(self, size: int) -> None:
        if self._speed:
            self._free_at = max(self._free_at, time.time() - 0.005) + size / self._speed
            await asyncio.sleep(self._free_at - time.time())
        self.sent.append((time.time(), size))


def fresh_page(browser: Browser) -> Page:
    """Keeping the site for offline play begins only once a game is ready, and isn't counted."""
    return browser.new_page(service_workers="block")


def megabytes_to_play(page: Page, address: str, wire: Wire) -> float:
    wire.sent.clear()
    page.goto(f"{address}/?quality=lowest")
    return wire.total(page.evaluate("takesInput.then((at) => performance.timeOrigin + at)")) / 1e6


def for_master() -> Iterator[float]:
    """What is fetched when it is first needed, with Brotli."""
    for driver in GAMES:
        stems = (Path(name).stem for name in MASTERS_DOWNLOADS.get(driver.path, ()))
        packs = (PAGES.glob(f"assets/data-{driver.path}-{stem}-*.pck.br") for stem in stems)
        yield sum(pack.stat().st_size for [pack] in packs) / 1e6


def downloads() -> Iterator[list[object]]:
    for file in sorted(PAGES.glob("assets/translation-*.js.br")):
        language = file.name.removeprefix("translation-").rpartition("-")[0]
        yield [f"KB of the translation {language}, Brotli", f"{file.stat().st_size / 1e3:.1f}", 60]
    export = sum(len(gzip.compress(data)) for data in site_files(Edition()).values())
    yield ["MB of the whole export, gzip", f"{export / 1e6:.2f}", 10]


def sizes(browser: Browser) -> Iterator[list[object]]:
    first: dict[str, list[float]] = {"br": [], "gzip": []}
    further, afterwards = [], []
    for encoding, megabytes in first.items():
        with serving(wire := Wire(create_app(), encoding)) as site:
            for index, driver in enumerate(GAMES):
                with browser.new_context(service_workers="block") as profile:
                    profile.add_init_script(_WATCH_INPUT)
                    page = profile.new_page()
                    megabytes.append(megabytes_to_play(page, site + driver.path, wire))
                    page.wait_for_timeout(3000)  # For what it fetches next.
                    if encoding == "gzip":
                        further.append(megabytes_to_play(page, site + GAMES[index - 1].path, wire))
                    else:
                        afterwards.append(wire.total() / 1e6 - megabytes[-1])
    yield ["MB to play a first game, Brotli", *(f"{mb:.2f}" for mb in first["br"]), 4.3]
    yield ["The same, gzip", *(f"{mb:.2f}" for mb in first["gzip"]), 5.8]
    yield ["MB fetched once it is playable, Brotli", *(f"{mb:.2f}" for mb in afterwards), ""]
    totals = [sum(pair) for pair in zip(first["br"], afterwards, strict=True)]
    yield ["MB that a game fetches by itself, in all", *(f"{mb:.2f}" for mb in totals), 4.9]
    yield ["MB more for Master and the coach", *(f"{mb:.2f}" for mb in for_master()), ""]
    yield ["MB as a further game, gzip", *(f"{mb:.2f}" for mb in further[1:] + further[:1]), 0.9]


def slow_link(browser: Browser) -> Iterator[list[object]]:
    painted, pauses, ready, scenes = [], [], [], []
    for path in (*(f"{driver.path}/" for driver in GAMES), ""):
        wire = Wire(create_app(), "br,gzip", SLOW_BYTES_A_SECOND)
        with serving(wire) as site, fresh_page(browser) as page:
            page.add_init_script(_WATCH_BAR)
            page.goto(f"{site}{path}?quality=lowest", wait_until="commit")
            paint_ms = page.evaluate(_FIRST_PAINT)
            painted.append(f"{wire.total(paint_ms) / 1000:.0f}")
            if path:
                page.wait_for_function(READY, polling=50, timeout=90_000)
                ready.append(f"{page.evaluate('performance.now()') / 1000:.1f}")
                scenes.append(f"{page.evaluate(_SCENE_AT) / 1000:.1f}")
                changes = {value: at for at, value in reversed(page.evaluate("shown"))}
                times = [paint_ms, *sorted(changes.values())]
                pauses.append(f"{max(b - a for a, b in pairwise(times)) / 1000:.1f}")
    yield [f"At 10 Mbit/s, KB sent by the first paint (lobby: {painted.pop()})", *painted, 150]
    yield ["At 10 Mbit/s, seconds to the game's own scene", *scenes, 2]
    yield ["At 10 Mbit/s, seconds to play", *ready, ""]
    yield ["At 10 Mbit/s, the bar's longest standstill, seconds", *pauses, ""]


def start_up(browser: Browser) -> Iterator[list[object]]:
    """Stock Pyodide and the games take turns, so that a change in the host's speed hits both."""
    times: dict[Any, list[float]] = {driver: [] for driver in (None, *GAMES)}
    plain = Starlette(routes=[Mount("/", StaticFiles(directory=STOCK))])
    with serving(Wire(create_app(), "identity")) as site, serving(Wire(plain, "identity")) as stock:
        for driver in list(times) * LOADS:
            with fresh_page(browser) as page:
                query = "?quality=lowest"
                page.add_init_script(_WATCH_INPUT)
                page.goto(f"{site}{driver.path}/{query}" if driver else f"{stock}package.json")
                times[driver].append(page.evaluate("takesInput" if driver else _START_STOCK))
    base, *games = (statistics.median(each) / 1000 for each in times.values())
    yield [
        f"Seconds to the first input (stock Pyodide: {base:.2f})",
        *(f"{s:.2f}" for s in games),
        "",
    ]
    yield ["The same, against stock Pyodide", *(f"{s / base:.2f}" for s in games), 0.5]


if __name__ == "__main__":
    with sync_playwright() as playwright:
        launched = chromium.launch(playwright, *chromium.NO_GPU_COMPOSITING)
        rows = (row for part in (start_up, sizes, slow_link) for row in part(launched))
        print_table(["Figure", "Checkers", "Gambit", "Gym", "Target"], rows)
    print()
    print_table(["Figure", "Measured", "Target"], downloads())
