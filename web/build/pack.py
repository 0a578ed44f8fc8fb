"""Runs inside Pyodide, whose version the bytecode is tied to. Works out what each download holds.

It compiles the sources into `/site`, where a browser has them too. It then does what a page does, a
step at a time, and packs the files that each step opens.
"""

import ast
import importlib.util
import io
import json
import marshal
import sys
import zipfile
from collections.abc import Iterable
from pathlib import Path

SOURCE, LENT, BUILD, SITE = map(Path, ("/source", "/lent", "/build", "/site"))
# Modules that are first imported while a game runs, or when an error is reported.
LAZY_IMPORTS = ("encodings.ascii", "encodings.latin_1", "linecache", "traceback", "warnings")
DATA = (".txt", ".bin", ".wasm")
SHARING = ("checkers", "gambit", "lobby")  # What they all start with is a pack of its own.
STOCK = next(path for path in sys.path if path.endswith(".zip"))
UNCHECKED_PYC_HEADER = importlib.util.MAGIC_NUMBER + b"\x01\0\0\0" + bytes(8)

Files = dict[str, bytes]  # By path in `/site`, or after `METHOD` by a method's text.
METHOD = "method:"

opened: set[str] = set()
methods: set[str] = set()  # The texts that `dataclasses` ran. See `precompiled.py`.


def build(games: list[str], cabinets: list[str], at_start: set[str]) -> dict[str, object]:
    """The library, and for each page its packs: "start", and the others by the loader's names."""
    install(games)
    for name in set(sys.modules) - at_start:  # This script's own imports aren't to be shipped.
        del sys.modules[name]
    sys.path.insert(0, str(SITE))
    sys.addaudithook(lambda event, given: event == "open" and opened.add(str(given[0])))
    dataclasses = importlib.import_module("dataclasses")
    vars(dataclasses)["exec"] = lambda text, *scopes: methods.add(text) or exec(text, *scopes)
    for name in LAZY_IMPORTS:
        importlib.import_module(name)
    pages = {name: load_page(name, [name]) for name in cabinets}
    pages["lobby"] = load_page("lobby", ["lobby", *cabinets])
    library = library_in_use()
    decoder_name, decoder = load_decoder()
    decoder |= library_files(library_in_use() - library)
    for packs in pages.values():
        if any("bonkcade/core/files/text.pyc" in files for files in packs.values()):
            packs[decoder_name] = decoder
    shared = take_shared([packs for page, packs in pages.items() if page in SHARING])
    packed = {page: {k: pack(v) for k, v in packs.items()} for page, packs in pages.items()}
    return {
        "library": zipped(library_files(library)),
        "shared": pack(shared),
        "sharing": SHARING,
        "pages": packed,
    }


def install(games: list[str]) -> None:
    """A game's `__init__` gathers its public names, which would put its rest in its start."""
    ours = ("__init__.py", "bridge.py", "games.py", "core", "lobby", *games)
    emptied = [f"bonkcade/{game}/__init__.py" for game in games]
    tops = [*(SOURCE / "bonkcade" / name for name in ours), LENT, BUILD / "precompiled.py"]
    for path in (path for top in tops for path in (top, *top.rglob("*"))):
        if path.suffix in (".py", *DATA):
            name = "/".join(path.parts[2:])
            source = b"" if name in emptied else path.read_bytes()
            name, data = compiled(name, source, is_ours=SOURCE in path.parents)
            (SITE / name).parent.mkdir(parents=True, exist_ok=True)
            (SITE / name).write_bytes(data)


def load_page(page: str, loads: list[str]) -> dict[str, Files]:
    for name in [name for name in sys.modules if name.startswith("bonkcade")]:
        del sys.modules[name]
    rest, *_ = (importlib.import_module("bonkcade.bridge").page_of(name).rest for name in loads)
    packs = {"start": site_files([SITE / "precompiled.pyc"]) | newly_loaded()}
    if rest:
        importlib.import_module(rest)
        packs[rest] = in_import_order(newly_loaded())
    data = (path for path in (SITE / "bonkcade" / page).rglob("*") if path.suffix in DATA)
    for name, content in site_files(data).items():
        if not any(name in files for files in packs.values()):
            packs[name.removeprefix("bonkcade/")] = {name: content}
    opened.clear()
    return packs


def take_shared(pages: list[dict[str, Files]]) -> Files:
    starts = [packs["start"] for packs in pages]
    names = [name for name in starts[0] if all(name in start for start in starts)]
    return {name: start.pop(name) for start in starts for name in names}


def load_decoder() -> tuple[str, Files]:
    """It is put to work, as much of what it needs is imported late."""
    text = sys.modules["bonkcade.core.files.text"]
    for encoding in importlib.import_module(text.DECODER).ENCODINGS:
        text.as_text('[White "Dvořák, Müller, Иванов"]'.encode(encoding, "ignore"))
    return text.DECODER, newly_loaded() | site_files(SITE.glob("chardet/**/*.bin"))


def newly_loaded() -> Files:
    files = site_files([Path(path) for path in opened if path.startswith(f"{SITE}/")])
    for text in sorted(methods):
        files[METHOD + text] = marshal.dumps(compile(text, "<string>", "exec"))
    opened.clear()
    methods.clear()
    return files


def in_import_order(files: Files) -> Files:
    """Each module after those that it imports, so that a page can import them one at a time."""
    finished = (getattr(module, "__file__", None) or "" for module in sys.modules.values())
    names = (path.removeprefix(f"{SITE}/") for path in finished)
    return {name: files[name] for name in names if name in files} | files


def site_files(paths: Iterable[Path]) -> Files:
    return {path.relative_to(SITE).as_posix(): path.read_bytes() for path in sorted(paths)}


def library_in_use() -> set[str]:
    """Not by `__file__`: a module that is frozen into the runtime has one too."""
    specs = (getattr(module, "__spec__", None) for module in sys.modules.values())
    origins = (spec.origin for spec in specs if spec and spec.origin)
    return {each.removeprefix(f"{STOCK}/") for each in origins if each.startswith(STOCK)}


def library_files(names: set[str]) -> Files:
    read = sys.path_importer_cache[STOCK].get_data
    return dict(compiled(name, read(name)) for name in sorted(names))


def compiled(name: str, data: bytes, is_ours: bool = False) -> tuple[str, bytes]:
    """Our docstrings shrink to a dot, because a dataclass without one builds its own, slowly."""
    if not name.endswith(".py"):
        return name, data
    tree = ast.parse(data, name)
    for node in ast.walk(tree) if is_ours else ():
        match node:
            case ast.Expr(value=ast.Constant(value=str()) as docstring):
                docstring.value = "."
    code = compile(tree, name, "exec", dont_inherit=True, optimize=1 if is_ours else 2)
    return f"{name}c", UNCHECKED_PYC_HEADER + marshal.dumps(code)


def pack(files: Files) -> bytes:
    """A line of JSON with each file's size, and then the files. The methods make one, the last."""
    code = {k.removeprefix(METHOD): v for k, v in files.items() if k.startswith(METHOD)}
    files = {name: data for name, data in files.items() if not name.startswith(METHOD)}
    files |= {"methods": marshal.dumps(code)} if code else {}
    sizes = json.dumps({name: len(data) for name, data in files.items()})
    return b"".join([sizes.encode(), b"\n", *files.values()])


def zipped(files: Files) -> bytes:
    """Not deflated, so that it imports quickly and compresses well as a whole."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data)
    return packed.getvalue()
