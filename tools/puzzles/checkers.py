"""Mines checkers' puzzles from games between the rivals.

A puzzle is a level position in which one move wins material by force, or an ending with one
quickest win. At each of the solver's moves, a deep search must confirm that no other will do.
"""

import argparse
import math
import zlib
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice

from bench.checkers.games import play
from bonkcade.checkers import Move, Position
from bonkcade.checkers.bot import search
from bonkcade.core.search import DECIDED, Budget, Verdict, finish
from tools.puzzles.table import write_table

PLAYERS = ("gus", "normal", "myrtle", "edna")
GLANCE, DEEP = 2000, 200_000
WINNING, MARGIN = 70, 70  # The solution's least score, and its least lead over any other move.
MOST_PLIES = 9
ENDING_PIECES = 6
MOST_OF_A_GRADE = 150  # In each 200 points of rating, so that easy ones don't crowd the rest out.


def best_of(position: Position, nodes: int, without: Move | None = None) -> Verdict[Move]:
    moves = {move: 0 for move in position.legal_moves() if move != without}
    return finish(search.Searcher().weigh([position], moves, Budget(nodes)))


def only_move(position: Position, nodes: int, to_the_end: bool) -> Move | None:
    moves = position.legal_moves()
    if len(moves) == 1:
        return moves[0]
    best = best_of(position, nodes)
    if best.score < (DECIDED if to_the_end else WINNING):
        return None
    other = best_of(position, nodes, best.move).score
    if to_the_end:
        return best.move if other < best.score - 2 else None
    return best.move if other <= min(best.score - MARGIN, WINNING - 20) else None


def lead(position: Position) -> int:
    """The mover's, in pieces."""
    return len(position.pieces(position.turn)) - len(position.pieces(position.turn.other))


def solution(start: Position, nodes: int, to_the_end: bool) -> list[Move] | None:
    """It ends on the solver's move: with the game, or else once material is won and safe."""
    line: list[Move] = []
    position = start
    while len(line) < MOST_PLIES and (move := only_move(position, nodes, to_the_end)):
        line.append(move)
        position = position.after(move)
        replies = position.legal_moves()
        if not replies or not (to_the_end or replies[0].captures or -lead(position) <= lead(start)):
            return line
        line.append(best_of(position, nodes // 4).move)
        position = position.after(line[-1])
    return None


def rating(start: Position, line: list[Move]) -> int:
    """By the line's length, the moves to reject, the pieces given, and a search's effort."""
    position, rejected, gifts = start, 0, 0
    for own, reply in zip(line[::2], [*line[1::2], None], strict=True):
        rejected += len(position.legal_moves()) - 1
        gifts += len(reply.captures) if reply else 0
        position = position.after(own).after(reply) if reply else position
    efforts = (nodes for nodes in (50, 200, 800) if best_of(start, nodes).move == line[0])
    effort = math.log(next(efforts, 3200) / 50, 4)
    return round(250 + 75 * len(line) + 22 * rejected + 60 * gifts + 110 * effort)


def puzzle(before: Position, lead_in: Move) -> str | None:
    start = before.after(lead_in)
    moves, is_ending = start.legal_moves(), len(start.pieces()) <= ENDING_PIECES
    if len(moves) < 3 or moves[0].captures or abs(lead(start)) > 1:
        return None
    line = solution(start, GLANCE, is_ending) and solution(start, DEEP, is_ending)
    if not line or len(line) < 3:
        return None
    theme = "ending" if is_ending else "shot" if line[1].captures else "squeeze"
    name, played = f"{zlib.crc32(start.fen().encode()):08x}", ",".join(map(str, [lead_in, *line]))
    return f"{rating(start, line)} {name} {theme} {played} {before.fen()}"


def mine() -> Iterator[str]:
    """At most one of each theme from a game, since neighbouring positions share their idea."""
    known: set[str] = set()  # Positions, and solutions.
    grades = Counter[int]()
    for seed in count():
        red, black = PLAYERS[seed % len(PLAYERS)], PLAYERS[seed // len(PLAYERS) % len(PLAYERS)]
        position, themes = Position.start(), set[str]()
        for entry in play(red, black, seed, position).record:
            assert isinstance(entry.action, Move)
            if row := puzzle(position, entry.action):
                rated, name, theme, moves, _ = row.split(" ", 4)
                grade, marks = int(rated) // 200, {name, moves.partition(",")[2]}
                if not marks & known and theme not in themes and grades[grade] < MOST_OF_A_GRADE:
                    known |= marks
                    themes.add(theme)
                    grades[grade] += 1
                    yield row
            position = position.after(entry.action)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=520)
    heading = "Puzzles from the rivals' games. Written by `python -m tools.puzzles.checkers`."
    write_table("checkers", heading, islice(mine(), parser.parse_args().count))
