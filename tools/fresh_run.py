"""Runs `make run` in a copy of the tracked files alone, and loads each game from it."""

import os
import shutil
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tools import chromium
from tools.driver import Checkers, Gambit, Gym

ROOT = Path(__file__).parents[1]

# Variables that would lend the copy something of this checkout's.
_NOT_INHERITED = ("BONKCADE_", "MAKE", "MFLAGS", "PYTHONPATH", "VIRTUAL_ENV")


def copy_tracked_files(to: Path) -> None:
    for name in subprocess.check_output(["git", "ls-files"], cwd=ROOT, text=True).splitlines():
        if (ROOT / name).exists():
            (to / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, to / name)


@contextmanager
def make_run(folder: Path) -> Iterator[str]:
    """Gives the address that it opens in the player's browser, which here is `echo`."""
    env = {name: text for name, text in os.environ.items() if not name.startswith(_NOT_INHERITED)}
    env |= {"BROWSER": "echo", "BONKCADE_DATA": str(folder / "data")}
    with subprocess.Popen(
        ["make", "run"],
        cwd=folder,
        env=env,
        stdout=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as make:
        try:
            opened = (line for line in make.stdout or () if line.startswith("http://"))
            yield next(opened, "").strip() or sys.exit("`make run` failed in a clean copy.")
        finally:
            with suppress(ProcessLookupError):
                os.killpg(make.pid, signal.SIGINT)  # As Ctrl+C does.


def errors_in_loading(site: str) -> list[str]:
    errors: list[str] = []
    with sync_playwright() as playwright:
        browser = chromium.launch(playwright, *chromium.NO_GPU_COMPOSITING)
        page = browser.new_page(service_workers="block")
        page.on("console", lambda line: errors.append(line.text) if line.type == "error" else None)
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.goto(site)
        for driver in (Checkers, Gambit, Gym):
            driver(page, site).open()
    return errors


if __name__ == "__main__":
    with TemporaryDirectory(prefix="bonkcade ") as copy:  # Many a clone's path has a space in it.
        copy_tracked_files(Path(copy))
        with make_run(Path(copy)) as address:
            if found := errors_in_loading(address):
                sys.exit("\n".join(found))
    print("`make run` works in a clean copy: every game loads from it.")
