"""The engine plays itself from the named openings, and Stockfish's network scores what it met."""

import random
from pathlib import Path

import numpy as np

from bench.matches.install import CACHE
from bonkcade.core import loader
from bonkcade.core.engine.in_cpython import Instance, compiled
from bonkcade.gambit.bot.search import NETWORK, WEIGHTS
from bonkcade.gambit.rules.board import QUEEN, TURN
from bonkcade.gambit.rules.openings import named_lines
from tools.engine import building
from tools.engine.lowering import lower
from tools.network import sparring, teacher
from tools.network.positions import Positions

_SPARRING = CACHE / "sparring.wasm"


def prepare() -> None:
    lowered = lower(sparring)
    if not (_SPARRING.exists() and _SPARRING.read_bytes().endswith(lowered.digest)):
        CACHE.mkdir(exist_ok=True)
        _SPARRING.write_bytes(building.compiled(lowered))
    teacher.check(teacher.load(), [line[-1] for line, _ in named_lines()][::100])


def label(path: Path, seeds: range) -> None:
    kernel, starts = _kernel(), sorted({board for line, _ in named_lines() for board in line})
    boards_at, noted_at, notes = kernel.call("BOARDS"), kernel.call("NOTED"), bytearray()
    for seed in seeds:
        kernel.write(boards_at, random.Random(seed).choice(starts))
        notes += kernel.read(noted_at, sparring.NOTE_BYTES * kernel.call("play_game", seed))
    boards = np.frombuffer(notes, np.uint8).reshape(-1, sparring.NOTE_BYTES)
    # As Stockfish does, it counts a lead for more while many pieces are left.
    boldness = 1 + np.count_nonzero(boards[:, :TURN], 1) / 160
    Positions.of(boards, boldness * teacher.scores(teacher.load(), boards)).write(path)


def _kernel() -> Instance:
    kernel = Instance(compiled(_SPARRING.read_bytes()))
    classic, yes = np.array([True, QUEEN], "<i4").tobytes(), bytes([True])
    files = {"NETWORK": loader.data(NETWORK), "WEIGHTS": loader.data(WEIGHTS)}
    for name, data in {"RULES": classic, "USES_NETWORK": yes, **files}.items():
        kernel.write(kernel.call(name), data)
    kernel.call("unpack")
    kernel.call("forget")
    return kernel
