"""Labels games, fits chess's plain weights and trains its network on them, and rewrites both."""

import argparse
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path

import numpy as np

from bench.matches.install import CACHE
from bonkcade.core import loader
from bonkcade.gambit.bot.search import NETWORK, WEIGHTS
from bonkcade.gambit.kernel.network import FULL, STAGES
from tools.network import goofy, labelling, plain
from tools.network.positions import Floats, Positions
from tools.network.training import OUTPUT_STEP, Model

_HELD_OUT = 60_000  # The last positions, which come from games of their own.
_PLAIN_SAMPLE = 500_000


def labelled(label: Callable[[Path, range], None], folder: str, seeds: range) -> Positions:
    """Each file of games is kept, so a run can be stopped and resumed."""
    (CACHE / folder).mkdir(parents=True, exist_ok=True)
    paths = {CACHE / folder / f"{at:06}.bin": range(at, at + seeds.step) for at in seeds}
    missing = {path: games for path, games in paths.items() if not path.exists()}
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:  # It reads the new weights.
        list(pool.map(label, missing, missing.values()))
    return Positions.read(list(paths))


def save(model: Model, classic: Floats, goofy_weights: Floats, goofy_shares: Floats) -> None:
    outputs = np.vstack([goofy_shares[:, None] * model.outputs, model.outputs]) / OUTPUT_STEP
    numbers = [FULL * model.weights.ravel(), FULL * model.bias, outputs.ravel()]
    np.rint(np.concatenate(numbers)).clip(-FULL, FULL).astype("i1").tofile(loader.path(NETWORK))
    np.rint(np.concatenate([goofy_weights, classic])).astype("<i2").tofile(loader.path(WEIGHTS))


def main(games: int, epochs: int, goofy_games: int, goofy_rounds: int) -> None:
    everything = labelled(labelling.label, "labelled", range(0, games, 2000))
    studied, held_out = everything[:-_HELD_OUT], everything[-_HELD_OUT:]
    weights, _ = plain.fit(studied[:: 1 + len(studied) // _PLAIN_SAMPLE], plain.ROUGH)
    base, model = held_out.plain_inputs() @ weights, Model()
    print(f"{len(studied):,} positions. The plain held-out error: {held_out.error(base):.5f}")
    for epoch, _ in enumerate(model.train(studied, weights, epochs), 1):
        error = held_out.error(base + model.correction(held_out))
        print(f"After pass {epoch}: {error:.5f}", flush=True)
    write = partial(save, model, weights)
    write(weights, np.ones(STAGES, "f"))
    for rounds in range(1, goofy_rounds + 1):  # Each plays with what the last one learned.
        played = labelled(goofy.label, "goofy", range(0, rounds * goofy_games, 100))
        by_stage = np.eye(STAGES, dtype="f")[played.stages()] * model.correction(played)[:, None]
        write(*plain.fit(played, weights, by_stage))
        print(f"Goofy's weights are fitted to {len(played):,} positions.", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100_000)
    parser.add_argument("--epochs", type=int, default=12)
    parser.add_argument("--goofy-games", type=int, default=1000)
    parser.add_argument("--goofy-rounds", type=int, default=2)
    main(**vars(parser.parse_args()))
