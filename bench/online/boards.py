"""Both boards at 100,000 runs, from the request to its answer, and moves while they are read.

Each database is filled as version 1, so the server reaches it through the migration.
"""

import argparse
import json
import random
import statistics
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
from sqlalchemy import NullPool, create_engine
from websockets.sync.client import connect

from bench.online.load import script
from bench.report import print_table
from bonkcade.core.online import wire
from bonkcade.server.online.database import Database, migrate
from bonkcade.server.online.run_check import day_at
from bonkcade.server.online.schema import runs
from tools.postgres import Postgres
from tools.server_process import ServerProcess

RUNS = 100_000
DAYS = 365
BEST_SCORE = 524
RECORDING_BYTES = 2500
REQUESTS = 100
MOVES = 200
LAST = "last" * 8  # The secret of the player at the bottom, whose rank is the dearest to find.

UNLIMITED = [f"--limit={name}_a_minute=1000000" for name in ("reads", "messages")]


def fill(address: str, players: int) -> None:
    dice, now, rows = random.Random(1), time.time(), []
    for index in range(RUNS):
        posted = now - 86_400 * (index * DAYS // RUNS)
        secret = str(index % players) if index % players else LAST
        player = sha256(f"player {secret}".encode()).hexdigest()
        score = 1 if secret == LAST else int(dice.triangular(1, BEST_SCORE, 20))
        rows.append({"day": day_at(posted), "player": player, "score": score, "posted": posted})
    driven = address.replace("postgresql:", "postgresql+psycopg:")
    with create_engine(driven, poolclass=NullPool).begin() as db:
        migrate(db, "1")
        db.execute(runs.insert().values(name="Bench", recording="x" * RECORDING_BYTES), rows)


def milliseconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - began)


def board_times(client: httpx.Client, headers: dict[str, str]) -> str:
    """The boards take turns, so that both meet the same noise."""

    def ask(board: str) -> None:
        client.get(f"api/scores/{board}", headers=headers).raise_for_status()

    boards = ("today", "all-time")
    turns = [[milliseconds(partial(ask, board)) for board in boards] for _ in range(REQUESTS)]
    today, all_time = map(statistics.median, zip(*turns, strict=True))
    return f"{today:.1f}, {all_time:.1f} ({all_time / today:.1f}×)"


def move_time(site: str, nonce: str) -> float:
    """The median, from sending a move to its answer."""
    address = f"{site.replace('http', 'ws')}api/play"
    with connect(address, proxy=None) as first, connect(address, proxy=None) as second:
        first.send(wire.to_text(wire.Create("gambit", "classic", "a" * 32, nonce)))
        match = json.loads(first.recv())["match"]
        second.send(wire.to_text(wire.Hello("gambit", match, "b" * 32, 0)))
        second.recv()

        def move(revision: int, seat: int, act: str) -> None:
            socket = (first, second)[seat]
            socket.send(wire.to_text(wire.Act(str(revision), revision, act)))
            while (answer := json.loads(socket.recv()))["type"] != "Answer":
                pass
            if answer["refusal"]:
                raise RuntimeError(answer["refusal"]["text"])

        acts = enumerate(script("gambit", "classic", MOVES, 1))
        return statistics.median(milliseconds(partial(move, at, *act)) for at, act in acts)


def move_times(client: httpx.Client, site: str) -> str:
    alone, done = move_time(site, "alone"), threading.Event()

    def keep_asking() -> None:
        while not done.is_set():
            client.get("api/scores/all-time", headers={"x-player": LAST}).raise_for_status()

    with ThreadPoolExecutor(1) as thread:
        asking = thread.submit(keep_asking)
        try:
            beside = move_time(site, "beside")
        finally:
            done.set()
    asking.result()
    return f"{alone:.1f}, {beside:.1f}"


def rows(counts: list[int], postgres: bool) -> Iterator[list[object]]:
    for players in counts:
        with ExitStack() as stack:
            folder = Path(stack.enter_context(TemporaryDirectory()))
            address = stack.enter_context(Postgres()).url if postgres else f"sqlite:///{folder}/db"
            fill(address, players)
            migration = milliseconds(lambda: Database(address).close())  # noqa: B023 (run at once)
            site = stack.enter_context(ServerProcess(address, folder / "log", *UNLIMITED)).site
            client = stack.enter_context(httpx.Client(base_url=site, trust_env=False, timeout=60))
            boards = [board_times(client, headers) for headers in ({}, {"x-player": LAST})]
            yield [f"{players:,}", f"{migration:,.0f}", *boards, move_times(client, site)]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", nargs="*", type=int, default=[1000, RUNS])
    parser.add_argument("--postgres", action="store_true")
    given = parser.parse_args()
    header = ["Players", "Migration", "Today, all time", "With `X-Player`", "A move: alone, beside"]
    print_table(header, rows(given.players, given.postgres))
