"""Plays the games with these seeds, then refits the weights to them and rewrites their file."""

import argparse
import json
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any

from bonkcade.gambit.bot.army import Muster

from bonkcade.checkers.bot.master import evaluate as checkers
from bonkcade.checkers.bot.master import search as checkers_search
from bonkcade.core import loader
from bonkcade.core.weights import PHASES, Weights, read_table
from bonkcade.gambit.bot import evaluate as chess
from bonkcade.gambit.bot.bitboards import armies
from tools.fitting.regression import Table, fit
from tools.fitting.self_play import Sample, checkers_game, chess_game

PLAYED = Path(__file__).parents[2] / ".cache/self-play"
HEADER = "# Middlegame and endgame weights, a term to a row. Written by `python -m tools.fitting`."


def checkers_tallier(weights: Weights) -> Callable[[Any], tuple[int, int]]:
    return checkers.Evaluator(weights).tally


def chess_tallier(weights: Weights) -> Callable[[Any], tuple[int, int]]:
    muster = Muster(weights).both

    def tally(text: str) -> tuple[int, int]:
        mover, waiter, turn = muster(bytes.fromhex(text), *armies(bytes.fromhex(text)))
        return mover.total + turn - waiter.total, min(mover.phase + waiter.phase, PHASES)

    return tally


# The last two are `fit`'s scale and stray. Stray was chosen by the held-out error.
GAMES = {
    "checkers": (checkers_game, checkers_tallier, checkers_search.WEIGHTS, 55, 16),
    "chess": (chess_game, chess_tallier, chess.WEIGHTS, 210, 6),
}


def gather(
    file: Path, play: Callable[[int], list[Sample]], seeds: range, workers: int
) -> list[Sample]:
    """Each game is kept as it ends, and is never played twice."""
    file.parent.mkdir(parents=True, exist_ok=True)
    with file.open("a+") as log, ProcessPoolExecutor(workers) as pool:
        log.seek(0)
        games = dict(map(json.loads, log))
        missing = [seed for seed in seeds if seed not in games]
        for seed, samples in zip(missing, pool.map(play, missing), strict=True):
            games[seed] = samples
            print(json.dumps([seed, samples]), file=log, flush=True)
    return [Sample(*sample) for seed in seeds for sample in games[seed]]


def file_text(table: Table) -> str:
    rows = (f"{name}: {mid} {end}" for name, (mid, end) in sorted(table.items()) if mid or end)
    return "\n".join([HEADER, *rows, ""])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("first_seed", type=int)
    parser.add_argument("last_seed", type=int)
    parser.add_argument("--workers", type=int, default=2)
    given = parser.parse_args()
    player, tallier, file, scale, stray = GAMES[given.game]
    seeds = range(given.first_seed, given.last_seed + 1)
    played = gather(PLAYED / f"{given.game}.jsonl", player, seeds, given.workers)
    fitted = fit(tallier, played, read_table(file), scale, stray)
    Path(loader.path(file)).write_text(file_text(fitted), "utf-8")
