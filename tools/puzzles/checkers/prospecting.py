"""Finds likely puzzles cheaply, by trying careless moves in quick games.

What each batch of games gives is kept in `.cache/checkers-puzzles`, so a run can be resumed.
"""

import zlib
from collections.abc import Iterator
from itertools import count

from bench.matches.install import CACHE
from bonkcade.checkers import Position
from bonkcade.checkers.bot.bitboard import Bitboards, after_captures, after_steps, to_bits
from bonkcade.core.practice.rows import Row, parse_row, write_row
from bonkcade.core.rng import Rng
from tools.puzzles.checkers.solving import MOST_PLIES, PLAIN, Solver

FOLDER = CACHE / "checkers-puzzles"
BATCH = 50  # Games.
NODES = 1000
WHIMS = range(50)  # What a player may pay to play a move, in hundredths of a man.
MOST_GAME_PLIES, FEWEST_PIECES, FEWEST_CHOICES = 90, 5, 3
BY_CHANCE = 2
MOST_GIVEN = 3  # Pieces, in a shot.


def games(first_batch: int) -> Iterator[list[Row]]:
    """Each game's candidates, which have no rating or theme yet."""
    for batch in count(first_batch):
        path = FOLDER / f"{batch}.txt"
        if not path.exists():
            found = (_candidates(Rng(batch).fork(game)) for game in range(BATCH))
            text = "\n".join("\t".join(map(write_row, rows)) for rows in found)
            FOLDER.mkdir(parents=True, exist_ok=True)
            path.write_text(text, "utf-8")
        for game in filter(None, path.read_text("utf-8").splitlines()):
            yield [parse_row(text) for text in game.split("\t")]


def _candidates(rng: Rng) -> Iterator[Row]:
    """In each position it tries a few moves by chance, and any that seems to allow a shot."""
    solver = Solver(NODES, PLAIN)
    for ply, position in enumerate(_game(solver, rng.fork(0))):
        bits = to_bits(position)
        starts = [each for each in after_captures(bits) or after_steps(bits) if _is_calm(each)]
        tried = {each for each in starts if _has_shot(each, MOST_PLIES)}
        tried.update(rng.fork(1).fork(ply).shuffled(starts)[:BY_CHANCE])
        for move in position.legal_moves() if tried else ():
            start = position.after(move)
            if to_bits(start) in tried and (line := solver.only_line(start)):
                name = f"{zlib.crc32(start.fen().encode()):08x}"
                yield Row(0, name, "", position.fen(), str(move), (tuple(map(str, line)),))


def _is_calm(bits: Bitboards) -> bool:
    """The pieces are level, no jump is due, and there is a choice."""
    return not (_lead(bits) or after_captures(bits)) and len(after_steps(bits)) >= FEWEST_CHOICES


def _lead(bits: Bitboards) -> int:
    return bits[0].bit_count() - bits[1].bit_count()


def _game(solver: Solver, rng: Rng) -> Iterator[Position]:
    """A casual one, for as long as it is undecided."""
    position = Position.start()
    for ply in range(MOST_GAME_PLIES):
        moves, luck = position.legal_moves(), rng.fork(ply)
        if not moves or len(position.pieces()) < FEWEST_PIECES:
            return
        yield position
        best = solver.best(
            position, {move: luck.fork(at).pick(WHIMS) for at, move in enumerate(moves)}
        )
        if abs(best.score) >= PLAIN.sure:
            return
        position = position.after(best.move)


def _has_shot(bits: Bitboards, plies: int) -> bool:
    """Whether moves that each force a jump leave the mover ahead. It needs no engine."""
    for after in after_captures(bits) or after_steps(bits):
        if not (replies := after_captures(after)):
            if _lead(after) < 0:
                return True
        elif plies > 2 and all(
            _lead(each) >= -MOST_GIVEN and _has_shot(each, plies - 2) for each in replies
        ):
            return True
    return False
