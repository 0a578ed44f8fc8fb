"""Tests the command line and the server with the lowest version of each direct dependency.

Run it after a bound in `pyproject.toml` changes. It needs the built pages. Arguments go to pytest.
"""

import subprocess
import sys
import tempfile
import tomllib
import venv
from pathlib import Path

ROOT = Path(__file__).parents[1]

_TEST_TOOLS = ("chess", "hypothesis", "playwright", "psutil", "pydraughts", "pytest")
_TESTS = ("tests/online", "tests/site", "tests/study", "tests/test_server.py")


def lowest_versions() -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    needs = [*project["dependencies"], *project["optional-dependencies"]["postgres"]]
    return [need.replace(">=", "==", 1) for need in needs]


def main(arguments: list[str]) -> int:
    """Whatever those versions need in turn is the newest, as it is for a user."""
    with tempfile.TemporaryDirectory() as folder:
        venv.create(folder, with_pip=True)
        python = [f"{folder}/bin/python", "-m"]
        wanted = [*lowest_versions(), *_TEST_TOOLS, "--editable", str(ROOT)]
        subprocess.run([*python, "pip", "install", "--quiet", *wanted], check=True)
        return subprocess.run([*python, "pytest", *_TESTS, *arguments], cwd=ROOT).returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
