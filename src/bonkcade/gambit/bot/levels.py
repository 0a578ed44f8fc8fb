"""How each level picks its move."""

import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import StrEnum

from bonkcade.core.rng import Rng
from bonkcade.core.search import DECIDED, Budget, Meter, Search, Verdict, finish
from bonkcade.gambit.bot.candidates import greediest_first
from bonkcade.gambit.bot.evaluate import VALUES, evaluate
from bonkcade.gambit.bot.search import NODES_PER_SLICE, best_step
from bonkcade.gambit.rules.board import (
    BLACK,
    KIND_BITS,
    KING,
    TURN,
    Board,
    Step,
    after,
    to_move,
    to_step,
)
from bonkcade.gambit.rules.moves import in_check, is_attacked, legal_steps
from bonkcade.gambit.rules.pieces import Move
from bonkcade.gambit.rules.position import Position


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"
    MASTER = "master"


@dataclass(frozen=True, slots=True)
class Style:
    depth: int  # Plies, before captures are played out.
    nodes: int
    whim: int  # Each move gets a random bonus below this, in hundredths of a pawn.


STYLES = {
    Level.EASY: Style(depth=1, nodes=1000, whim=80),
    Level.NORMAL: Style(depth=2, nodes=2500, whim=80),
    Level.HARD: Style(depth=3, nodes=4000, whim=14),
    Level.MASTER: Style(depth=40, nodes=40_000, whim=4),
}

# Easy's lapses, as a percentage of its moves.
TUNNEL_VISION = 45  # It asks only whether the piece that it moves will be safe.
DAYDREAM = 15  # It expects no reply at all. Under Goofy rules that can cost it the king.


def choose_move(
    level: Level, position: Position, history: Iterable[Position], rng: Rng, budget: Budget
) -> Search[Move]:
    """The position must have a legal move."""
    board, style = position.board, STYLES[level]
    legal = [to_step(move) for move in position.legal_moves()]
    if fatal := _king_capture(board, legal):
        return to_move(fatal)
    whims = {step: rng.fork(index).pick(range(style.whim)) for index, step in enumerate(legal)}
    lapse = rng.pick(range(100)) if level is Level.EASY else 100
    safe = {step: whims[step] for step in _safe(board, legal)}
    if lapse < DAYDREAM or not safe:
        return (yield from _at_a_glance(board, whims, lambda step: 0, budget))
    if lapse < DAYDREAM + TUNNEL_VISION:
        return (yield from _at_a_glance(board, safe, lambda step: _risk(board, step), budget))
    seen, depth = [past.board for past in history], style.depth if len(safe) > 1 else 0
    return to_move((yield from best_step(board, safe, seen, depth, budget)).move)


def weigh(position: Position, history: Iterable[Position], budget: Budget) -> Search[Verdict[Move]]:
    """Master's choice and its score, with no whim. The position must have a legal move."""
    board, legal = position.board, [to_step(move) for move in position.legal_moves()]
    if fatal := _king_capture(board, legal):
        return Verdict(to_move(fatal), 2 * DECIDED)
    if not (safe := _safe(board, legal)):
        return Verdict(to_move(legal[0]), -2 * DECIDED)
    seen, depth = [past.board for past in history], STYLES[Level.MASTER].depth
    verdict = yield from best_step(board, dict.fromkeys(safe, 0), seen, depth, budget)
    return Verdict(to_move(verdict.move), verdict.score)


def best_move(
    position: Position,
    level: str = Level.MASTER,
    seconds: float = 0.5,
    history: Iterable[Position] = (),
    seed: int = 0,
) -> Move:
    """The move that a bot of this level plays, under the position's rules.

    No search runs much past `seconds`, which is Master's only limit. `history` holds the earlier
    positions, which a search avoids repeating when it is ahead, and `seed` varies the play.
    """
    deadline = time.monotonic() + seconds
    if level not in tuple(Level):
        raise ValueError(f"unknown level {level!r}; choose from {', '.join(Level)}")
    if not legal_steps(position.board):
        raise ValueError(f"there is no legal move in {position.fen()}")
    nodes = None if level == Level.MASTER else STYLES[Level(level)].nodes
    budget = Budget(nodes, lambda: time.monotonic() >= deadline)
    return finish(choose_move(Level(level), position, history, Rng(seed), budget))


def _king_capture(board: Board, legal: list[Step]) -> Step | None:
    return next((step for step in legal if board[step[1]] & KIND_BITS == KING), None)


def _safe(board: Board, legal: list[Step]) -> list[Step]:
    """Under Goofy rules a legal move can leave the king attacked."""
    return [step for step in legal if not in_check(after(board, step), board[TURN])]


def _at_a_glance(
    board: Board, whims: dict[Step, int], fear: Callable[[Step], int], budget: Budget
) -> Search[Move]:
    appeal = yield from Meter(budget, NODES_PER_SLICE).rate_each(
        greediest_first(board, whims),
        lambda step: whims[step] - evaluate(after(board, step)) - fear(step),
    )
    return to_move(max((step for step in whims if step in appeal), key=appeal.__getitem__))


def _risk(board: Board, step: Step) -> int:
    origin, target, _ = step
    attacked = is_attacked(after(board, step), target, board[TURN] ^ BLACK)
    return VALUES[board[origin] & KIND_BITS] if attacked else 0
