"""Runs code in the Python that the site ships, with its cut library, inside a real browser."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import Page, Route, sync_playwright

from bonkcade.core import loader
from bonkcade.games import GAMES
from bonkcade.site.pages import PAGES
from tools import chromium
from tools.driver import serving

STOCK = Path(__file__).parents[1] / "web/node_modules/pyodide"

_START = """async ({ loader, glue, library, info, packs }) => {
    const { loadPyodide } = await import(loader);
    window.python = await loadPyodide({
        stdLibURL: library,
        lockFileContents: JSON.stringify({ info, packages: {} }),
        createPyodideModule: (await import(glue)).default,
    });
    for (const [index, address] of packs.entries())
        python.FS.writeFile(`/${index}.pck`, await (await fetch(address)).bytes());
}"""
_UNPACK = """import encodings, importlib, json, os, sys
for path in (name for name in os.listdir("/") if name.endswith(".pck")):
    with open(f"/{path}", "rb") as pack:
        for name, size in json.loads(pack.readline()).items():
            os.makedirs(os.path.dirname(f"/site/{name}"), exist_ok=True)
            with open(f"/site/{name}", "wb") as file:
                file.write(pack.read(size))
sys.path.insert(0, "/site")
for package in encodings, importlib:
    package.__path__.append("/site/" + package.__name__)"""
# Put before the worker's own code, it keeps hold of Python's memory and of each engine's.
_MEMORY_SPY = """{
    self.memories = new Set();
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (source, imports) => {
        const made = await instantiate(source, imports);
        memories.add(made.instance.exports.memory ?? imports.env.memory);
        return made;
    };
    WebAssembly.Instance = class extends WebAssembly.Instance {
        constructor(...given) {
            super(...given);
            if (this.exports.memory) memories.add(this.exports.memory);
        }
    };
}"""
_MEMORY = "[...memories].reduce((sum, { buffer }) => sum + buffer.byteLength, 0)"


class BrowserPython:
    def __init__(self, page: Page, site: str) -> None:
        def addresses(pattern: str) -> list[str]:
            return [
                site + at.relative_to(PAGES).as_posix() for at in PAGES.glob(f"assets/{pattern}")
            ]

        self._page = page
        page.goto(f"{site}notices.txt")
        [library] = addresses("library-*.pck")
        files = {
            "loader": addresses("*/pyodide.js")[0],
            "glue": addresses("*/pyodide.asm.js")[0],
            "library": library,
            "packs": [address for address in addresses("*.pck") if address != library],
            "info": json.loads((STOCK / "pyodide-lock.json").read_bytes())["info"],
        }
        page.evaluate(_START, files)
        self.run(_UNPACK)
        for game in GAMES:  # The site has no use for their public names.
            names = Path(loader.path(f"{game}/__init__.py")).read_text("utf-8")
            self.run(f"exec({names!r}, vars(importlib.import_module('bonkcade.{game}')))")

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
    """All that a game's Python and its engines have ever claimed. WebAssembly gives none back."""
    return float(page.workers[0].evaluate(_MEMORY) / 1e6)
