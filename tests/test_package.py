"""The package as its users get it."""

import ast
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from bonkcade.games import GAMES
from tools import layers, symbols

ROOT = Path(__file__).parents[1]


def test_what_runs_in_the_browser_imports_only_the_standard_library_and_the_file_readers():
    package = ROOT / "src/bonkcade"
    parts = ("core", "lobby", *GAMES)
    files = [path for part in parts for path in (package / part).rglob("*.py")]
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


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """A git repository of the files as they are now, with nothing built."""
    copy = tmp_path_factory.mktemp("repository")
    listed = ["git", "ls-files", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listed, cwd=ROOT, text=True).splitlines():
        if (ROOT / name).exists():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.com"]
    for arguments in (["init", "-q"], ["add", "."], ["commit", "-qm", "Copy", "--no-gpg-sign"]):
        subprocess.run([*git, *arguments], cwd=copy, check=True)
    return copy


@pytest.mark.slow
def test_building_without_node_says_so(repository, tmp_path):
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "-o", tmp_path, repository]
    no_node = os.environ | {"PATH": str(tmp_path)}
    result = subprocess.run(build, capture_output=True, text=True, env=no_node)
    assert result.returncode != 0
    assert "needs Node.js" in result.stdout + result.stderr


@pytest.mark.slow
def test_a_wheel_built_from_a_git_url_serves_the_game_outside_the_checkout(repository, tmp_path):
    """These are the two steps that `pip install git+…` takes."""
    build = [sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", tmp_path]
    subprocess.run([*build, f"git+{repository.as_uri()}"], check=True)
    requirement = next(tmp_path.glob("*.whl"))
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / "venv"], check=True)
    programs = tmp_path / "venv/bin"
    install = [sys.executable, "-m", "pip", "--python", programs / "python", "install", "-q"]
    subprocess.run(
        [*install, "--no-compile", "-c", ROOT / "constraints.txt", requirement], check=True
    )

    serve = [programs / "bonkcade", "serve", "--port", "0", "--no-browser"]
    no_node = {"PATH": str(programs), "BONKCADE_DATA": str(tmp_path)}
    with subprocess.Popen(
        serve, cwd=tmp_path, env=no_node, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            address = re.search(r"http://\S+", server.stdout.readline())[0]
            with httpx.Client(base_url=address, trust_env=False, timeout=60) as site:
                assert site.get("api/health").json()["status"] == "ok"
                page = site.get("checkers/").text
                scripts = "".join(site.get(at).text for at in re.findall(r'\.\./(\S+\.js)"', page))
                python_files = re.findall(r"assets/[\w./-]+\.(?:pck|wasm|js)", scripts)
                assert [site.head(path).status_code for path in python_files] == [200] * 5
            export = [programs / "bonkcade", "export", "gym", "--game", "gym", "--playfun", "id"]
            subprocess.run([*export, "--playfun-key", "me"], cwd=tmp_path, env=no_node, check=True)
        finally:
            server.terminate()
