"""Writes the videos into `promo/`, and the small pictures into the project."""

import argparse
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from playwright.sync_api import Page, ViewportSize, sync_playwright

from tools import chromium
from tools.driver import BonkRun, Checkers, Gambit, Gym, Player, serving
from tools.promo import scenes, stills
from tools.promo.camera import ffmpeg, join
from tools.promo.icons import draw_icons

VIDEOS = stills.ROOT / "promo"
# In CSS pixels, and the scale that makes them 720p.
SHAPES = {"landscape": (1280, 720, 1.0), "portrait": (450, 800, 1.6)}
SCENES: dict[type[Player], Callable[..., None]] = {
    Gambit: scenes.gambit,
    Checkers: scenes.checkers,
    BonkRun: scenes.bonk_run,
    Gym: scenes.gym,
}
_ANIMATION = ("-c:v", "libwebp_anim", "-quality", "35", "-loop", "0")


def make_everything(with_videos: bool) -> None:
    with serving() as site, sync_playwright() as playwright:
        browser = chromium.launch(playwright, *chromium.NO_GPU_COMPOSITING)

        @contextmanager
        def new_page(width: int, height: int, scale: float) -> Iterator[Page]:
            viewport = ViewportSize(width=width, height=height)
            options: Any = {"device_scale_factor": scale, "service_workers": "block"}
            with browser.new_page(viewport=viewport, **options) as page:
                yield page

        with new_page(1280, 720, 1) as page:
            draw_icons(page)
        for driver, scale, retake in stills.STILLS:
            with new_page(1280, 720, scale) as page:
                retake(driver(page, site))
        for shape, size in SHAPES.items() if with_videos else ():
            videos = [VIDEOS / f"{scene.__name__}-{shape}.mp4" for scene in SCENES.values()]
            for (driver, scene), video in zip(SCENES.items(), videos, strict=True):
                print(f"Filming {video.name}", flush=True)
                with new_page(*size) as page:
                    scene(driver(page, site), video)
            join(videos, VIDEOS / f"bonkcade-{shape}.mp4")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--no-videos", action="store_true", help="only the still pictures")
    filming = not parser.parse_args().no_videos
    if filming:
        ffmpeg()  # Fails now if it is missing.
        VIDEOS.mkdir(exist_ok=True)
    make_everything(filming)
    if filming:
        small = "fps=10,scale=560:-2:flags=lanczos"
        join(
            [VIDEOS / "bonkcade-landscape.mp4"], stills.ROOT / "docs/arcade.webp", small, _ANIMATION
        )
