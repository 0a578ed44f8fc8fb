"""How long a large SQLite database takes to back up, while its server stores move after move."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from bench.online.boards import RUNS, UNLIMITED, fill, milliseconds, move_time
from bonkcade.server.online.backup import back_up
from tools.server_process import ServerProcess

if __name__ == "__main__":
    with TemporaryDirectory() as name, ThreadPoolExecutor(1) as thread:
        address, copy = f"sqlite:///{name}/db", Path(name) / "copy"
        fill(address, RUNS)
        with ServerProcess(address, Path(name) / "log", *UNLIMITED) as server:
            medians = [move_time(server.site, "alone")]
            copying = thread.submit(milliseconds, lambda: back_up(address, copy))
            while not copying.done():
                medians.append(move_time(server.site, str(len(medians))))
        print(f"{copy.stat().st_size / 1e6:.0f} MB in {copying.result() / 1000:.1f} s.", end=" ")
        print(f"A move: {medians[0]:.1f} ms before, and up to {max(medians[1:]):.1f} ms during")
