"""Runs inside Pyodide. Packs the game code, and the standard library that it uses, as bytecode."""

import importlib.util
import io
import json
import marshal
import sys
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path

from bonkcade.games import GAMES

# Modules that are first imported while a game runs, or when an error is reported.
LAZY_IMPORTS = ("encodings.ascii", "encodings.latin_1", "linecache", "traceback", "warnings")
SHARED = ("__init__.py", "bridge.py", "games.py", "core")
PAGES = {game: (*SHARED, game) for game in GAMES} | {"lobby": (*SHARED, *GAMES, "lobby")}

# Pyodide imports these as it starts, and through them a third of the library that we would ship.
# The games await nothing and install nothing.
STAND_INS = {
    "asyncio/__init__.py": "",
    "pyodide/webloop.py": "def _initialize_event_loop(): pass",
    "pyodide/_package_loader.py": """
class Folder:
    def __str__(self): return "/lib"
SITE_PACKAGES = DSO_DIR = Folder()
def init_loaded_packages(): pass
""",
}

_LENT = Path("/lent")  # Where the build mounts the packages of the machine's own Python.
_UNCHECKED_PYC_HEADER = importlib.util.MAGIC_NUMBER + b"\x01\0\0\0" + bytes(8)


def stock_with_stand_ins() -> bytes:
    """The library for a second Pyodide to start from, which shows what is still needed."""
    return _zip(_library().items())


def pack_page(source: str, page: str, origins: list[str], precompiled: str, methods: str) -> bytes:
    """The files that starting the page loads, which are among `origins`.

    `methods` is JSON: each text that `dataclasses` ran, after the name of its module.
    """
    names = [name for name in _own_files(source, page) if _is_first(source, name, origins)]
    own = set(map(_module_name, names))
    texts = sorted({text for module, text in json.loads(methods) if module in own})
    code = {text: marshal.dumps(compile(text, "<string>", "exec")) for text in texts}
    filled = f"{precompiled}\nCODE.update({code!r})".encode()
    return _pack_own(source, names, ("precompiled.py", filled))


def pack_rest(source: str, page: str, origins: list[str], pack: str) -> bytes:
    """What the page imports only after its start, and belongs in `pack`."""
    later = (n for n in _own_files(source, page) if not _is_first(source, n, origins))
    return _pack_own(source, (name for name in later if _pack_of(name) == pack))


def modules_to_import(source: str) -> str:
    return ", ".join([*LAZY_IMPORTS, *map(_module_name, _own_files(source, "lobby"))])


def pack_library(origins: Iterable[str]) -> bytes:
    """`origins` are the files of the modules that the second Pyodide loaded."""
    return _pack(_library_files(origins), optimize=2)


def lent_packages() -> bytes:
    """The decoder's packages, for the second Pyodide to try as `/lent.zip`."""
    return _zip(_lent_files())


def pack_decoder(before: Iterable[str], after: Iterable[str]) -> bytes:
    """chardet's models, and the further modules that decoding a file loaded."""
    added = {*after} - {*before}
    own = [
        (name, data)
        for name, data in _lent_files()
        if name.endswith(".bin") or f"/lent.zip/{name}" in added
    ]
    return _pack([*own, *_library_files(added)], optimize=2)


def _lent_files() -> Iterator[tuple[str, bytes]]:
    for path in sorted(_LENT.rglob("*")):
        if path.suffix in (".py", ".bin"):
            yield path.relative_to(_LENT).as_posix(), path.read_bytes()


def _library_files(origins: Iterable[str]) -> list[tuple[str, bytes]]:
    stock, library = _library_path(), _library()
    used = {origin.removeprefix(f"{stock}/") for origin in origins if origin.startswith(stock)}
    return [(name, library[name]) for name in sorted(used)]


def _library() -> dict[str, bytes]:
    with zipfile.ZipFile(_library_path()) as stock:
        files = {name: stock.read(name) for name in stock.namelist()}
    return files | {name: text.encode() for name, text in STAND_INS.items()}


def _library_path() -> str:
    return next(path for path in sys.path if path.endswith(".zip"))


def _pack_of(name: str) -> str:
    if "/practice/" in name:
        return "practice"
    return "online" if "/online" in name else "later"


def _is_first(source: str, name: str, origins: list[str]) -> bool:
    return f"{source}/{name}" in origins


def _module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _pack_own(source: str, names: Iterable[str], *more: tuple[str, bytes]) -> bytes:
    # Docstrings stay: a dataclass without one builds its own from its signature, slowly.
    files = ((name, (Path(source) / name).read_bytes()) for name in names)
    return _pack([*files, *more], optimize=1)


def _own_files(source: str, page: str) -> Iterator[str]:
    for path in sorted(Path(source).glob("bonkcade/**/*.py")):
        name = path.relative_to(source)
        if name.parts[1] in PAGES[page]:
            yield name.as_posix()


def _pack(files: Iterable[tuple[str, bytes]], optimize: int) -> bytes:
    def packed(name: str, data: bytes) -> tuple[str, bytes]:
        if not name.endswith(".py"):
            return name, data
        code = compile(data, name, "exec", dont_inherit=True, optimize=optimize)
        return f"{name}c", _UNCHECKED_PYC_HEADER + marshal.dumps(code)

    return _zip(packed(*file) for file in files)


def _zip(files: Iterable[tuple[str, bytes]]) -> bytes:
    """Not deflated, so that it imports quickly and compresses well as a whole."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in files:
            archive.writestr(zipfile.ZipInfo(name), data)
    return packed.getvalue()
