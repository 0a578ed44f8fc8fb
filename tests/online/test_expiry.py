"""When a match that everyone has left is deleted."""

import pytest
from sqlalchemy import select

from bonkcade.core.board.clocks import DAY_SECONDS
from bonkcade.server.online import expiry, schema
from bonkcade.server.online.limits import Limits
from tests.online.shortcuts import seated, transaction

A_DAY_A_MOVE = {"seconds": DAY_SECONDS, "increment": 0, "each_move": True}
BOTH_MOVE = ["play e2e4", "play e7e5"]


def left_after(server, acts, **terms):
    *players, match = seated(server, **terms)
    for revision, act in enumerate(acts):
        assert players[revision % 2].act(str(revision), revision, act) is None
    for player in players:
        player.close()
    while match in server.online.hub.live:
        server.socket().hello("none", "z").goodbye()
    return match


def kept(address):
    with transaction(address) as db:
        return set(db.scalars(select(schema.matches.c.id)))


def test_a_game_under_way_is_kept_longer_and_no_outage_counts(start, address):
    server = start(address)
    under_way = left_after(server, BOTH_MOVE)
    barely_begun = left_after(server, BOTH_MOVE[:1], nonce="2")
    finished = left_after(server, [*BOTH_MOVE, "resign"], nonce="3")
    server.stay_up(days=6)
    server.now += 400 * DAY_SECONDS
    server.beat()
    assert kept(address) == {under_way, barely_begun, finished}
    server.stay_up(days=1.1)
    assert kept(address) == {under_way}
    server.stay_up(days=172)
    assert kept(address) == {under_way}
    server.stay_up(days=1)
    assert kept(address) == set()


def test_a_day_a_move_match_goes_on_after_ten_days_with_the_server_off(server, start):
    match = left_after(server, BOTH_MOVE, clock=A_DAY_A_MOVE)
    later = start(now=server.now + 10 * DAY_SECONDS)
    later.beat()
    white = later.socket().hello(match, "a")
    assert white.act("w", 2, "play g1f3") is None


def test_a_running_clock_is_never_deleted_and_its_flag_starts_the_count(start, address):
    server, limits = start(address), Limits(expiry_hours=1, unfinished_days=1)
    match = left_after(server, BOTH_MOVE, clock={"seconds": 3 * DAY_SECONDS, "increment": 0})
    flag_at = server.now + 3 * DAY_SECONDS
    with transaction(address) as db:
        db.execute(schema.spells.insert(), {"began": server.now, "ended": flag_at + 7200})
        assert expiry.expire(db, flag_at, limits) == 0
        flag = {"match": match, "revision": 3, "id": "f", "act": "flag", "at": 1000 * flag_at}
        db.execute(schema.entries.insert(), flag)
        db.execute(schema.matches.update().values(turn=-1, deadline=None))
        assert [expiry.expire(db, flag_at + later, limits) for later in (3000, 4000)] == [0, 1]


@pytest.mark.parametrize(("gap", "spells"), [(expiry.NOTE_SECONDS + 5, 1), (600, 3)])
def test_heartbeats_add_up_to_a_spell_unless_they_stop(server, gap, spells):
    for _ in range(3):
        server.beat()
        server.now += gap
    with transaction(server.address) as db:
        assert len(db.execute(select(schema.spells)).all()) == spells
