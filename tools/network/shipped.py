"""The labelled positions that are kept between runs, and the files that chess ships."""

from collections.abc import Callable, Mapping
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from typing import TypeVar

import numpy as np

from bench.matches.install import CACHE
from bonkcade.core import loader
from bonkcade.core.kernel.layer import FULL
from bonkcade.gambit.bot.search import NETWORK, WEIGHTS
from tools.network.positions import Floats

T = TypeVar("T")


def labelled(label: Callable[[Path, T], None], folder: str, jobs: Mapping[int, T]) -> list[Path]:
    """A file for each job. They are kept, so a run can be stopped and resumed."""
    (CACHE / folder).mkdir(parents=True, exist_ok=True)
    paths = {CACHE / folder / f"{number:06}.bin": job for number, job in jobs.items()}
    missing = {path: job for path, job in paths.items() if not path.exists()}
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:  # It reads the new weights.
        list(pool.map(label, missing, missing.values()))
    return list(paths)


def batches(games: int, size: int) -> dict[int, range]:
    return {first: range(first, first + size) for first in range(0, games, size)}


def read() -> tuple[Floats, Floats]:
    """The network's numbers, and the plain weights."""
    network = np.frombuffer(loader.data(NETWORK), "i1")
    return network.astype("f"), np.frombuffer(loader.data(WEIGHTS), "<i2").astype("f")


def write(network: Floats, weights: Floats) -> None:
    np.rint(network).clip(-FULL, FULL).astype("i1").tofile(loader.path(NETWORK))
    np.rint(weights).astype("<i2").tofile(loader.path(WEIGHTS))
