"""A run as version, seed and inputs."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate

from bonkcade.core.rng import Rng
from bonkcade.core.saves import SaveError, SaveFormat
from bonkcade.gym.rules import tuning

MAX_RECORDING_LENGTH = 2_000_000  # Characters. The longest run, changing on every tick, fits.
SEEDS = range(10**9)  # The browser's Python can't measure a range past 2³¹.

_MONTH_DAYS = (31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)


@dataclass(frozen=True, slots=True)
class Recording:
    """Version 1."""

    tuning: int
    seed: int
    day: str | None  # A Daily run's UTC date.
    steers: tuple[int, ...]  # In pairs: a steer from -12 to 12, and the ticks that it is held.
    flexes: tuple[int, ...]  # Each press, as ticks since the one before, or since the start.

    def inputs(self) -> Iterator[tuple[int, bool]]:
        """For each tick, the steer and whether flex was pressed."""
        pressed, tick = set(accumulate(self.flexes)), 0
        for steer, held in zip(self.steers[::2], self.steers[1::2], strict=True):
            for _ in range(held):
                tick += 1
                yield steer, tick in pressed


_FORMAT = SaveFormat("gym-run", 1, Recording, MAX_RECORDING_LENGTH)


def daily_seed(day: str) -> int:
    """Raises `ValueError` unless `day` is a date such as 2026-12-25."""
    parts = day.split("-")
    if [len(part) for part in parts] == [4, 2, 2] and day.isascii() and "".join(parts).isdigit():
        year, month, date = map(int, parts)
        leap_day = month == 2 and year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)
        if 1 <= month <= 12 and 1 <= date <= _MONTH_DAYS[month - 1] + leap_day:
            return Rng(int("".join(parts))).pick(SEEDS)
    raise ValueError(f"{day[:20]!r} is not a date such as 2026-12-25")


def write_recording(recording: Recording) -> str:
    return _FORMAT.write(recording)


def read_recording(text: str) -> Recording:
    """Raises `SaveError`, which names the cause."""
    recording = _FORMAT.read(text)
    try:
        _check(recording)
    except ValueError as error:
        raise SaveError(str(error)) from error
    return recording


def _check(recording: Recording) -> None:
    steers, holds = recording.steers[::2], recording.steers[1::2]
    if recording.tuning != tuning.VERSION:
        raise ValueError(f"it was played with tuning {recording.tuning}, which isn't known here")
    if recording.day is not None and recording.seed != daily_seed(recording.day):
        raise ValueError(f"its seed is not the one for {recording.day}")
    if len(steers) != len(holds):
        raise ValueError("its steers don't come in pairs")
    if any(abs(steer) > tuning.FULL_STEER for steer in steers):
        raise ValueError(f"it steers faster than {tuning.FULL_STEER}")
    if min((*holds, *recording.flexes), default=1) < 1:
        raise ValueError("its ticks don't run forward")
    if sum(holds) > tuning.LONGEST_RUN_TICKS:
        raise ValueError("it is longer than an hour")
    if sum(recording.flexes) > sum(holds):
        raise ValueError("it flexes after its last tick")
