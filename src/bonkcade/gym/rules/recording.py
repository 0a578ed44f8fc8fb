"""A run as version, seed and inputs."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, chain

from bonkcade.core.saves import SaveError, SaveFormat
from bonkcade.core.text import _, cause_of
from bonkcade.gym.rules import tuning
from bonkcade.gym.rules.days import daily_seed, monday_of, weekly_seed
from bonkcade.gym.rules.gauntlet.versions import VERSIONS, version_for
from bonkcade.gym.rules.state import RunMode

MAX_RECORDING_LENGTH = 2_000_000  # Characters. The longest run, changing on every tick, fits.
TUNINGS = {RunMode.ENDLESS: (tuning.VERSION,), RunMode.GAUNTLET: tuple(VERSIONS)}

_STEER_OFFSET = tuning.FULL_STEER + 1  # A column holds no zero.


@dataclass(frozen=True, slots=True)
class _Stored:
    """Version 1. The format's name gives the mode, so no older release can misread a Gauntlet."""

    tuning: int
    seed: int
    day: str | None  # A Daily run's UTC date, or a weekly Gauntlet's Monday.
    steers: tuple[int, ...]  # In pairs: a steer from -12 to 12, and the ticks that it is held.
    flexes: tuple[int, ...]  # Each press, as ticks since the one before, or since the start.


@dataclass(frozen=True, slots=True)
class _Dressed(_Stored):
    """Version 2. A run with no look is still written as version 1."""

    look: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Recording(_Stored):
    mode: RunMode = RunMode.ENDLESS
    look: tuple[str, ...] = ()  # The outfit, the pose and the gym. They change nothing in play.

    def inputs(self) -> Iterator[tuple[int, bool]]:
        """For each tick, the steer and whether flex was pressed."""
        pressed, tick = set(accumulate(self.flexes)), 0
        for steer, held in zip(self.steers[::2], self.steers[1::2], strict=True):
            yield from ((steer, each in pressed) for each in range(tick + 1, tick + held + 1))
            tick += held


_FORMATS = {
    RunMode.ENDLESS: SaveFormat("gym-run", 1, _Stored, MAX_RECORDING_LENGTH),
    RunMode.GAUNTLET: SaveFormat("gauntlet-run", 1, _Stored, MAX_RECORDING_LENGTH),
}
_DRESSED = {
    mode: first.then(
        _Dressed, lambda v1: _Dressed(v1.tuning, v1.seed, v1.day, v1.steers, v1.flexes, ())
    )
    for mode, first in _FORMATS.items()
}


def tuning_for(mode: RunMode, day: str | None) -> int:
    """Of a new run. Only a run with this tuning counts for its date."""
    return version_for(day) if mode is RunMode.GAUNTLET else tuning.VERSION


def write_recording(recording: Recording) -> str:
    inputs = recording.steers, recording.flexes
    played = recording.tuning, recording.seed, recording.day, *inputs
    if recording.look:
        return _DRESSED[recording.mode].write(_Dressed(*played, recording.look))
    return _FORMATS[recording.mode].write(_Stored(*played))


def read_recording(text: str) -> Recording:
    """Raises `SaveError`, which names the cause."""
    mode = RunMode.GAUNTLET if '"gauntlet-run"' in text else RunMode.ENDLESS
    read = _DRESSED[mode].read(text)
    inputs = read.steers, read.flexes
    return _checked(Recording(read.tuning, read.seed, read.day, *inputs, mode, read.look))


def to_columns(recording: Recording) -> list[bytes]:
    """For a link: a heading, the steers, their holds and the flexes. Like compresses with like."""
    heading = f"{recording.mode} {recording.tuning} {recording.seed} {recording.day or ''}"
    steers = (steer + _STEER_OFFSET for steer in recording.steers[::2])
    return [heading.encode(), *map(_to_bytes, (steers, recording.steers[1::2], recording.flexes))]


def from_columns(columns: Sequence[bytes]) -> Recording:
    """Raises `SaveError`, which names the cause."""
    try:
        mode, version, seed, day = columns[0].decode().split(" ")
        steers, holds, flexes = map(_from_bytes, columns[1:])
        pairs = zip((steer - _STEER_OFFSET for steer in steers), holds, strict=True)
        inputs = tuple(chain.from_iterable(pairs)), flexes
        recording = Recording(int(version), int(seed), day or None, *inputs, RunMode(mode))
    except ValueError as error:
        raise SaveError(_("it is damaged")) from error
    return _checked(recording)


def _to_bytes(numbers: Iterable[int]) -> bytes:
    """UTF-8 spends one byte on a small number, and has room for an hour's ticks."""
    return "".join(map(chr, numbers)).encode(errors="surrogatepass")


def _from_bytes(column: bytes) -> tuple[int, ...]:
    return tuple(map(ord, column.decode(errors="surrogatepass")))


def _checked(recording: Recording) -> Recording:
    try:
        _check(recording)
    except ValueError as error:
        raise SaveError(cause_of(error)) from error
    return recording


def _check(recording: Recording) -> None:
    steers, holds, day = recording.steers[::2], recording.steers[1::2], recording.day
    weekly = recording.mode is RunMode.GAUNTLET
    if recording.tuning not in TUNINGS[recording.mode]:
        n = recording.tuning
        raise ValueError(_("it was played with tuning {n}, which isn't known here", n=n))
    if day is not None and recording.seed != (weekly_seed if weekly else daily_seed)(day):
        raise ValueError(_("its seed is not the one for {day}", day=day))
    if day is not None and weekly and day != monday_of(day):
        raise ValueError(_("its week begins on {day}, which is not a Monday", day=day))
    if len(steers) != len(holds):
        raise ValueError(_("its steers don't come in pairs"))
    if any(abs(steer) > tuning.FULL_STEER for steer in steers):
        raise ValueError(_("it steers faster than {n}", n=tuning.FULL_STEER))
    if min((*holds, *recording.flexes), default=1) < 1:
        raise ValueError(_("its ticks don't run forward"))
    if sum(holds) > tuning.LONGEST_RUN_TICKS:
        raise ValueError(_("it is longer than an hour"))
    if sum(recording.flexes) > sum(holds):
        raise ValueError(_("it flexes after its last tick"))
    if len(recording.look) > 3 or any(len(name) > 20 for name in recording.look):
        raise ValueError(_("its look is damaged"))
