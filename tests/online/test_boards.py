"""The boards are right however the runs change, cheap however many there are, and delay no move."""

import asyncio
import random
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import product

import pytest
from sqlalchemy import delete, select, update

from bonkcade.server.online import score_store
from bonkcade.server.online.database import Database, migrate
from bonkcade.server.online.run_check import Checked
from bonkcade.server.online.schema import runs
from tests.online.devices import PATIENCE
from tests.online.shortcuts import ask, seated, transaction

DAYS = ("2026-12-23", "2026-12-24", "2026-12-25")


def post_at_random(db, dice, count):
    """Many scores are equal, and some were posted at the same moment."""
    for _ in range(count):
        run = Checked(dice.choice(DAYS), dice.randint(1, 6), "", str(dice.random()))
        score_store.post(db, [f"p{dice.randrange(12)}"], dice.choice("AB"), run, dice.randrange(4))


def assert_boards_match_the_runs(db):
    in_order = sorted(db.execute(select(runs)), key=lambda run: (-run.score, run.posted, run.id))
    for day in (None, DAYS[0]):
        best = {}
        for run in in_order:
            if day in (None, run.day):
                best.setdefault(run.player, run)
        for player in (*best, "a stranger"):
            board = score_store.standings(db, day, [player])
            assert board.players == len(best)
            assert [(r.rank, r.id, r.name, r.score, r.day, r.own) for r in board.rows] == [
                (rank, run.id, run.name, run.score, run.day, run.player == player)
                for rank, run in enumerate(best.values(), 1)
                if rank <= score_store.TOP or run.player == player
            ]


def test_the_boards_follow_a_migration_posts_and_edits_by_hand(address, monkeypatch):
    monkeypatch.setattr(score_store, "TOP", 3)
    dice = random.Random(1)
    with transaction(address) as db:
        migrate(db, "1")
        for player, day in product(range(7), DAYS):
            facts = {"score": dice.randint(1, 6), "posted": dice.randrange(4), "recording": ""}
            db.execute(runs.insert(), {"day": day, "player": f"p{player}", "name": "A"} | facts)
    Database(address).close()
    with transaction(address) as db:
        assert_boards_match_the_runs(db)
        post_at_random(db, dice, 40)
        assert_boards_match_the_runs(db)
        db.execute(delete(runs).where((runs.c.score == 6) | (runs.c.player == "p1")))
        db.execute(update(runs).where(runs.c.score == 5).values(score=1))
        assert_boards_match_the_runs(db)


def test_posts_that_arrive_together_are_all_counted(address):
    async def scenario(database):
        posts = (database.run(post_at_random, random.Random(seed), 1) for seed in range(60))
        await asyncio.gather(*posts)
        await database.read(assert_boards_match_the_runs)

    with closing(Database(address)) as database:
        asyncio.run(scenario(database))


@pytest.mark.parametrize("players", [100, 5000])
def test_the_all_time_board_takes_at_most_four_times_the_steps_of_todays(tmp_path, players):
    """SQLite's own steps are counted, for a player near the bottom."""
    Database(address := f"sqlite:///{tmp_path}/test.db").close()
    same = {"name": "Chad", "recording": ""}
    made = [
        {"day": str(n // 100), "player": str(n % players), "score": n % 97, "posted": n} | same
        for n in range(5000)
    ]
    with transaction(address) as db:
        db.execute(runs.insert(), made)
        steps = []
        db.connection.set_progress_handler(lambda: steps.append(day), 10)
        for day in ("0", None):
            assert score_store.standings(db, day, ["1"]).rows[-1].own
    assert 0 < steps.count(None) <= 4 * steps.count("0")


def test_a_move_is_stored_while_a_board_is_being_read(address, start, monkeypatch):
    server, standings = start(address), score_store.standings
    reading, moved = threading.Event(), threading.Event()

    def slowly(*arguments):
        board = standings(*arguments)
        reading.set()
        moved.wait(2 * PATIENCE)
        return board

    monkeypatch.setattr(score_store, "standings", slowly)
    white, _, _ = seated(server)
    with ThreadPoolExecutor(5) as askers:  # More than the threads that store moves.
        boards = [askers.submit(ask, server, "scores/all-time") for _ in range(5)]
        assert reading.wait(PATIENCE)
        assert white.act("1", 0, "play e2e4") is None
        assert not any(board.done() for board in boards)
        moved.set()
    assert {board.result().status_code for board in boards} == {200}
