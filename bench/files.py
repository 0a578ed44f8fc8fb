"""Reads a folder of real game files, compares them with its `expected.json`, and times big ones.

The folder holds other people's files, so it isn't part of the project.
"""

import argparse
import json
from base64 import b64encode
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from bench.pythons import Call, both_pythons
from bench.report import print_table
from bonkcade.core.files.text import MAX_FILE_BYTES
from bonkcade.site.pages import PAGES

SCRAPS = ("[", "[]", "1. e4 *\n")


def agrees(got: dict[str, Any], wanted: Any) -> bool:
    """A pass, or a man on its crowning row, may be refused with its cause."""
    if wanted == "refuse" or "variant" in wanted:
        name = "10×10" if wanted == "refuse" else wanted["variant"]
        return got["fen"] is None and name in got["error"]
    if "null_move" in wanted or "invalid_start" in wanted:
        return ("pass" if "null_move" in wanted else "crowning row") in got["error"]
    expected = wanted["plies"], wanted["final_fen"], "error" in wanted
    return (got["plies"], got["fen"], got["error"] is not None) == expected


def compare(folder: Path, call: Call) -> Iterator[list[object]]:
    for name, wanted in json.loads((folder / "expected.json").read_text("utf-8")).items():
        games = call("read_file", name, in_base64(folder / name))
        wanted = [wanted] * len(games) if wanted == "refuse" else wanted
        wrong = [
            (got, each) for got, each in zip(games, wanted, strict=True) if not agrees(got, each)
        ]
        yield [name, len(games), len(games) - len(wrong), wrong[:2] or ""]


def time_listing(sample: Path, call: Call) -> Iterator[list[object]]:
    for size in (MAX_FILE_BYTES // 4, MAX_FILE_BYTES // 2, MAX_FILE_BYTES):
        games, seconds = call("time_listing", in_base64(sample), size)
        yield [size // 2**20, games, f"{seconds:.1f}"]


def in_base64(file: Path) -> str:
    return b64encode(file.read_bytes()).decode()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    data = parser.parse_args().folder
    biggest = max(data.glob("pdn/*"), key=lambda path: path.stat().st_size)
    for python, caller in both_pythons():
        print(f"\n{python}\n")
        print(f"The decoder starts in {caller('time_decoding'):.1f} s.")
        print_table(["File", "Games", "As expected", "Differences"], compare(data, caller))
        print_table(["MB", "Games", "Seconds to list"], time_listing(biggest, caller))
        refusals = ([repr(scrap), f"{caller('time_refusal', scrap):.1f}"] for scrap in SCRAPS)
        print_table(["20 MB of", "Seconds to refuse"], refusals)
    packed = next(PAGES.glob("assets/decoder-*.pck.br"))
    print(f"The decoder's download is {packed.stat().st_size / 1e6:.2f} MB.")
