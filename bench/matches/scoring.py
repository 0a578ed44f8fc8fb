"""One game's result, and how long each side really took."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field


@dataclass
class Played:
    points: float = 0.5  # Master's.
    moves: list[str] = field(default_factory=list)
    seconds: tuple[list[float], list[float]] = field(default_factory=lambda: ([], []))

    @contextmanager
    def timing(self, master: bool) -> Iterator[None]:
        began = time.perf_counter()
        yield
        self.seconds[not master].append(round(time.perf_counter() - began, 4))
