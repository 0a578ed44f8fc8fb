"""Reads a folder of real game files, compares them with its `expected.json`, and times a big one.

The folder holds other people's files, so it isn't part of the project.
"""

import argparse
import json
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from bench.report import print_table
from bonkcade import checkers, gambit
from bonkcade.core.files.lines import Line
from bonkcade.core.files.sheets import read_sheets
from bonkcade.core.files.text import MAX_FILE_BYTES


def agrees(got: dict[str, Any], wanted: Any) -> bool:
    """A pass, or a man on its crowning row, may be refused with its cause."""
    if wanted == "refuse" or "variant" in wanted:
        name = "10×10" if wanted == "refuse" else wanted["variant"]
        return got["fen"] is None and name in got["error"]
    if "null_move" in wanted or "invalid_start" in wanted:
        return ("pass" if "null_move" in wanted else "crowning row") in got["error"]
    expected = wanted["plies"], wanted["final_fen"], "error" in wanted
    return (got["plies"], got["fen"], got["error"] is not None) == expected


def facts(line: Line[Any, Any]) -> dict[str, Any]:
    return {"plies": len(line.moves), "fen": line.end and line.end.fen(), "error": line.error}


def compare(folder: Path) -> Iterator[list[object]]:
    for name, wanted in json.loads((folder / "expected.json").read_text("utf-8")).items():
        read = checkers.read_pdn if name.endswith(".pdn") else gambit.read_pgn
        games = [facts(line) for line in read((folder / name).read_bytes())]
        wanted = [wanted] * len(games) if wanted == "refuse" else wanted
        wrong = [
            (got, each) for got, each in zip(games, wanted, strict=True) if not agrees(got, each)
        ]
        yield [name, len(games), len(games) - len(wrong), wrong[:2] or ""]


def time_listing(sample: bytes) -> Iterator[list[object]]:
    for size in (MAX_FILE_BYTES // 4, MAX_FILE_BYTES // 2, MAX_FILE_BYTES):
        began = time.perf_counter()
        games = sum(1 for _ in read_sheets(sample * (size // len(sample))))
        yield [size // 2**20, games, f"{time.perf_counter() - began:.1f}"]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    data = parser.parse_args().folder
    print_table(["File", "Games", "As expected", "Differences"], compare(data))
    biggest = max(data.glob("pdn/*"), key=lambda path: path.stat().st_size)
    print_table(["MB", "Games", "Seconds to list"], time_listing(biggest.read_bytes() + b"\n"))
