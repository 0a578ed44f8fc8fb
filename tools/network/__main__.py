"""Labels games, fits chess's plain weights and trains its network on them, and rewrites both."""

import argparse
from collections.abc import Callable, Mapping
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from typing import TypeVar

import numpy as np

from bench.matches.install import CACHE
from bonkcade.core import loader
from bonkcade.core.kernel.layer import FULL
from bonkcade.gambit.bot.search import NETWORK, WEIGHTS
from bonkcade.gambit.kernel.network import STAGES
from tools.network import goofy, labelling, neighbours, plain
from tools.network.positions import Floats, Positions
from tools.network.training import OUTPUT_STEP, Model

T = TypeVar("T")

_GAMES_A_FILE, _GOOFY_GAMES_A_FILE = 2000, 100
_PLAIN_SAMPLE = 500_000


def labelled(label: Callable[[Path, T], None], folder: str, jobs: Mapping[int, T]) -> list[Path]:
    """A file for each job. They are kept, so a run can be stopped and resumed."""
    (CACHE / folder).mkdir(parents=True, exist_ok=True)
    paths = {CACHE / folder / f"{number:06}.bin": job for number, job in jobs.items()}
    missing = {path: job for path, job in paths.items() if not path.exists()}
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:  # It reads the new weights.
        list(pool.map(label, missing, missing.values()))
    return list(paths)


def batches(games: int, size: int) -> dict[int, range]:
    return {first: range(first, first + size) for first in range(0, games, size)}


def save(model: Model, classic: Floats, goofy_weights: Floats, goofy_shares: Floats) -> None:
    outputs = np.vstack([goofy_shares[:, None] * model.outputs, model.outputs]) / OUTPUT_STEP
    numbers = [FULL * model.weights.ravel(), FULL * model.bias, outputs.ravel()]
    np.rint(np.concatenate(numbers)).clip(-FULL, FULL).astype("i1").tofile(loader.path(NETWORK))
    np.rint(np.concatenate([goofy_weights, classic])).astype("<i2").tofile(loader.path(WEIGHTS))


def main(games: int, epochs: int, goofy_games: int, goofy_rounds: int) -> None:
    """The first file's games are held out."""
    seeds = batches(games, _GAMES_A_FILE)
    played = labelled(labelling.label, "labelled", seeds)
    nearby = labelled(neighbours.label, "neighbours", dict(zip(seeds, played, strict=True)))
    studied, held_out = Positions.read(played[1:] + nearby[1:]), Positions.read(nearby[:1])
    weights, _ = plain.fit(studied[:: 1 + len(studied) // _PLAIN_SAMPLE], plain.ROUGH)
    base, model = held_out.plain_inputs() @ weights, Model()
    print(f"{len(studied):,} positions. The plain held-out error: {held_out.error(base):.5f}")
    for epoch, _ in enumerate(model.train(studied, weights, epochs), 1):
        error = held_out.error(base + model.correction(held_out))
        print(f"After pass {epoch}: {error:.5f}", flush=True)
    write = partial(save, model, weights)
    write(weights, np.ones(STAGES, "f"))
    for rounds in range(1, goofy_rounds + 1):  # Each plays with what the last one learned.
        seeds = batches(rounds * goofy_games, _GOOFY_GAMES_A_FILE)
        goofy_positions = Positions.read(labelled(goofy.label, "goofy", seeds))
        stages = np.eye(STAGES, dtype="f")[goofy_positions.stages()]
        by_stage = stages * model.correction(goofy_positions)[:, None]
        write(*plain.fit(goofy_positions, weights, by_stage))
        print(f"Goofy's weights are fitted to {len(goofy_positions):,} positions.", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100_000)
    parser.add_argument("--epochs", type=int, default=12)
    parser.add_argument("--goofy-games", type=int, default=1000)
    parser.add_argument("--goofy-rounds", type=int, default=2)
    main(**vars(parser.parse_args()))
