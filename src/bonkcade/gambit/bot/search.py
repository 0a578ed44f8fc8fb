"""Drives the compiled search, whose source is `gambit/kernel/`."""

from collections.abc import Mapping, Sequence

from bonkcade.core.engine.engine import Engine, Kernel
from bonkcade.core.engine.thinking import think
from bonkcade.core.kernel.limits import DEEPEST
from bonkcade.core.search import Budget, Search, Verdict
from bonkcade.gambit.kernel.layout import MOST_PAST, move_code, origin_of, promotion_of, target_of
from bonkcade.gambit.rules.board import Board, Step
from bonkcade.gambit.rules.variants import variant_of

ENGINE = "gambit/bot/engine.wasm"
NETWORK = "gambit/bot/network.bin"
WEIGHTS = "gambit/bot/weights.bin"
KERNEL = Kernel(ENGINE, NETWORK, WEIGHTS=WEIGHTS)

_NOTHING_OVERLOOKED = bytes(2 * 64 * 64)


class Searcher:
    """Each of its searches gains from the earlier ones. It runs one at a time.

    Without the network it uses the plain evaluation. `overlooked` is from `Sight`.
    """

    def __init__(
        self, network: bool = True, overlooked: bytes = _NOTHING_OVERLOOKED, kernel: Kernel = KERNEL
    ) -> None:
        self._engine = _engine(kernel, network)
        self._engine.call("forget")
        self._engine.write("OVERLOOKED", overlooked)

    def best_step(
        self,
        board: Board,
        biases: Mapping[Step, int],
        budget: Budget,
        seen: Sequence[Board] = (),
        quiet_plies: int = 0,
        depth: int = DEEPEST,
    ) -> Search[Verdict[Step]]:
        """The best of `biases`' steps, each with its bias added. None may leave the king attacked.

        A return to any board in `seen`, which has the latest last, counts as a draw.
        """
        _set_up(self._engine, board, [*seen[1 - MOST_PAST :], board], quiet_plies)
        codes = {move_code(*step): bias for step, bias in biases.items()}
        verdict = yield from think(self._engine, codes, budget, depth)
        line = tuple((origin_of(at), target_of(at), promotion_of(at)) for at in verdict.line)
        return Verdict(line[0], verdict.score, line)


def evaluate(board: Board, network: bool = False) -> int:
    """For the side to move, in hundredths of a pawn. Both kings must be on the board."""
    return _set_up(_engine(KERNEL, network), board)


def count_lines(board: Board, depth: int) -> int:
    """By the kernel's own moves, none of which leaves its king attacked."""
    engine = _engine(KERNEL, network=False)
    _set_up(engine, board)
    return engine.call("count_lines", 0, depth)


def _engine(kernel: Kernel, network: bool) -> Engine:
    engine = kernel.engine(network)
    engine.write_numbers("USES_NETWORK", [network])
    return engine


def _set_up(engine: Engine, board: Board, seen: Sequence[Board] = (), quiet_plies: int = 0) -> int:
    variant = variant_of(board)
    engine.write_numbers("RULES", [variant.check_binds, variant.promotions[0]])
    engine.write("BOARDS", b"".join([board, *seen]))
    return engine.call("set_up", len(seen), min(quiet_plies, MOST_PAST))
