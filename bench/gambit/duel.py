"""Plays this checkout's chess engine against a commit's, on equal nodes, to see if a change wins.

The commit's kernel must export the same names.
"""

import argparse
import os
import random
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from bench.report import MATCH_HEADER, mean_and_margin, print_table
from bonkcade.core import loader
from bonkcade.core.engine.engine import Kernel
from bonkcade.core.search import Budget, Verdict, finish
from bonkcade.gambit import Position
from bonkcade.gambit.bot.search import ENGINE, KERNEL, NETWORK, WEIGHTS, Searcher
from bonkcade.gambit.rules.board import BLACK, TURN, Board, Step, after
from bonkcade.gambit.rules.moves import in_check
from bonkcade.gambit.rules.variants import Rules, legal_steps

_FIRST_SEED = 10**7  # Beyond those of training.
_RANDOM_PLIES, _MOST_PLIES = 6, 200
_EVEN, _HOPELESS = 120, 450


def kernel_at(commit: str, folder: Path) -> Kernel:
    def copy(name: str) -> str:
        path = folder / Path(name).name
        path.write_bytes(subprocess.check_output(["git", "show", f"{commit}:src/bonkcade/{name}"]))
        return os.path.relpath(path, loader.path(""))

    return Kernel(copy(ENGINE), copy(NETWORK), WEIGHTS=copy(WEIGHTS))


def choose(kernel: Kernel, line: list[Board], nodes: int) -> Verdict[Step] | None:
    board = line[-1]
    safe = [step for step in legal_steps(board) if not in_check(after(board, step), board[TURN])]
    search = Searcher(kernel=kernel).best_step(board, dict.fromkeys(safe, 0), Budget(nodes), line)
    return finish(search) if safe else None


def opening(rules: str, seed: int) -> Board:
    dice = random.Random(_FIRST_SEED + seed)
    while True:
        position = Position.start(rules)
        for _ in range(_RANDOM_PLIES):
            moves = position.legal_moves()
            position = position.play(dice.choice(moves)) if moves else position
        board = position.board
        is_playable = legal_steps(board) and not in_check(board, board[TURN] ^ BLACK)
        if is_playable and (first := choose(KERNEL, [board], 2000)) and abs(first.score) < _EVEN:
            return board


def play(kernels: tuple[Kernel, Kernel], board: Board, nodes: int) -> float:
    """The first mover's points. A game ends once both sides agree that it is hopeless."""
    line, last = [board], 0
    for ply in range(_MOST_PLIES):
        if not (verdict := choose(kernels[ply % 2], line, nodes)):
            return 0.5 if last == 0 else ply % 2
        if min(abs(verdict.score), abs(last)) > _HOPELESS and verdict.score * last < 0:
            return (verdict.score > 0) != ply % 2
        if (board := after(line[-1], verdict.move)) in line:
            break
        line, last = [*line, board], verdict.score
    return 0.5


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commit")
    parser.add_argument("--rules", choices=list(Rules), default=Rules.CLASSIC)
    parser.add_argument("--openings", type=int, default=100, help="each is played twice")
    parser.add_argument("--nodes", type=int, default=5000)
    given, points = parser.parse_args(), list[float]()
    with TemporaryDirectory() as folder:
        theirs = kernel_at(given.commit, Path(folder))
        for start in (opening(given.rules, seed) for seed in range(given.openings)):
            points.append(play((KERNEL, theirs), start, given.nodes))
            points.append(1 - play((theirs, KERNEL), start, given.nodes))
    row = [given.commit, *map(points.count, (1, 0.5, 0)), mean_and_margin(points), ""]
    print_table(MATCH_HEADER, [row])
