"""Measurements that run in CPython and in the browser, so they use only what the site ships."""

import gc
import time
from binascii import a2b_base64
from contextlib import suppress
from itertools import pairwise
from typing import Any

from bonkcade import checkers, gambit
from bonkcade.checkers.bot import search as checkers_search
from bonkcade.core.files.sheets import read_sheets
from bonkcade.core.files.text import MAX_FILE_BYTES, FileError, as_text
from bonkcade.core.search import Budget, Search, Verdict, finish
from bonkcade.gambit.bot import levels as chess_search

MIDDLEGAMES = {
    "checkers": "B:W18,19,21,23,24,26,29,30,31,32:B1,2,3,4,6,7,9,10,11,12",
    "chess": "r1bq1rk1/pp2bppp/2n1pn2/2pp4/2PP4/2N1PN2/PP2BPPP/R1BQ1RK1 w - - 0 8",
}


def read_file(name: str, base64: str) -> list[dict[str, Any]]:
    read = checkers.read_pdn if name.endswith(".pdn") else gambit.read_pgn
    lines: Any = read(a2b_base64(base64))
    return [
        {"plies": len(line.moves), "fen": line.end and line.end.fen(), "error": line.error}
        for line in lines
    ]


def time_listing(base64: str, size: int) -> tuple[int, float]:
    """The games in a sample that is repeated to this size, and the seconds to list them."""
    sample, began = a2b_base64(base64) + b"\n", time.perf_counter()
    games = sum(1 for _ in read_sheets(sample * (size // len(sample))))
    return games, time.perf_counter() - began


def time_decoding() -> float:
    """Seconds to decode a first file, which loads the decoder, if nothing has yet."""
    began = time.perf_counter()
    as_text('[White "Dvořák"] 1. e4'.encode("cp1250"))
    return time.perf_counter() - began


def time_refusal(scrap: str) -> float:
    """Seconds to refuse a file of the largest size that only repeats this."""
    text, began = scrap * (MAX_FILE_BYTES // len(scrap)), time.perf_counter()
    with suppress(FileError):
        next(read_sheets(text))
    return time.perf_counter() - began


def search_of(game: str, nodes: int) -> Search[Verdict[Any]]:
    """Master's, of that game's middlegame."""
    if game == "chess":
        return chess_search.weigh(gambit.Position.from_fen(MIDDLEGAMES[game]), (), Budget(nodes))
    position = checkers.Position.from_fen(MIDDLEGAMES[game])
    moves = dict.fromkeys(position.legal_moves(), 0)
    return checkers_search.Searcher().weigh([position], moves, Budget(nodes))


def verdict_of(game: str, nodes: int) -> str:
    verdict = finish(search_of(game, nodes))
    return " ".join(map(str, (verdict.score, *verdict.line)))


def time_search(game: str, nodes: int) -> tuple[float, float]:
    """Seconds for the whole search, and for its longest slice."""
    search = search_of(game, nodes)
    gc.disable()  # As the page's worker does during a search.
    times = [time.perf_counter(), *(time.perf_counter() for _ in search), time.perf_counter()]
    gc.enable()
    return times[-1] - times[0], max(later - earlier for earlier, later in pairwise(times))
