"""Drives the compiled search, whose source is `checkers/kernel/`."""

import zlib
from array import array
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import chain, takewhile

from bonkcade.checkers.bot.bitboard import Bitboards, to_bits
from bonkcade.checkers.kernel.layout import MOST_PAST, SOLVED_PIECES, code_of, path_of
from bonkcade.checkers.rules.position import Move, Position
from bonkcade.core import loader
from bonkcade.core.engine.engine import Engine, Kernel
from bonkcade.core.engine.thinking import think
from bonkcade.core.kernel.limits import DEEPEST
from bonkcade.core.search import Budget, Search, Verdict

ENDINGS = "checkers/bot/endings.bin"  # Written by `python -m tools.endings`.
NETWORK = "checkers/bot/network.bin"  # By `python -m tools.network.checkers`.
EXPERTISE = (NETWORK, ENDINGS)
KERNEL = Kernel("checkers/bot/engine.wasm", NETWORK)

_NOTHING_OVERLOOKED = (0,) * 6
_PLAIN_NODES = 8  # For each of an expert's.


class Searcher:
    """Each of its searches gains from the earlier ones. It runs one at a time.

    An `expert` has the network and the solved endings, so `EXPERTISE` must be here. One that isn't
    `selective` tries every move to the full depth. `overlooked` is from `Sight`.
    """

    def __init__(
        self,
        expert: bool = True,
        selective: bool = True,
        overlooked: Sequence[int] = _NOTHING_OVERLOOKED,
        kernel: Kernel = KERNEL,
    ) -> None:
        self.engine, self._expert = _engine(kernel, expert, selective, overlooked), expert
        self.engine.call("forget")

    def weigh(
        self,
        history: Sequence[Position],
        biases: Mapping[Move, int],
        budget: Budget,
        depth: int = DEEPEST,
        third_time: bool = False,
    ) -> Search[Verdict[Move]]:
        """The best of `biases`' moves in `history`'s last position, once each has its bias added.

        Any return to a position of `history` counts as a draw, or with `third_time` only one that
        ends the game. In a solved ending, an expert keeps to the moves with the best result.
        """
        if self._expert and len(history[-1].pieces()) <= SOLVED_PIECES:
            left = {move: _result(self.engine, history[-1].after(move)) for move in biases}
            biases = {move: biases[move] for move in biases if left[move] == min(left.values())}
        set_up(self.engine, history, third_time)
        codes = {code_of(move.path): bias for move, bias in biases.items()}
        verdict = yield from think(self.engine, codes, budget, depth)
        line = tuple(Move(path_of(code)) for code in verdict.line)
        return Verdict(line[0], verdict.score, line)


def weigh_as_expert(
    history: Sequence[Position], biases: Mapping[Move, int], budget: Budget
) -> Search[Verdict[Move]]:
    """While a download has yet to come, more nodes make up for some of what it lacks."""
    is_expert = True
    for name in EXPERTISE:
        is_expert &= yield from loader.arrives(name)
    if budget.nodes and not is_expert:
        budget = replace(budget, nodes=_PLAIN_NODES * budget.nodes)
    return (yield from Searcher(is_expert).weigh(history, biases, budget))


def evaluate(position: Position, expert: bool = False) -> int:
    """For the side to move, in hundredths of a man. Each side must have a piece."""
    return set_up(_engine(KERNEL, expert), [position]).call("standing")


def result_of(position: Position) -> int | None:
    """1 if the mover wins, -1 if it loses and 0 for a draw. None with too many pieces."""
    is_solved = len(position.pieces()) <= SOLVED_PIECES
    return _result(_engine(KERNEL, expert=True), position) if is_solved else None


def count_lines(position: Position, depth: int) -> int:
    """By the kernel's own moves."""
    return set_up(_engine(KERNEL, expert=False), [position]).call("count_lines", 0, depth)


def set_up(engine: Engine, history: Sequence[Position], third_time: bool = False) -> Engine:
    """Only the positions since the last capture or man's move matter."""
    now, *earlier = _latest_first(history)
    own_moves = sum(past[3] == now[3] for past in earlier)
    quiet_plies = min(2 * own_moves + 1, 2 * (len(earlier) - own_moves))  # Powers upset the turns.
    seen = [bits for bits, times in Counter([now, *earlier]).items() if times > third_time]
    engine.write("POSITIONS", array("Q", chain(now, *seen)).tobytes())
    engine.call("set_up", len(seen), quiet_plies)
    return engine


def _latest_first(history: Sequence[Position]) -> list[Bitboards]:
    def lasting(bits: Bitboards) -> tuple[int, int]:
        return (bits[0] | bits[1]) & ~bits[2], bits[2].bit_count()

    now = lasting(to_bits(history[-1]))
    positions = map(to_bits, reversed(history[-MOST_PAST:]))
    return list(takewhile(lambda bits: lasting(bits) == now, positions))


def _result(engine: Engine, position: Position) -> int:
    return set_up(engine, [position]).call("result")


def _engine(
    kernel: Kernel,
    expert: bool,
    selective: bool = True,
    overlooked: Sequence[int] = _NOTHING_OVERLOOKED,
) -> Engine:
    engine = kernel.engine(with_network=expert)
    if expert and not engine.call("has_endings"):
        engine.write("ENDINGS", zlib.decompress(loader.data(ENDINGS)))
    engine.write_numbers("SKILLS", [selective, expert])
    engine.write("OVERLOOKED", array("Q", overlooked).tobytes())
    return engine
