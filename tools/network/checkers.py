"""Trains checkers' network from nothing. In each round it plays itself, and learns from that."""

import argparse
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from bonkcade.checkers.bot.search import NETWORK
from bonkcade.checkers.kernel.layout import PLACES
from bonkcade.checkers.kernel.network import INPUTS, STAGES, UNITS
from bonkcade.core import loader
from bonkcade.core.kernel.layer import FULL
from tools.network import checkers_games
from tools.network.files import batches, labelled
from tools.network.positions import ODDS, Floats, Places, chance
from tools.network.training import OUTPUT_STEP, Model

ROUNDS = (2000, 3000, 6000)  # Games.
_FILE_GAMES = 1000
_BATCH, _DECAY = 1024, 0.02
_HELD_OUT = 15_000  # The last positions, which come from games of their own.
_SCALE = ODDS / checkers_games.ODDS  # The trainer counts in chess's hundredths.


@dataclass(frozen=True)
class Positions:
    cells: NDArray[np.uint8]  # The mover's view, by kind and place.
    stage_numbers: Places
    plain: Floats
    scores: Floats

    @staticmethod
    def read(paths: Sequence[Path]) -> "Positions":
        records = np.concatenate([np.fromfile(path, checkers_games.RECORD) for path in paths])
        own, foe, kings = records["pieces"].T
        kinds = np.stack([own & ~kings, own & kings, foe & ~kings, foe & kings], 1)
        cells = np.unpackbits(kinds[..., None].view(np.uint8), 2, PLACES, "little")
        turned = records["is_red"] == 0
        cells[turned] = cells[turned, :, ::-1]
        plain, scores = (_SCALE * records[name].astype("f") for name in ("plain", "score"))
        return Positions(cells, records["stage"].astype(np.int64), plain, scores)

    def __len__(self) -> int:
        return len(self.scores)

    def __getitem__(self, rows: Places | slice) -> "Positions":
        facts = self.cells, self.stage_numbers, self.plain, self.scores
        return Positions(facts[0][rows], facts[1][rows], facts[2][rows], facts[3][rows])

    def stages(self) -> Places:
        return self.stage_numbers

    def views(self) -> csr_array:
        theirs = np.roll(self.cells, 2, 1)[:, :, ::-1]
        return csr_array(np.stack([self.cells, theirs], 1).reshape(-1, INPUTS))

    def error(self, corrections: Floats | int) -> float:
        return float(np.mean((chance(self.plain + corrections) - chance(self.scores)) ** 2))


def learn(paths: Sequence[Path], epochs: int) -> None:
    everything = Positions.read(paths)
    studied, held_out = everything[:-_HELD_OUT], everything[-_HELD_OUT:]
    model = Model(INPUTS, UNITS, STAGES)
    for _ in model.train(studied, studied.plain, epochs, _BATCH, _DECAY):
        pass
    errors = f"{held_out.error(0):.5f} plain, {held_out.error(model.correction(held_out)):.5f}"
    print(f"{len(studied):,} positions. The held-out error: {errors} corrected.", flush=True)
    outputs = model.outputs.ravel() / (OUTPUT_STEP * _SCALE)
    save(np.concatenate([FULL * model.rows.ravel(), outputs]))


def save(numbers: Floats) -> None:
    np.rint(numbers).clip(-FULL, FULL).astype("i1").tofile(loader.path(NETWORK))


def main(rounds: Sequence[int], epochs: int) -> None:
    """Each round learns from its own games and the last one's."""
    save(np.zeros((INPUTS + 1 + 2 * STAGES) * UNITS, "f"))
    first, earlier = 0, list[Path]()
    for games in rounds:
        seeds = batches(games, _FILE_GAMES, first)
        paths = labelled(checkers_games.label, "checkers-self-play", seeds)
        learn([*earlier, *paths], epochs)
        first, earlier = first + games, paths


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, nargs="+", default=ROUNDS, help="the games in each")
    parser.add_argument("--epochs", type=int, default=10)
    main(**vars(parser.parse_args()))
