"""Checkers' compiled search plays itself, quickly, and each quiet position gets a score."""

import random
from array import array
from functools import cache, reduce
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from bench.matches.checkers import BALLOTS
from bonkcade.checkers import Position
from bonkcade.checkers.bot.search import Searcher, set_up
from bonkcade.checkers.kernel import self_play
from bonkcade.core.search import Budget, finish

RECORD = np.dtype(
    [("pieces", "<u8", 3), ("is_red", "u1"), ("stage", "u1"), ("plain", "<i2"), ("score", "<i2")]
)
ODDS = 80  # A lead of this many hundredths of a man is odds of e to 1.

_NODES = 1200
_WHIM = 8
_HINDSIGHT = 0.88  # How much of a position's score comes from the next one's.
_LOPSIDED, _HOPELESS, _MOST_LEAD = 100, 330, 900
_ODD_SHARE = 0.12  # Of lopsided openings that are kept, and of hopeless games that are played on.


def opening(dice: random.Random, searcher: Searcher) -> Position:
    """After some random moves. It never starts with a ballot of `bench.matches`."""
    while True:
        position = dice.choice(_unseen_starts())
        for _ in range(dice.randrange(1, 9)):
            if moves := position.legal_moves():
                position = position.after(dice.choice(moves))
        if biases := dict.fromkeys(position.legal_moves(), 0):
            lead = finish(searcher.weigh([position], biases, Budget(300))).score
            if abs(lead) < _LOPSIDED or dice.random() < _ODD_SHARE:
                return position


def game(seed: int, searcher: Searcher) -> NDArray[np.void]:
    dice = random.Random(seed)
    engine = set_up(searcher.engine, [opening(dice, searcher)])
    hopeless = _MOST_LEAD if dice.random() < _ODD_SHARE else _HOPELESS
    plies = engine.call("play_game", seed, _NODES, _WHIM, hopeless)
    notes = np.array(engine.read_numbers("NOTES", 5 * plies)).reshape(-1, 5).T
    records = np.zeros(plies, RECORD)
    halves = array("i", engine.read_numbers("PLAYED", 6 * plies))
    records["pieces"] = np.frombuffer(halves, "<u8").reshape(-1, 3)
    records["is_red"], records["stage"] = notes[self_play.IS_REDS_MOVE], notes[self_play.STAGE]
    records["plain"] = notes[self_play.PLAIN_SCORE]
    is_quiet = notes[self_play.IS_QUIET] > 0
    records["score"] = _with_hindsight(notes[self_play.SEARCHED_SCORE], is_quiet)
    return np.compress(is_quiet, records)


def label(path: Path, seeds: range) -> None:
    searcher = Searcher()
    np.concatenate([game(seed, searcher) for seed in seeds]).tofile(path)


def _with_hindsight(scores: NDArray[np.int64], is_quiet: NDArray[np.bool_]) -> NDArray[np.float64]:
    """A short search misses what the rest of the game showed. It blends chances, not leads."""
    edges = np.tanh(scores.clip(-_MOST_LEAD, _MOST_LEAD) / (2 * ODDS)).tolist()
    for ply in reversed(range(len(edges) - 1)):
        share = _HINDSIGHT if is_quiet[ply] else 1
        edges[ply] = (1 - share) * edges[ply] - share * edges[ply + 1]
    return np.asarray(np.rint(2 * ODDS * np.arctanh(edges)))


@cache
def _unseen_starts() -> list[Position]:
    ballots = {reduce(Position.play, ballot.split(), Position.start()) for ballot in BALLOTS}
    level = [Position.start()]
    for _ in range(3):
        level = [position.after(move) for position in level for move in position.legal_moves()]
    return [position for position in dict.fromkeys(level) if position not in ballots]
