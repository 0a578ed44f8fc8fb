"""Gives a day to each puzzle that would make a daily one, and has none yet.

A day that has a puzzle keeps it. The first new day is at least three days away.
"""

import argparse
from collections.abc import Sequence, Set
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from itertools import count

from bonkcade.core.practice.rows import Row, daily_row, parse_row, write_row
from bonkcade.core.rng import Rng
from tools.puzzles.checkers.checking import opened
from tools.puzzles.checkers.sorting import Collection
from tools.puzzles.table import read_table, write_table

RATINGS = {"checkers": range(650, 1500), "gambit": range(900, 1400)}
NOTICE = 3  # Days for the new table to be released, and to reach those who play offline.
REST = 30  # Days after a puzzle was drawn, before it may be given a day.

_EPOCH = date(1970, 1, 1)
_A_MONDAY = 4


def suitable(game: str, rows: Sequence[Row]) -> set[str]:
    """The ids of those that are neither too easy nor too hard, and in checkers not alike."""
    fitting = [row for row in rows if row.rating in RATINGS[game]]
    if game != "checkers":
        return {row.id for row in fitting}
    collection, ids = Collection(), set[str]()
    for row in sorted(fitting, key=lambda row: row.day is None):
        if not collection.has_like(*opened(row)):
            collection.add(*opened(row))
            ids.add(row.id)
    return ids


def scheduled(rows: Sequence[Row], ids: Set[str], today: int) -> list[Row]:
    """The days follow on from the last one given. Each week gets harder from Monday to Sunday."""
    monday = today + NOTICE + (_A_MONDAY - today - NOTICE) % 7
    first = max(monday, 1 + max(row.day or 0 for row in rows))
    texts = [write_row(row) for row in rows if row.is_drawn or row.day]
    recent = {parse_row(daily_row(texts, day)).id for day in range(first - REST, first)}
    fresh = [row for row in rows if row.id in ids and row.id not in recent and not row.day]
    dealt = sorted(
        zip(count(first), Rng(first).shuffled(fresh)),
        key=lambda pair: ((pair[0] - _A_MONDAY) // 7, pair[1].rating),
    )
    days = {row.id: day for day, (_, row) in enumerate(dealt, first)}
    return [replace(row, day=days.get(row.id, row.day)) for row in rows]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=RATINGS)
    game, today = parser.parse_args().game, (datetime.now(UTC).date() - _EPOCH).days
    rows = read_table(game)
    write_table(game, rows := scheduled(rows, suitable(game, rows), today))
    print(f"The days run to {_EPOCH + timedelta(max(row.day or 0 for row in rows))}.")
