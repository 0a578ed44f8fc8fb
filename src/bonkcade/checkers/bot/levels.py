"""How each level picks its move."""

import time
from collections.abc import Callable, Iterable, Sequence

from bonkcade.checkers.bot.bitboard import to_bits, victims
from bonkcade.checkers.bot.judge import best_moves
from bonkcade.checkers.bot.rivals import RIVALS
from bonkcade.checkers.bot.search import EXPERTISE, weigh_as_expert
from bonkcade.checkers.bot.styles import styled_move
from bonkcade.checkers.kernel.layout import bit
from bonkcade.checkers.rules.board import MAX_PIECES
from bonkcade.checkers.rules.position import Move, Position
from bonkcade.checkers.tokens.tuning import HARD_NODES, HINT_NODES, JUDGE_NODES, MASTER_NODES, Level
from bonkcade.core.rng import Rng
from bonkcade.core.search import Budget, Search, finish

MASTER = Level.MASTER
MASTER_DOWNLOADS = EXPERTISE
OPENING_WHIM = 6  # Hundredths of a man.
_JUDGES_SAY = 8  # In a hint. A review counts a move that is this close to the best as best.

# Weakest first. `python -m bench.checkers.rivals` places Easy, Normal and Hard among the rivals.
LEVELS: tuple[str, ...] = (
    *("pip", "easy", "gus", "dash", "normal", "myrtle", "barty"),
    *("edna", "vix", "hard", "bruno", "baa", "master"),
)

_STYLES = {rival.id: rival.style for rival in RIVALS if rival.style}


def choose_move(
    level: str,
    history: Sequence[Position],
    moves: Sequence[Move],
    rng: Rng,
    out_of_time: Callable[[], bool] = lambda: False,
    full_strength: bool = False,
) -> Search[Move]:
    """One of `moves`, for the last position of `history`.

    Easy, Normal and Hard don't look at the time. At `full_strength`, it is Master's only limit.
    """
    if style := _STYLES.get(level):
        return (yield from styled_move(style, history, moves, rng, out_of_time))
    if level == Level.MASTER:
        budget = Budget(None if full_strength else MASTER_NODES, out_of_time)
        return (yield from _masterly(history, moves, rng, budget))
    if level == Level.HARD:
        moves = yield from best_moves(history, moves, Budget(HARD_NODES))
    elif level == Level.NORMAL:
        appeal = {move: _appeal(history[-1], move) for move in moves}
        top = max(appeal.values())
        moves = [move for move in moves if appeal[move] == top]
    return rng.pick(moves)


def judge(history: Sequence[Position], extra_moves: int = 0) -> Search[list[Move]]:
    """The moves that count as best: the same on every device."""
    return best_moves(history, history[-1].legal_moves(), Budget(JUDGE_NODES), extra_moves)


def hint(history: Sequence[Position], extra_moves: int = 0) -> Search[Move]:
    """The judge's move, unless the search that a review uses sees a better one.

    Only the judge knows of extra moves.
    """
    best, moves = (yield from judge(history, extra_moves)), history[-1].legal_moves()
    if extra_moves or len(moves) == 1:
        return best[0]
    biases = {move: _JUDGES_SAY * (move in best) for move in moves}
    return (yield from weigh_as_expert(history, biases, Budget(HINT_NODES))).move


def best_move(
    position: Position,
    level: str = MASTER,
    seconds: float = 0.5,
    history: Iterable[Position] = (),
    seed: int = 0,
) -> Move:
    """The move that a bot plays. `level` is easy, normal, hard, master or a rival's id.

    No search runs much past `seconds`, which is Master's only limit. `history` holds the earlier
    positions, which a search avoids repeating when it is ahead, and `seed` varies the play.
    """
    deadline = time.monotonic() + max(0, seconds)  # Which makes 0 of a NaN.
    if level not in LEVELS:
        names = ", ".join((*Level, *_STYLES))
        raise ValueError(f"unknown level {level!r}; choose from {names}")
    moves, line, rng = position.legal_moves(), [*history, position], Rng(seed)
    if not moves:
        raise ValueError(f"there is no legal move in {position.fen()}")
    budget = Budget(HARD_NODES, lambda: time.monotonic() >= deadline)
    if level == Level.HARD:
        return rng.pick(finish(best_moves(line, moves, budget)))
    return finish(choose_move(level, line, moves, rng, budget.out_of_time, full_strength=True))


def _masterly(
    history: Sequence[Position], moves: Sequence[Move], rng: Rng, budget: Budget
) -> Search[Move]:
    """While every piece is on the board, any move that is nearly as good will do, for variety."""
    if len(moves) == 1:
        return moves[0]
    spread = OPENING_WHIM if len(history[-1].pieces()) == 2 * MAX_PIECES else 1
    whims = {move: rng.fork(index).pick(range(spread)) for index, move in enumerate(moves)}
    return (yield from weigh_as_expert(history, whims, budget)).move


def _appeal(position: Position, move: Move) -> tuple[bool, bool, int]:
    """Normal's taste, most important first: crown, land safely, come out ahead on captures."""
    piece, landing = position.piece_at(move.path[0]), move.path[-1]
    losses = victims(to_bits(position.after(move)))
    return (
        bool(piece and piece.is_crowned_on(landing)),
        not any(lost & bit(landing) for lost in losses),
        len(move.captures) - max(map(int.bit_count, losses), default=0),
    )
