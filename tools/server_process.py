"""`bonkcade serve` as a process of its own, which can be killed and started again on its port."""

import re
import subprocess
import sys
from pathlib import Path
from typing import Self


class ServerProcess:
    def __init__(self, database: str | Path, log: Path, *options: str) -> None:
        self._command = [sys.executable, "-m", "bonkcade", "serve", "--no-browser", *options]
        self._command += ["--db", str(database)]
        self.log = log
        self.port = 0

    @property
    def site(self) -> str:
        return f"http://127.0.0.1:{self.port}/"

    def start(self) -> None:
        """Returns once the port is open."""
        with self.log.open("a") as log:
            command = [*self._command, "--port", str(self.port)]
            self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, text=True)
        assert self.process.stdout
        if not (found := re.search(r":(\d+)/", self.process.stdout.readline())):
            raise RuntimeError(f"The server didn't start: {self.log.read_text()}")
        self.port = int(found[1])

    def kill(self) -> None:
        self.process.kill()
        self.process.communicate()

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        if self.process.returncode is None:
            self.process.terminate()
            self.process.communicate()
