"""Kills two servers in turn, and restarts their PostgreSQL, under clocked matches and seekers.

Each kill lasts longer than any player's time, so a clock that ran on would flag.
"""

import argparse
import asyncio
import json
import random
from collections import defaultdict
from contextlib import suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import psycopg
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from bench.online.load import KINDS, script
from bench.report import print_table
from bonkcade.core.board.clocks import TimeControl
from bonkcade.core.online import wire
from bonkcade.core.online.secret import random_word
from tools.postgres import Postgres
from tools.server_process import ServerProcess

KILLS = 20
DOWN_SECONDS = 5
CLOCK = TimeControl(4, 0, each_move=True)
THINK_SECONDS = 0.5
SEEKERS = 10
_RATES = "new_matches_an_hour seeks_a_minute player_matches_an_hour player_seeks_a_minute"
UNLIMITED = [f"--limit={name}=1000000" for name in _RATES.split()]

_LOST = (OSError, WebSocketException, TimeoutError)


class Tally:
    def __init__(self) -> None:
        self.acknowledged: set[tuple[str, str]] = set()  # Matches, and their acts' ids.
        self.pairings: dict[tuple[str, str], set[str]] = defaultdict(set)  # Each seek's matches.


def _socket(server: ServerProcess) -> connect:
    return connect(f"{server.site.replace('http', 'ws')}api/play", proxy=None, close_timeout=0)


async def _pause_to_reconnect() -> None:
    await asyncio.sleep(random.uniform(0.25, 0.75))


async def player(
    server: ServerProcess, hello: wire.Hello, acts: list[tuple[int, str]], tally: Tally
) -> None:
    """Follows a script. It sends an act again until it is in the log."""
    while True:
        with suppress(*_LOST):
            async with _socket(server) as socket:
                await socket.send(wire.to_text(hello))
                log: list[Any] = []
                seat = json.loads(await socket.recv()).get("seat")
                while True:
                    message = json.loads(await socket.recv())
                    log += message.get("entries", ())
                    tally.acknowledged |= {
                        (hello.match, e["id"]) for e in message.get("entries", ())
                    }
                    made = sum(entry["seat"] is not None for entry in log)
                    prompted = message["type"] == "News" or message.get("refusal")
                    if prompted and made < len(acts) and acts[made][0] == seat:
                        await asyncio.sleep(THINK_SECONDS)
                        await socket.send(
                            wire.to_text(wire.Act(str(made), len(log), acts[made][1]))
                        )
        await _pause_to_reconnect()


async def seeker(server: ServerProcess, tally: Tally) -> None:
    """Each seek is sent again after it has been answered, as if the answer had been lost."""
    secret = random_word(16)
    for nonce in map(str, count()):
        answers = 0
        while answers < 2:
            with suppress(*_LOST):
                async with _socket(server) as socket:
                    await socket.send(
                        wire.to_text(wire.Seek("gambit", "classic", secret, CLOCK, nonce))
                    )
                    if match := json.loads(await socket.recv()).get("match"):
                        tally.pairings[secret, nonce].add(match)
                        answers += 1
            await _pause_to_reconnect()


async def run(servers: list[ServerProcess], postgres: Postgres, matches: int) -> Tally:
    tally = Tally()
    scripts = [script(*kind, 600, seed) for seed, kind in enumerate(KINDS)]
    plays = [seeker(servers[index % 2], tally) for index in range(SEEKERS)]
    for index in range(matches):
        (game, rules), secrets = KINDS[index % len(KINDS)], [random_word(16), random_word(16)]
        async with _socket(servers[0]) as socket:
            await socket.send(wire.to_text(wire.Create(game, rules, secrets[0], "1", CLOCK)))
            match = json.loads(await socket.recv())["match"]
        for server, secret in zip(servers, secrets, strict=True):
            plays.append(
                player(
                    server, wire.Hello(game, match, secret, 0), scripts[index % len(KINDS)], tally
                )
            )
    tasks = [asyncio.create_task(each) for each in plays]
    for kill in range(KILLS + 1):
        await asyncio.sleep(random.uniform(3, 4))
        server = servers[kill % 2]
        stop, start = (
            (postgres.stop, postgres.start) if kill == KILLS // 2 else (server.kill, server.start)
        )
        await asyncio.to_thread(stop)
        await asyncio.sleep(DOWN_SECONDS)
        await asyncio.to_thread(start)
    await asyncio.sleep(DOWN_SECONDS)
    for each in servers:
        each.kill()  # Before the players stop, so that no flag is a true one.
    for task in tasks:
        task.cancel()
    return tally


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("matches", nargs="?", type=int, default=60)
    with TemporaryDirectory() as folder, Postgres() as database:
        one, two = (ServerProcess(database.url, Path(folder) / "log", *UNLIMITED) for _ in range(2))
        with one, two:
            counted = asyncio.run(run([one, two], database, parser.parse_args().matches))
        with psycopg.connect(database.url) as db:
            stored = db.execute("select match, id, act from entries").fetchall()
    figures = {
        "Acts acknowledged": len(counted.acknowledged),
        "Lost": len(counted.acknowledged - {(match, act_id) for match, act_id, _ in stored}),
        "Flags": sum(act.startswith("flag") for _, _, act in stored),
        "Seeks paired": len(counted.pairings),
        "Paired twice": sum(len(found) > 1 for found in counted.pairings.values()),
    }
    print_table(list(figures), [list(figures.values())])
