"""Finds a Chromium for the browser tests and benchmarks. Run it to install one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, Playwright, sync_playwright

# The headless shell has no window round its pages, which saves a third of each page load.
_COMMANDS = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
)
_UNHINTED = "--font-render-hinting=none"  # Text is then spaced as on a phone.
_WEBGL = ("--use-angle=swiftshader", "--enable-unsafe-swiftshader")
# With no GPU, emulating one for the page round the canvas only costs time.
NO_GPU_COMPOSITING = (
    "--disable-gpu-compositing",
    "--disable-gpu-rasterization",
    "--disable-accelerated-2d-canvas",
)
_MAC_CHROME = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"


def find(playwright: Playwright) -> str | None:
    """`$CHROMIUM`, else one that is installed, else Playwright's own."""
    if chosen := os.environ.get("CHROMIUM"):
        return chosen
    candidates = [*map(shutil.which, _COMMANDS), _MAC_CHROME, playwright.chromium.executable_path]
    return next((path for path in candidates if path and Path(path).exists()), None)


def launch(playwright: Playwright, *flags: str) -> Browser:
    return playwright.chromium.launch(
        executable_path=find(playwright), args=(*_WEBGL, _UNHINTED, *flags)
    )


def _is_present() -> bool:
    with sync_playwright() as playwright:
        return find(playwright) is not None


def _install() -> None:
    if shutil.which("apt-get") and os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-qq"], check=False)
        subprocess.run(["apt-get", "install", "-y", "-qq", _COMMANDS[0]], check=False)
    if not _is_present():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=False)


if __name__ == "__main__":
    if not _is_present():
        _install()
    if not _is_present():
        sys.exit("Chromium couldn't be installed. Install it, or set CHROMIUM to its path.")
