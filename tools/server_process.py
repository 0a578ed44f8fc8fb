"""`bonkcade serve` as a process of its own, which can be killed and started again on its port."""

import multiprocessing
import os
import re
import sys
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Self

# Each server is forked from one process that has done the imports, which take over a second.
_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(["bonkcade.cli"])


class ServerProcess:
    def __init__(self, database: str | Path, log: Path, *options: str) -> None:
        self._arguments = ["serve", "--no-browser", *options, "--db", str(database)]
        self.log = log
        self.port = 0

    @property
    def site(self) -> str:
        return f"http://127.0.0.1:{self.port}/"

    def start(self) -> None:
        """Returns once the port is open."""
        self._output, their_end = _FORKS.Pipe(duplex=False)
        arguments = [*self._arguments, "--port", str(self.port)]
        self.process = _FORKS.Process(target=_serve, args=(arguments, their_end, self.log))
        self.process.start()
        their_end.close()
        with open(self._output.fileno(), closefd=False) as output:
            if not (found := re.search(r":(\d+)/", output.readline())):
                raise RuntimeError(f"The server didn't start: {self.log.read_text()}")
        self.port = int(found[1])

    def kill(self) -> None:
        self.process.kill()
        self.process.join()

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.process.terminate()
        self.process.join()


def _serve(arguments: list[str], output: Connection, log: Path) -> None:
    from bonkcade.cli import app

    os.dup2(output.fileno(), sys.stdout.fileno())
    with log.open("a") as file:
        os.dup2(file.fileno(), sys.stderr.fileno())
    app(arguments)
