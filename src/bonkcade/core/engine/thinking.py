"""Runs a kernel's search in slices, under a budget."""

from collections.abc import Mapping

from bonkcade.core.engine.engine import Engine
from bonkcade.core.kernel.limits import (
    DEEPEST,
    FORCED,
    LINE,
    LINE_LENGTH,
    MATE,
    MOST_BIAS,
    MOST_PLIES,
    SCORE,
)
from bonkcade.core.search import Budget, Search, Verdict, win_in

# Nodes. A slice grows with the time already spent, so that a short deadline is kept too.
SHORTEST_SLICE, LONGEST_SLICE = 2000, 8000
_GROWTH = 10
_MOST_NODES = 2_000_000_000  # A kernel counts them in 32 bits.


def think(
    engine: Engine, biases: Mapping[int, int], budget: Budget, depth: int = DEEPEST
) -> Search[Verdict[int]]:
    """The best of these moves once each has its bias added. The position must be set up.

    A move is the kernel's code for it. It pauses after each slice, the last one too. It searches
    the first however late it is, so that a device that stalls still plays a sound move.
    """
    engine.write_numbers("MOVES", biases)
    engine.write_numbers("BIASES", (max(-MOST_BIAS, min(b, MOST_BIAS)) for b in biases.values()))
    engine.call("begin", len(biases), min(depth, DEEPEST))
    spent, is_finished = 0, False
    allowed = _MOST_NODES if budget.nodes is None else budget.nodes
    while spent < allowed and not (is_finished or (spent and budget.out_of_time())):
        nodes = min(max(SHORTEST_SLICE, spent // _GROWTH), LONGEST_SLICE, allowed - spent)
        is_finished, spent = bool(engine.call("think", nodes)), spent + nodes
        yield
    result = engine.read_numbers("RESULT", LINE + MOST_PLIES)
    score, line = result[SCORE], tuple(result[LINE : LINE + result[LINE_LENGTH]])
    if abs(score) > FORCED:
        score = win_in(MATE - abs(score)) * (1 if score > 0 else -1)
    return Verdict(line[0], score, line)
