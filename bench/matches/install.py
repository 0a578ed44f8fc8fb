"""Gives each peer an environment of its own, since their dependencies clash with ours."""

import shutil
import subprocess
import sys
from pathlib import Path

CACHE = Path(__file__).parents[2] / ".cache"
SCRIPTS = Path(__file__).parent / "peers"


def python_peer(requirement: str) -> Path:
    """The environment's folder of programs."""
    home = CACHE / "peers" / requirement.split("==")[0]
    if not (home / "installed").exists():
        subprocess.run([sys.executable, "-m", "venv", home], check=True)
        subprocess.run([home / "bin/pip", "install", "--quiet", requirement], check=True)
        (home / "installed").touch()
    return home / "bin"


def py_draughts() -> list[str]:
    return [str(python_peer("py-draughts==1.10.1") / "python"), str(SCRIPTS / "py_draughts.py")]


def sunfish() -> list[str]:
    return [str(python_peer("sunfish==2026.1") / "sunfish-uci")]


def rapid_draughts() -> list[str]:
    home = CACHE / "peers/rapid-draughts"
    if not (home / "player.mjs").exists():
        subprocess.run(
            ["npm", "install", "--silent", "--prefix", home, "rapid-draughts@1.0.6"], check=True
        )
        shutil.copy(SCRIPTS / "rapid-draughts.mjs", home / "player.mjs")
    return ["node", str(home / "player.mjs")]


def stockfish() -> list[str]:
    found = shutil.which("stockfish") or shutil.which("stockfish", path="/usr/games")
    if not found:
        sys.exit("Stockfish isn't installed. On Debian: apt-get install stockfish")
    return [found]
