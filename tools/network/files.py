"""Labelled positions, kept in the cache."""

from collections.abc import Callable, Mapping
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from typing import TypeVar

from bench.matches.install import CACHE

T = TypeVar("T")


def labelled(label: Callable[[Path, T], None], folder: str, jobs: Mapping[int, T]) -> list[Path]:
    """A file for each job. They are kept, so a run can be stopped and resumed."""
    (CACHE / folder).mkdir(parents=True, exist_ok=True)
    paths = {CACHE / folder / f"{number:06}.bin": job for number, job in jobs.items()}
    missing = {path: job for path, job in paths.items() if not path.exists()}
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:  # It reads the new weights.
        list(pool.map(label, missing, missing.values()))
    return list(paths)


def batches(games: int, size: int, start: int = 0) -> dict[int, range]:
    return {first: range(first, first + size) for first in range(start, start + games, size)}
