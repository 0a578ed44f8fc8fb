"""Labels games, fits chess's plain weights and trains its network on them, and rewrites both.

Goofy rules get a copy of Classic's, so run `tools.network.goofy` next.
"""

import argparse
from itertools import count

import numpy as np

from bonkcade.core.kernel.layer import FULL
from bonkcade.gambit.kernel.network import INPUTS, STAGES
from tools.network import labelling, neighbours, plain, shipped, splices
from tools.network.files import batches, labelled
from tools.network.positions import Positions
from tools.network.training import OUTPUT_STEP, Model

_GAMES_A_FILE = 2000
_SPLICINGS = 2  # Of each file of games.
_FIRMNESS = 2000
_DECAY = 0.04
_PLAIN_SAMPLE = 500_000


def main(games: int, epochs: int) -> None:
    """The first file's games are held out."""
    seeds = batches(games, _GAMES_A_FILE)
    played = labelled(labelling.label, "labelled", seeds)
    nearby = labelled(neighbours.label, "neighbours", dict(zip(seeds, played, strict=True)))
    sources = dict(zip(count(_GAMES_A_FILE, _GAMES_A_FILE), played[1:] * _SPLICINGS, strict=False))
    studied = Positions.read(played[1:] + nearby[1:] + labelled(splices.label, "splices", sources))
    held_out = Positions.read(nearby[:1])
    weights, _ = plain.fit(studied[:: 1 + len(studied) // _PLAIN_SAMPLE], plain.ROUGH, _FIRMNESS)
    base, model = held_out.plain_inputs() @ weights, Model(INPUTS, STAGES)
    print(f"{len(studied):,} positions. The plain held-out error: {held_out.error(base):.5f}")
    passes = model.train(studied, studied.plain_scores(weights), epochs, _DECAY)
    for epoch, _ in enumerate(passes, 1):
        error = held_out.error(base + model.correction(held_out))
        print(f"After pass {epoch}: {error:.5f}", flush=True)
    rows = [FULL * model.weights, FULL * model.bias, *[model.outputs / OUTPUT_STEP] * 2]
    shipped.write(np.concatenate([each.ravel() for each in rows]), np.tile(weights, 2))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=38_000)
    parser.add_argument("--epochs", type=int, default=5)
    main(**vars(parser.parse_args()))
