"""Many clocked matches at once, each making a move every two seconds.

A move is timed from when it was due, so a server or a client that falls behind can't hide it.
Between its moves, each player pings as a page in view does.
"""

import argparse
import asyncio
import gc
import json
import random
import statistics
import time
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import psutil
import uvloop
from websockets.asyncio.client import ClientConnection, connect

from bench.report import print_table
from bonkcade.core.board.clocks import TimeControl
from bonkcade.core.online import wire
from bonkcade.core.online.acts import PLAY
from bonkcade.core.online.room import Room
from bonkcade.core.online.secret import random_word
from bonkcade.server.online.hub import REFEREES
from bonkcade.server.serving import allow_many_files
from tools.postgres import Postgres
from tools.server_process import ServerProcess

KINDS = [(game, rules) for game, referee in REFEREES.items() for rules in referee.variants]
SCRIPTS = 20
SECONDS_A_MOVE = 2
SECONDS_BETWEEN_PINGS = 2.4
CLOCK = TimeControl(180, 2)

_JOINING_AT_ONCE = 20


def script(game: str, rules: str, length: int, seed: int) -> list[tuple[int, str]]:
    """Each act and its seat: random games, with a rematch after each."""
    room, dice = Room.open(REFEREES[game], rules, 0), random.Random(seed)
    acts: list[tuple[int, str]] = []
    while len(acts) < length:
        if room.is_over:
            seat, act = int(room.wants_rematch == 0), "rematch"
        else:
            state: Any = room.state
            moves = state.position.legal_moves() if game == "gambit" else state.game.moves
            seat, act = room.player(room.referee.turn(room.state)), f"{PLAY}{dice.choice(moves)}"
        room = room.after(seat, act)
        acts.append((seat, act))
    return acts


class Seat:
    def __init__(self, socket: ClientConnection) -> None:
        self.socket, self.revision = socket, 0
        self._spoke_at = 0.0

    async def say(self, message: wire.ToServer) -> None:
        self._spoke_at = time.perf_counter()
        await self.socket.send(wire.to_text(message))

    async def keep_pinging(self) -> None:
        self._spoke_at = time.perf_counter() - random.uniform(0, SECONDS_BETWEEN_PINGS)
        while True:
            if (wait := self._spoke_at + SECONDS_BETWEEN_PINGS - time.perf_counter()) > 0:
                await asyncio.sleep(wait)
            else:
                await self.say(wire.Ping(steady=True))

    async def hear(self, act_id: str) -> None:
        while True:
            message = json.loads(await self.socket.recv())
            if message.get("refusal"):
                raise RuntimeError(message["refusal"]["text"])
            if message["type"] == "News":
                self.revision = message["since"] + len(message["entries"])
                if any(entry["id"] == act_id for entry in message["entries"]):
                    return


async def seat_two(
    sites: list[str], game: str, rules: str, turnstile: asyncio.Semaphore
) -> list[Seat]:
    """With two servers, the players are on different ones, which is the costly case."""
    async with turnstile:
        addresses = (f"{site.replace('http', 'ws')}api/play" for site in (sites[0], sites[-1]))
        first, second = [await connect(each, proxy=None, ping_interval=None) for each in addresses]
        await first.send(wire.to_text(wire.Create(game, rules, random_word(16), "1", CLOCK)))
        match = json.loads(await first.recv())["match"]
        await second.send(wire.to_text(wire.Hello(game, match, random_word(16), 0)))
        while json.loads(await second.recv())["type"] != "News":
            pass
    return [Seat(first), Seat(second)]


async def play(seats: list[Seat], acts: list[tuple[int, str]], start: float) -> list[float]:
    delays = []
    for index, (seat, act) in enumerate(acts):
        due, mover, other = start + index * SECONDS_A_MOVE, seats[seat], seats[1 - seat]
        await asyncio.sleep(due - time.perf_counter())
        await mover.say(wire.Act(str(index), mover.revision, act))
        await other.hear(str(index))
        delays.append(1000 * (time.perf_counter() - due))
        await mover.hear(str(index))
    return delays


async def run(servers: list[ServerProcess], matches: int, seconds: int) -> list[object]:
    kinds = [KINDS[index % len(KINDS)] for index in range(SCRIPTS)]
    scripts = [script(*kind, seconds // SECONDS_A_MOVE, seed) for seed, kind in enumerate(kinds)]
    turnstile, sites = asyncio.Semaphore(_JOINING_AT_ONCE), [each.site for each in servers]
    processes = [psutil.Process(each.process.pid) for each in servers]
    tables = await asyncio.gather(
        *(seat_two(sites, *kinds[index % SCRIPTS], turnstile) for index in range(matches))
    )
    dice, start = random.Random(1), time.perf_counter() + 1
    for process in processes:
        process.cpu_percent()
    pinging = [asyncio.create_task(seat.keep_pinging()) for seats in tables for seat in seats]
    played = await asyncio.gather(
        *(
            play(seats, scripts[index % SCRIPTS], start + dice.uniform(0, SECONDS_A_MOVE))
            for index, seats in enumerate(tables)
        )
    )
    used = (
        " + ".join(f"{each.cpu_percent():.0f}%" for each in processes),
        " + ".join(f"{each.memory_info().rss / 1e6:.0f}" for each in processes),
    )
    for task in pinging:
        task.cancel()
    await asyncio.gather(*(seat.socket.close() for seats in tables for seat in seats))
    delays = [delay for each in played for delay in each]
    spread = statistics.median(delays), statistics.quantiles(delays, n=100)[-1], max(delays)
    return [matches, len(delays), *(f"{ms:.0f}" for ms in spread), *used]


def rows(counts: list[int], seconds: int, postgres: bool, processes: int) -> Iterator[list[object]]:
    for matches in counts:
        with ExitStack() as stack:
            folder = Path(stack.enter_context(TemporaryDirectory()))
            database = stack.enter_context(Postgres()).url if postgres else folder / "load.db"
            limit = f"--limit=new_matches_an_hour={matches}"
            servers = (ServerProcess(database, folder / "log", limit) for _ in range(processes))
            yield uvloop.run(run([*map(stack.enter_context, servers)], matches, seconds))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("matches", nargs="*", type=int, default=[2000])
    parser.add_argument("--seconds", type=int, default=120)
    parser.add_argument("--postgres", action="store_true")
    parser.add_argument("--processes", type=int, choices=(1, 2), default=1)
    given = parser.parse_args()
    allow_many_files()
    gc.disable()  # This process's own pauses aren't the server's.
    header = ["Matches", "Moves", "Median, ms", "99th percentile", "Worst", "Of one core", "MB"]
    print_table(header, rows(given.matches, given.seconds, given.postgres, given.processes))
