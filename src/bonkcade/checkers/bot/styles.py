"""How a rival picks its move: what it sees, swayed by what it likes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from bonkcade.checkers.bot import tastes
from bonkcade.checkers.bot.bitboard import to_bits
from bonkcade.checkers.bot.search import Searcher, set_up, weigh_as_expert
from bonkcade.checkers.bot.sight import Sight
from bonkcade.checkers.kernel.layout import code_of
from bonkcade.checkers.rules.board import MAX_PIECES
from bonkcade.checkers.rules.position import Move, Position
from bonkcade.core.rng import Rng
from bonkcade.core.search import Budget, Search

OPENING_WHIM = 16  # At least, while every piece is on the board.
FINISHING_NODES = 10_000
TRAP_NODES = 10_000
HUNTED_PIECES = 2  # An ending is there to be finished when the side behind has no more.


@dataclass(frozen=True, slots=True)
class Style:
    """Weights are in hundredths of a man."""

    nodes: int
    sight: Sight | None = None  # Without one it searches as far as `nodes` take it.
    taste: tastes.Taste = tastes.nothing
    zeal: int = 0  # For each point of its taste.
    cunning: int = 0  # For a trap that every safe-looking reply falls into.
    whim: int = 6  # Each move gets a random bonus below this, so that games differ.
    finishes: bool = False  # Whether it drops its habits and concentrates in a won ending.
    is_expert: bool = False  # Whether it always has Master's network.


def styled_move(
    style: Style,
    history: Sequence[Position],
    moves: Sequence[Move],
    rng: Rng,
    out_of_time: Callable[[], bool],
) -> Search[Move]:
    if len(moves) == 1:
        return moves[0]
    position = history[-1]
    own, foe, _, _ = to_bits(position)
    # A caller may give one seed for a whole game, and the same squares mustn't go unwatched.
    rng = rng.fork(own).fork(foe)
    if style.finishes and own.bit_count() > foe.bit_count() <= HUNTED_PIECES:
        budget = Budget(max(style.nodes, FINISHING_NODES), out_of_time)
        return (yield from weigh_as_expert(history, dict.fromkeys(moves, 0), budget)).move
    biases, budget = _biases(style, position, moves, rng.fork(0)), Budget(style.nodes, out_of_time)
    if style.is_expert:
        return (yield from weigh_as_expert(history, biases, budget)).move
    if not style.sight:
        return (yield from Searcher(expert=False).weigh(history, biases, budget)).move
    overlooked = style.sight.overlooked(position.turn, rng.fork(1))
    searcher = Searcher(expert=False, selective=False, overlooked=overlooked)
    return (yield from searcher.weigh(history, biases, budget, 1 + style.sight.plies)).move


def rate_traps(position: Position, moves: Sequence[Move]) -> dict[Move, int]:
    """After each move, the percentage of safe-looking steps that lose to a sacrifice."""
    engine = set_up(Searcher(expert=False).engine, [position])
    engine.call("allow", TRAP_NODES)
    return {move: engine.call("percent_trapped", code_of(move.path)) for move in moves}


def _biases(style: Style, position: Position, moves: Sequence[Move], rng: Rng) -> dict[Move, int]:
    before = to_bits(position)
    traps = rate_traps(position, moves) if style.cunning else dict.fromkeys(moves, 0)
    is_opening = len(position.pieces()) == 2 * MAX_PIECES
    whims = range(max(style.whim, OPENING_WHIM) if is_opening else style.whim)
    return {
        move: style.zeal * style.taste(before, to_bits(position.after(move)))
        + style.cunning * traps[move] // 100
        + rng.fork(index).pick(whims)
        for index, move in enumerate(moves)
    }
