"""Runs code in the Python that the site ships, with its cut library, inside a real browser."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import Page, Route, sync_playwright

from bonkcade.server.app import PAGES
from tools import chromium
from tools.driver import serving

STOCK = Path(__file__).parents[1] / "web/node_modules/pyodide"

_START = """async ({ loader, glue, library, info, ...packs }) => {
    const { loadPyodide } = await import(loader);
    const lockFileContents = JSON.stringify({ info, packages: {} });
    window.python = await loadPyodide({
        stdLibURL: library,
        lockFileContents,
        createPyodideModule: (await import(glue)).default,
    });
    for (const [name, address] of Object.entries(packs)) {
        python.FS.writeFile(`/${name}.zip`, await (await fetch(address)).bytes());
    }
    python.runPython(`import json, sys
sys.path.append("/games.zip")
import bonkcade.bridge
for page in bonkcade.bridge.PAGES:
    bonkcade.bridge.page_of(page)
for pack in "/checkers.zip", "/gambit.zip", "/decoder.zip":
    sys.path.append(pack)
    for name, module in list(sys.modules.items()):
        if name.startswith(("bonkcade", "encodings", "importlib")) and hasattr(module, "__path__"):
            module.__path__.append(f"{pack}/{name.replace('.', '/')}")`);
}"""
# Put before the worker's own code, it keeps hold of Python's memory.
_MEMORY_SPY = """{
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (source, imports) => {
        const made = await instantiate(source, imports);
        self.pythonMemory = made.instance.exports.memory ?? imports.env.memory;
        return made;
    };
}"""


class BrowserPython:
    def __init__(self, page: Page, site: str) -> None:
        def address(pattern: str) -> str:
            return site + next(PAGES.glob(f"assets/{pattern}")).relative_to(PAGES).as_posix()

        self._page = page
        page.goto(f"{site}notices.txt")
        files = {
            "loader": "*/pyodide.js",
            "glue": "*/pyodide.asm.js",
            "library": "library-*.pck",
            "games": "lobby-*.pck",
            "checkers": "later-checkers-*.pck",
            "gambit": "later-gambit-*.pck",
            "decoder": "decoder-*.pck",
        }
        info = json.loads((STOCK / "pyodide-lock.json").read_bytes())["info"]
        page.evaluate(_START, {"info": info} | {name: address(at) for name, at in files.items()})

    def run(self, code: str) -> None:
        self._page.evaluate("code => { python.runPython(code) }", code)

    def call(self, function: str, *arguments: object) -> Any:
        """The arguments and the result travel as JSON."""
        self._page.evaluate("text => python.globals.set('given', text)", json.dumps(arguments))
        code = f"json.dumps({function}(*json.loads(given)))"
        return json.loads(self._page.evaluate("code => python.runPython(code)", code))


@contextmanager
def browser_python() -> Iterator[BrowserPython]:
    with serving() as site, sync_playwright() as playwright:
        yield BrowserPython(chromium.launch(playwright).new_page(), site)


def watch_memory(page: Page) -> None:
    """Call before the page opens a game, to make `python_megabytes` work."""

    def with_spy(route: Route) -> None:
        response = route.fetch()
        route.fulfill(response=response, body=_MEMORY_SPY + response.text())

    page.route(re.compile(r"/worker-[\w-]+\.js"), with_spy)


def python_megabytes(page: Page) -> float:
    """All the memory that a game's Python has ever claimed. WebAssembly gives none back."""
    return float(page.workers[0].evaluate("pythonMemory.buffer.byteLength") / 1e6)
