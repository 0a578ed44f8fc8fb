"""Solves a puzzle afresh, to mend its solution and to find its other answers."""

from dataclasses import replace

from bonkcade.checkers import Move, Position
from bonkcade.core.practice.rows import Row
from tools.puzzles.checkers.solving import Moves, Solver, quickest_wins

NODES = 100_000


def opened(row: Row) -> tuple[Position, Moves]:
    """Where the solver starts, and the solution."""
    position = start = Position.from_fen(row.fen).play(row.lead_in)
    line = list[Move]()
    for text in row.lines[0]:
        line.append(position.find_move(text))
        position = position.after(line[-1])
    return start, tuple(line)


def checked(row: Row, nodes: int = NODES) -> Row | None:
    """None if nothing wins."""
    start, known = opened(row)
    is_ending = row.theme == "ending"
    lines = quickest_wins(start, known) if is_ending else Solver(nodes).answers(start, known)
    return replace(row, lines=tuple(tuple(map(str, line)) for line in lines)) if lines else None
