"""Runs inside Pyodide. Packs the game code, and the standard library that it uses, as bytecode."""

import importlib
import importlib.util
import io
import marshal
import sys
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path

_CODECS = "ascii latin_1 cp1252 utf_8_sig utf_16 utf_16_le utf_16_be utf_32 utf_32_le utf_32_be"
# Modules that are first imported while a game runs, or when an error is reported.
LAZY_IMPORTS = (
    *(f"encodings.{name}" for name in _CODECS.split()),
    "linecache",
    "traceback",
    "warnings",
)
SERVER_SIDE = ("cli.py", "replay.py", "__main__.py", "server", "pages")

_UNCHECKED_PYC_HEADER = importlib.util.MAGIC_NUMBER + b"\x01\0\0\0" + bytes(8)


def pack_games(source: str) -> bytes:
    # Docstrings stay: a dataclass without one builds its own from its signature, slowly.
    files = ((name, (Path(source) / name).read_bytes()) for name in _game_files(source))
    return _pack(files, optimize=1)


def pack_library(source: str) -> bytes:
    sys.path.insert(0, source)
    games = (name.removesuffix(".py").removesuffix("/__init__") for name in _game_files(source))
    for module in (*LAZY_IMPORTS, *(name.replace("/", ".") for name in games)):
        importlib.import_module(module)
    stock = next(path for path in sys.path if path.endswith(".zip"))
    origins = (getattr(module, "__file__", None) or "" for module in list(sys.modules.values()))
    used = {origin.removeprefix(f"{stock}/") for origin in origins if origin.startswith(stock)}
    with zipfile.ZipFile(stock) as library:
        return _pack(((name, library.read(name)) for name in sorted(used)), optimize=2)


def _game_files(source: str) -> Iterator[str]:
    for path in sorted(Path(source).glob("bonkcade/**/*.py")):
        name = path.relative_to(source)
        if name.parts[1] not in SERVER_SIDE:
            yield name.as_posix()


def _pack(files: Iterable[tuple[str, bytes]], optimize: int) -> bytes:
    """Not deflated, so that it imports quickly and compresses well as a whole."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, text in files:
            code = compile(text, name, "exec", dont_inherit=True, optimize=optimize)
            archive.writestr(
                zipfile.ZipInfo(f"{name}c"), _UNCHECKED_PYC_HEADER + marshal.dumps(code)
            )
    return packed.getvalue()
