"""Films a game a frame at a time on the manual clock, so a slow machine makes the same video."""

import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from tools.driver import Player

FPS = 30
_H264 = ("-c:v", "libx264", "-preset", "fast", "-crf", "19", "-movflags", "+faststart")
_VIDEO_COLOURS = ("-vf", "scale=out_range=tv,format=yuv420p")


class Camera:
    def __init__(self, game: Player, film: IO[bytes]) -> None:
        self._game, self._film = game, film

    def roll(self, ms: float) -> None:
        for _ in range(round(ms * FPS / 1000)):
            self._game.page.evaluate("ms => advanceTime(ms)", 1000 / FPS)
            self._film.write(self._game.page.screenshot(type="jpeg", quality=92, timeout=120_000))


def ffmpeg(*arguments: object) -> list[str]:
    if not shutil.which("ffmpeg"):
        raise SystemExit("The videos need ffmpeg. On Debian: apt-get install ffmpeg")
    return ["ffmpeg", "-loglevel", "error", "-y", *map(str, arguments)]


@contextmanager
def filming(game: Player, video: Path) -> Iterator[Camera]:
    command = ffmpeg("-f", "mjpeg", "-r", FPS, "-i", "-", *_VIDEO_COLOURS, *_H264, video)
    with subprocess.Popen(command, stdin=subprocess.PIPE) as encoder:
        assert encoder.stdin
        yield Camera(game, encoder.stdin)
    if encoder.returncode:
        raise SystemExit(f"ffmpeg couldn't write {video}")


def join(
    videos: list[Path], target: Path, then: str = "null", codec: tuple[str, ...] = _H264
) -> None:
    """`then` is a filter for the joined video."""
    inputs = [part for video in videos for part in ("-i", video)]
    graph = f"concat=n={len(videos)},{then}"
    subprocess.run(ffmpeg(*inputs, "-filter_complex", graph, *codec, target), check=True)
