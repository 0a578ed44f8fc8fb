"""Labels games, fits chess's plain weights and trains its network on them, and rewrites both."""

import argparse
from functools import partial

import numpy as np

from bonkcade.core import loader
from bonkcade.core.kernel.layer import FULL
from bonkcade.gambit.bot.search import NETWORK, WEIGHTS
from bonkcade.gambit.kernel.network import INPUTS, STAGES
from tools.network import goofy, labelling, neighbours, plain
from tools.network.files import batches, labelled
from tools.network.positions import Floats, Positions
from tools.network.training import OUTPUT_STEP, Model

_GAMES_A_FILE, _GOOFY_GAMES_A_FILE = 2000, 100
_PLAIN_SAMPLE = 500_000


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
    base, model = held_out.plain_inputs() @ weights, Model(INPUTS, STAGES)
    print(f"{len(studied):,} positions. The plain held-out error: {held_out.error(base):.5f}")
    for epoch, _ in enumerate(model.train(studied, studied.plain_scores(weights), epochs), 1):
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
