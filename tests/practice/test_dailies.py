"""Which puzzle each day gets."""

import json
import zlib
from dataclasses import replace
from pathlib import Path

import pytest

from bonkcade.core.practice.messages import Course, Practise
from bonkcade.core.practice.rows import Row, daily_row, parse_row, write_row
from tests.practice.test_practice import DAY_MS, GAMES, both, exercise, solve
from tools.puzzles.schedule import scheduled
from tools.puzzles.table import read_table

RELEASED = json.loads((Path(__file__).parents[1] / "samples/puzzles-release-4.json").read_bytes())
FIRST_DAY, THREE_YEARS = 20_822, 1096  # From Monday 4 January 2027.
# A checksum of the ids, from the first day to this one. Add an entry whenever days are added.
PROMISED = {"checkers": {21934: 1087432858}, "gambit": {22285: 2013439024}}

each_table = pytest.mark.parametrize("game", PROMISED)


def checksum(rows):
    return zlib.crc32(" ".join(row.id for row in rows).encode())


def dated(rows):
    return sorted((row for row in rows if row.day), key=lambda row: row.day)


def dailies(rows, days):
    texts = list(map(write_row, rows))
    return [parse_row(daily_row(texts, day)).id for day in days]


@each_table
def test_every_day_before_the_schedule_keeps_its_released_puzzle(game):
    rows, released = read_table(game), RELEASED[game]
    assert dailies(rows, range(20_792, FIRST_DAY)) == released["from_day_20792"].split()
    assert checksum(row for row in rows if row.is_drawn) == released["drawn_from"]
    assert dated(rows)[0].day == FIRST_DAY


@each_table
def test_no_daily_puzzle_repeats_for_three_years(game):
    rows = dated(read_table(game))[:THREE_YEARS]
    assert [row.day for row in rows] == list(range(FIRST_DAY, FIRST_DAY + THREE_YEARS))
    ids = RELEASED[game]["from_day_20792"].split()[-10:] + [row.id for row in rows]
    assert len(set(ids)) == len(ids)


@each_table
def test_a_day_that_was_given_a_puzzle_keeps_it(game):
    rows = dated(read_table(game))
    kept = {last: checksum(row for row in rows if row.day <= last) for last in PROMISED[game]}
    assert kept == PROMISED[game]
    assert rows[-1].day in kept


@both
def test_the_puzzle_changes_at_midnight_utc_and_is_the_one_that_the_table_gives(new_tab):
    tab, ids = new_tab(), []
    game = GAMES[new_tab].referee.game
    for now in (FIRST_DAY * DAY_MS - 1, FIRST_DAY * DAY_MS):
        tab.now = now
        tab.send(Practise(Course.DAILY))
        ids.append(exercise(tab).id)
        assert solve(tab).phase == "solved"
    assert ids == [RELEASED[game]["from_day_20792"].split()[-1], dated(read_table(game))[0].id]


@pytest.mark.parametrize("today", [FIRST_DAY + 5, FIRST_DAY + 40], ids=["in time", "too late"])
def test_adding_puzzles_changes_no_day_that_has_passed_or_has_its_own(today):
    def made_up(name, count):
        plain = Row(0, "", "shot", "W:W1:B2", "1-5", (("2-6",),))
        return [replace(plain, rating=900 + 37 * at % 100, id=f"{name}{at}") for at in range(count)]

    drawn = [replace(row, is_drawn=True) for row in made_up("drawn", 5)]
    old, added = drawn + made_up("old", 14), made_up("new", 20)
    ids = {row.id for row in old + added}
    old = scheduled(old, ids, FIRST_DAY - 4)
    new = scheduled(added + old, ids, today)
    settled = range(FIRST_DAY - 30, max(today + 3, FIRST_DAY + 14))
    assert dailies(new, settled) == dailies(old, settled)
    assert len({row.day for row in dated(new)}) == 34
    week = [row.rating for row in dated(old)[7:]]
    assert week == sorted(week)
