"""Real server processes, killed; and a real PostgreSQL, restarted."""

import asyncio
import random
import sqlite3
import time

import httpx
import psycopg

from bonkcade.core.board.clocks import TimeControl
from bonkcade.core.online import wire
from bonkcade.core.online.acts import Reaction
from bonkcade.server.online.run_check import day_at
from tests.online.robots import assert_nothing_lost_or_doubled, come_to_rest, start_pair
from tests.online.runs import daily_run
from tools.server_process import ServerProcess

KILLS = 3  # `bench/online/kills.py` goes on for longer.
KINDS = [("gambit", "classic"), ("gambit", "goofy"), ("checkers", "pure"), ("checkers", "powers")]
UNLIMITED = ("--limit", "messages_a_minute=1000000")


async def advance(robot, count):
    goal = len(robot.heard) + count
    await robot.until(lambda: len(robot.heard) >= goal)


def test_killing_the_server_under_load_loses_no_move_and_doubles_none(tmp_path):
    async def scenario(server):
        tasks, dice = [], random.Random(1)
        clocks = (None, TimeControl(600, 1))
        pairs = [
            await start_pair(tasks, [server], *kind, clock) for kind in KINDS for clock in clocks
        ]
        for _ in range(KILLS):
            await asyncio.gather(*(advance(first, dice.randint(1, 3)) for first, _ in pairs))
            await asyncio.to_thread(server.kill)
            await asyncio.to_thread(server.start)
        await asyncio.gather(*map(come_to_rest, pairs))
        return pairs

    with ServerProcess(tmp_path / "test.db", tmp_path / "log", *UNLIMITED) as server:
        pairs = asyncio.run(scenario(server))
    with sqlite3.connect(tmp_path / "test.db") as connection:
        for pair in pairs:
            assert_nothing_lost_or_doubled(pair, connection)
    log = server.log.read_text()
    assert (log.count("created"), log.endswith("Closed cleanly\n"), "Traceback" in log) == (
        8,
        True,
        False,
    )


def test_two_servers_on_one_postgres_finish_games_across_its_restart(postgres, tmp_path):
    def health(server):
        return httpx.get(f"{server.site}api/health", trust_env=False, timeout=60).status_code

    async def scenario(servers):
        tasks = []
        pairs = [await start_pair(tasks, servers, *kind) for kind in KINDS[1:3]]
        await asyncio.gather(*(advance(second, 4) for _, second in pairs))
        await asyncio.to_thread(postgres.stop)
        assert await asyncio.to_thread(health, servers[0]) == 503
        await asyncio.to_thread(postgres.start)
        for pair in pairs:
            games = pair[1].client.room.rematches
            await pair[1].until(
                lambda pair=pair, games=games: pair[1].client.room.rematches > games
            )
            await come_to_rest(pair)
        first, second = pairs[0]
        first.client.say(wire.React(Reaction.CLAP))
        await second.until(lambda: second.told)
        assert second.client.presence.away == (None, None)
        tasks[0].cancel()
        await second.until(lambda: second.client.presence.away[0] is not None)
        return pairs

    one, two = (ServerProcess(postgres.url, tmp_path / "log", *UNLIMITED) for _ in range(2))
    with one, two:
        pairs = asyncio.run(scenario([one, two]))
        recording, score = daily_run(3, day_at(time.time()))
        run = {"json": {"name": "Chad", "recording": recording}, "headers": {"x-player": "a" * 32}}
        assert httpx.post(f"{one.site}api/scores", trust_env=False, **run).is_success
        board = httpx.get(f"{two.site}api/scores/all-time", trust_env=False).json()
    assert [row["score"] for row in board["rows"]] == [score]
    with psycopg.connect(postgres.url) as connection:
        for pair in pairs:
            assert_nothing_lost_or_doubled(pair, connection)
    assert "Traceback" not in one.log.read_text()
