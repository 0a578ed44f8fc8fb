"""Takes the tour of every game in WebKit, which is Safari's engine.

It needs Debian's `webkit2gtk-driver` and `ffmpeg`, the `browsers` extra, and a display with room
for the window: `xvfb-run -s "-screen 0 1400x1000x24"` will do. WebKit can't draw our own emoji
font, so without the system's `fonts-noto-color-emoji` they are blank.
"""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from selenium import webdriver

from bench.site.browser import Browser
from bench.site.tour import take_tour
from bonkcade.site.pages import PAGES

# An automated WebKit neither prints its console nor tells its driver, so each page takes notes.
_WATCHER = """{
  const note = (what) => { sessionStorage.errors = `${sessionStorage.errors ?? ""}${what}\\n`; };
  const log = console.error;
  console.error = (...words) => { note(words.join(" ")); log(...words); };
  addEventListener("error", ({ message, target }) => note(message ?? target.outerHTML), true);
  addEventListener("unhandledrejection", ({ reason }) => note(reason));
  addEventListener("securitypolicyviolation", ({ blockedURI }) => note(`CSP: ${blockedURI}`));
}"""
_TAKE_NOTES = "const { errors = '' } = sessionStorage; delete sessionStorage.errors; return errors"
_WINDOW_FRAME = "return [outerWidth - innerWidth, outerHeight - innerHeight]"


class WebKit(Browser):
    def __init__(self, folder: Path) -> None:
        options = webdriver.WebKitGTKOptions()
        options.binary_location = str(next(Path("/usr/lib").glob("*/webkit*gtk-*/MiniBrowser")))
        options.add_argument("--automation")
        service = webdriver.WebKitGTKService(log_output=str(folder / "browser.log"))
        self._errors: list[str] = []
        super().__init__(webdriver.WebKitGTK(options, service), folder)
        self._copy = TemporaryDirectory()
        self.pages = _watched_pages(Path(self._copy.name))

    def resize(self, width: int, height: int) -> None:
        """Its toolbar keeps the window about 450 pixels wide at the least."""
        wider, taller = self.driver.execute_script(_WINDOW_FRAME)
        self.driver.set_window_size(width + wider, height + taller)

    def errors(self) -> list[str]:
        self._errors += self.driver.execute_script(_TAKE_NOTES).splitlines()
        return self._errors


def _watched_pages(copy: Path) -> Path:
    shutil.copytree(PAGES, copy, dirs_exist_ok=True)
    (copy / "watcher.js").write_text(_WATCHER)
    for page in copy.rglob("*.html"):
        _insert(page, '<script src="/watcher.js"></script>', after="<head>")
    _insert(copy / "sw.js", '"watcher.js",', after='"files":[')
    for compressed in copy.glob("sw.js.*"):
        compressed.unlink()
    return copy


def _insert(file: Path, text: str, after: str) -> None:
    before, rest = file.read_text("utf-8").split(after, 1)
    file.write_text(before + after + text + rest, "utf-8")


if __name__ == "__main__":
    take_tour(__doc__, WebKit)
