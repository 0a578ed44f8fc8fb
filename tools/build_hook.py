"""Builds the pages into the wheel, so that those who install it need no Node."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

NO_NODE = (
    "Building Bonkcade from source needs Node.js 20.19 or later, with npm, to build its pages. "
    "Install it from https://nodejs.org, or install a Bonkcade wheel, which needs no Node."
)


class PagesHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return  # The Makefile builds a checkout's pages.
        npm = shutil.which("npm")
        if not npm or not shutil.which("node"):
            raise SystemExit(NO_NODE)
        web = Path(self.root) / "web"
        if not (web / "node_modules").is_dir():
            subprocess.run([npm, "ci", "--include=dev"], cwd=web, check=True)
        sources = os.pathsep.join([str(Path(self.root) / "src"), *sys.path])
        generate = [sys.executable, "-B", "-m", "tools.message_types"]
        subprocess.run(
            generate, cwd=self.root, env=os.environ | {"PYTHONPATH": sources}, check=True
        )
        with_python = os.environ | {"BONKCADE_PYTHON": sys.executable}
        subprocess.run([npm, "run", "build"], cwd=web, env=with_python, check=True)
