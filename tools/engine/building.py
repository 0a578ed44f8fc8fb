"""Builds a game's kernel, and stamps the result with a digest of what it was built from."""

import importlib
import importlib.util
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from bonkcade.core import loader
from bonkcade.games import GAMES
from tools.engine.lowering import Lowered, lower

KERNELS = [game for game in GAMES if Path(loader.path(f"{game}/kernel/exports.py")).exists()]

# Pythran's own optimisations take minutes, and the C++ compiler repeats them.
_PYTHRAN = ("pythran.run", "--config", "pythran.optimizations=", "-e", "kernel.py", "-o")
_ZIG = (
    *("ziglang", "c++", "-std=c++20", "-target", "wasm32-wasi", "-mexec-model=reactor"),
    *("-mllvm", "-vectorizer-maximize-bandwidth"),  # Eight units to an instruction, not four.
    *("-O3", "-msimd128", "-fwrapv", "-DNDEBUG", "-s", "-w", "-Wl,-z,stack-size=262144"),
)


def engine_of(game: str) -> Path:
    return Path(loader.path(f"{game}/bot/engine.wasm"))


def is_fresh(game: str) -> bool:
    """It needs no compiler."""
    return engine_of(game).exists() and engine_of(game).read_bytes().endswith(_lowered(game).digest)


def build(game: str) -> None:
    engine_of(game).write_bytes(compiled(_lowered(game)))


def compiled(lowered: Lowered) -> bytes:
    pythran = importlib.util.find_spec("pythran")
    if not (pythran and pythran.origin):
        sys.exit("Pythran isn't installed. Run `make engine`.")
    headers = f"-I{Path(pythran.origin).parent}"
    with TemporaryDirectory() as folder:
        Path(folder, "kernel.py").write_text(lowered.python, "utf-8")
        Path(folder, "caller.cpp").write_text(lowered.caller, "utf-8")
        for command in (*_PYTHRAN, "kernel.cpp"), (*_ZIG, headers, "caller.cpp", "-o", "out.wasm"):
            subprocess.run([sys.executable, "-m", *command], cwd=folder, check=True)
        return Path(folder, "out.wasm").read_bytes() + _custom_section(b"source", lowered.digest)


def _lowered(game: str) -> Lowered:
    return lower(importlib.import_module(f"bonkcade.{game}.kernel.exports"))


def _custom_section(name: bytes, content: bytes) -> bytes:
    """Each length is below 128, so it takes one byte."""
    return bytes([0, 1 + len(name) + len(content), len(name)]) + name + content
