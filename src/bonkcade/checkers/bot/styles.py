"""How a rival picks its move: what it sees, swayed by what it likes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from bonkcade.checkers.bot import tastes
from bonkcade.checkers.bot.bitboard import Bits, to_bits
from bonkcade.checkers.bot.glance import Sight, glance
from bonkcade.checkers.bot.master.search import weigh
from bonkcade.checkers.bot.traps import rate_traps
from bonkcade.checkers.rules.position import Move, Position
from bonkcade.core.rng import Rng
from bonkcade.core.search import Budget, Search

FINISHING_NODES = 10_000
TRAP_NODES = 3000
HUNTED_PIECES = 2  # An ending is there to be finished when the side behind has no more.


@dataclass(frozen=True, slots=True)
class Style:
    """Weights are in hundredths of a man."""

    nodes: int
    sight: Sight | None = None  # Without one it has Master's search, cut short by `nodes`.
    taste: tastes.Taste = tastes.nothing
    zeal: int = 0  # For each point of its taste.
    cunning: int = 0  # For a trap that every safe-looking reply falls into.
    whim: int = 6  # Each move gets a random bonus below this, so that games differ.
    finishes: bool = False  # Whether it drops its habits and concentrates in a won ending.


def styled_move(
    style: Style,
    history: Sequence[Position],
    moves: Sequence[Move],
    rng: Rng,
    out_of_time: Callable[[], bool],
) -> Search[Move]:
    if len(moves) == 1:
        return moves[0]
    before = to_bits(history[-1])
    if style.finishes and _is_won_ending(before):
        budget = Budget(max(style.nodes, FINISHING_NODES), out_of_time)
        return (yield from weigh(history, dict.fromkeys(moves, 0), budget)).move

    # A caller may give one seed for a whole game, and the same squares mustn't go unwatched.
    rng = rng.fork(before[0]).fork(before[1])
    results = {move: to_bits(history[-1].after(move)) for move in moves}
    biases = {
        move: style.zeal * style.taste(before, after) + rng.fork(-index).pick(range(style.whim))
        for index, (move, after) in enumerate(results.items())
    }
    if style.cunning:
        traps = yield from rate_traps(results, Budget(TRAP_NODES, out_of_time))
        biases = {move: bias + style.cunning * traps[move] // 100 for move, bias in biases.items()}
    budget = Budget(style.nodes, out_of_time)
    if style.sight:
        return (yield from glance(history, biases, style.sight, rng, budget))
    return (yield from weigh(history, biases, budget)).move


def _is_won_ending(bits: Bits) -> bool:
    own, foe, _, _ = bits
    return own.bit_count() > foe.bit_count() <= HUNTED_PIECES
