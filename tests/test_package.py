"""The package as its users get it."""

import ast
import sys
from pathlib import Path

from bonkcade.games import GAMES
from tools import layers, symbols

ROOT = Path(__file__).parents[1]


def test_what_runs_in_the_browser_imports_only_the_standard_library_and_the_file_readers():
    package = ROOT / "src/bonkcade"
    parts = ("core", "lobby", *GAMES)
    files = [path for part in parts for path in (package / part).rglob("*.py")]
    files.remove(package / "core/engine/in_cpython.py")
    nodes = [
        node
        for path in [*files, package / "bridge.py"]
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
    ]
    names = [node.module for node in nodes if isinstance(node, ast.ImportFrom)]
    names += [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    assert {name.split(".")[0] for name in names} - sys.stdlib_module_names == {
        "bonkcade",
        "chardet",
        "filetype",
        "js",
    }


def test_every_emoji_and_symbol_in_use_is_in_our_fonts():
    assert symbols.symbols_in_use() - symbols.symbols_shipped() == set(), "Run `make symbols`."
    assert ord("🦊") in symbols.symbols_in_use()


def test_the_layer_check_names_upward_sideways_and_unplaced_imports():
    imports = [("a.ts", "a", "low"), ("a.ts", "a", "b"), ("low.ts", "low", "a"), ("x", "x", "x")]
    assert layers.faults([("a", "b"), ("low",)], imports) == [
        "a.ts imports from b, which isn't below a",
        "low.ts imports from a, which isn't below low",
        "x is in no layer",
    ]
