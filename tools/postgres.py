"""A throwaway PostgreSQL on loopback."""

import os
import shutil
import subprocess
from pathlib import Path
from tempfile import mkdtemp
from typing import Self

from bonkcade.server import network


def find_pg_ctl() -> Path | None:
    """On the path, or where Debian keeps it."""
    found = shutil.which("pg_ctl") or max(
        Path("/usr/lib/postgresql").glob("*/bin/pg_ctl"), default=None
    )
    return Path(found) if found else None


class Postgres:
    def __init__(self) -> None:
        self._folder = Path(mkdtemp(prefix="bonkcade-postgres-"))
        self._user = "postgres" if os.geteuid() == 0 else None  # It refuses to run as root.
        if self._user:
            shutil.chown(self._folder, self._user)
        with network.listen(network.LOOPBACK, 0) as probe:
            self._port = probe.getsockname()[1]
        self.url = f"postgresql://bonkcade@{network.LOOPBACK}:{self._port}/postgres"

    def start(self) -> None:
        options = f"-p {self._port} -h {network.LOOPBACK} -k {self._folder}"
        self._control("start", "--wait", "--log", str(self._folder / "log"), "-o", options)

    def stop(self) -> None:
        """As in a crash."""
        self._control("stop", "--mode", "immediate")

    def __enter__(self) -> Self:
        self._control("init", "-o", "--username bonkcade --auth trust --no-sync --encoding UTF8")
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        if (self._folder / "data/postmaster.pid").exists():
            self.stop()
        shutil.rmtree(self._folder)

    def _control(self, *arguments: str) -> None:
        command = [str(find_pg_ctl()), "--pgdata", str(self._folder / "data"), *arguments]
        subprocess.run(
            command, user=self._user, cwd=self._folder, check=True, stdout=subprocess.DEVNULL
        )
