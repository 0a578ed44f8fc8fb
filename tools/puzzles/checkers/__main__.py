"""Checks checkers' puzzles, or mines more. Afterwards, `tools.puzzles.schedule` gives them days."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from tools.puzzles.checkers.checking import NODES, checked
from tools.puzzles.checkers.mining import mine
from tools.puzzles.table import read_table, write_table


def check(arguments: argparse.Namespace) -> None:
    rows = {row.id: row for row in read_table("checkers")}
    given = [rows[name] for name in arguments.ids or rows]
    with ProcessPoolExecutor() as pool:
        answers = pool.map(partial(checked, nodes=arguments.nodes), given)
        for row, right in zip(given, answers, strict=True):
            if right != row:
                print(row.id, f"now has {right.lines}" if right else "has no answer", flush=True)
            rows[row.id] = right or row
    write_table("checkers", rows.values())


def add(arguments: argparse.Namespace) -> None:
    rows = read_table("checkers")
    try:
        for row in mine(tuple(rows), arguments.count, arguments.batch):
            rows.append(row)
            print(len(rows), row.id, row.theme, row.rating, flush=True)
    finally:  # Stopping it loses nothing.
        write_table("checkers", rows)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True)
    checking = commands.add_parser("check", help="mend solutions, and add other answers")
    checking.add_argument("ids", nargs="*", help="of the puzzles, if not all")
    checking.add_argument("--nodes", type=int, default=NODES, help="for each search")
    checking.set_defaults(run=check)
    mining = commands.add_parser("mine", help="add new puzzles")
    mining.add_argument("count", type=int)
    mining.add_argument("--batch", type=int, default=0, help="the first batch of games to play")
    mining.set_defaults(run=add)
    chosen = parser.parse_args()
    chosen.run(chosen)
