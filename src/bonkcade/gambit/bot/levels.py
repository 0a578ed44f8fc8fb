"""How each level and each rival picks its move."""

import time
from collections.abc import Iterable
from enum import StrEnum
from functools import partial

from bonkcade.core import loader
from bonkcade.core.kernel.limits import DEEPEST
from bonkcade.core.rng import Rng
from bonkcade.core.search import Budget, Search, Verdict, finish, win_in
from bonkcade.gambit.bot.finishing import is_won_ending
from bonkcade.gambit.bot.glance import (
    at_a_glance,
    fear_for_the_mover,
    fear_of_noticed_captures,
    no_fear,
)
from bonkcade.gambit.bot.repertoires import known_steps
from bonkcade.gambit.bot.rivals import RIVALS
from bonkcade.gambit.bot.search import NETWORK, Searcher
from bonkcade.gambit.bot.sight import Sight
from bonkcade.gambit.bot.style import Style
from bonkcade.gambit.rules.board import (
    KIND_BITS,
    KING,
    TURN,
    Board,
    Move,
    Step,
    after,
    to_move,
    to_step,
)
from bonkcade.gambit.rules.moves import in_check
from bonkcade.gambit.rules.position import Position
from bonkcade.gambit.rules.variants import legal_steps


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"
    MASTER = "master"


STYLES: dict[str, Style] = {
    Level.EASY: Style(depth=1, nodes=1000, whim=80),
    Level.NORMAL: Style(depth=2, nodes=4000, whim=80, finishes=True),
    Level.HARD: Style(depth=3, nodes=4000, whim=14, finishes=True),
} | {rival.id: rival.style for rival in RIVALS}

# Weakest first, by `bench.gambit.rivals`.
LEVELS: tuple[str, ...] = (
    "crumb",
    "gobbles",
    "duchess",
    "wobbles",
    "easy",
    "swapsy",
    "neigh",
    "normal",
    "hard",
    "lou",
    "flambe",
    "granny",
    "master",
)

# Easy's lapses, as a percentage of its moves.
TUNNEL_VISION = 45  # It asks only whether the piece that it moves will be safe.
DAYDREAM = 15  # It expects no reply at all. Under Goofy rules that can cost it the king.

_OPENING, _SIGHT = -1, -2  # Forks of a move's luck. The whims take those from 0 up.


def page_nodes(level: str) -> int:
    return STYLES[level].nodes


def choose_move(
    level: str, position: Position, history: Iterable[Position], rng: Rng, budget: Budget
) -> Search[Move]:
    """`level` is one of `LEVELS`. The position must have a legal move."""
    board, style = position.board, STYLES[level]
    legal = [to_step(move) for move in position.legal_moves()]
    if fatal := _king_capture(board, legal):
        return to_move(fatal)
    if style.repertoire and (known := known_steps(style.repertoire, board)):
        return to_move(rng.fork(_OPENING).fork(position.number).pick(known))
    whims = {step: rng.fork(index).pick(range(style.whim)) for index, step in enumerate(legal)}
    lapse = rng.pick(range(100)) if level == Level.EASY else 100
    safe = {step: whims[step] for step in _safe(board, legal)}
    if lapse < DAYDREAM or not safe:
        return to_move((yield from at_a_glance(board, whims, no_fear, budget)))
    if lapse < DAYDREAM + TUNNEL_VISION:
        return to_move((yield from at_a_glance(board, safe, fear_for_the_mover, budget)))
    sight = Sight(style, rng.fork(_SIGHT).fork(position.number))
    finishing = style.finishes and is_won_ending(board)
    if not finishing and (not style.depth or sight.misses_check(board)):
        biases = _in_character(style, sight, board, whims, budget)
        fear = partial(fear_of_noticed_captures, style, sight)
        return to_move((yield from at_a_glance(board, biases, fear, budget)))
    network = style.network and (yield from loader.arrives(NETWORK))
    if finishing:
        searcher, biases, depth = Searcher(network), dict.fromkeys(safe, 0), DEEPEST
    else:
        biases = _in_character(style, sight, board, safe, budget)
        searcher, depth = Searcher(network, sight.overlooked()), style.depth
    seen, depth = [past.board for past in history], depth * (len(safe) > 1)
    search = searcher.best_step(board, biases, budget, seen, position.quiet_plies, depth)
    return to_move((yield from search).move)


def weigh(
    position: Position,
    history: Iterable[Position],
    budget: Budget,
    moves: Iterable[Move] | None = None,
    searcher: Searcher | None = None,
) -> Search[Verdict[Move]]:
    """Master's choice among `moves`, or all of them, with its score and line. There must be one."""
    board = position.board
    legal = [to_step(move) for move in (position.legal_moves() if moves is None else moves)]
    if fatal := _king_capture(board, legal):
        verdict = Verdict(fatal, win_in(0), (fatal,))
    elif not (safe := _safe(board, legal)):
        verdict = Verdict(legal[0], -win_in(0), (legal[0],))
    else:
        searcher = searcher or Searcher((yield from loader.arrives(NETWORK)))
        seen, biases = [past.board for past in history], dict.fromkeys(safe, 0)
        verdict = yield from searcher.best_step(board, biases, budget, seen, position.quiet_plies)
    return Verdict(to_move(verdict.move), verdict.score, tuple(map(to_move, verdict.line)))


def best_move(
    position: Position,
    level: str = Level.MASTER,
    seconds: float = 0.5,
    history: Iterable[Position] = (),
    seed: int = 0,
) -> Move:
    """The move that a level or a rival plays, under the position's rules.

    No search runs much past `seconds`, which is Master's only limit. `history` holds the earlier
    positions, which a search avoids repeating when it is ahead, and `seed` varies the play.
    """
    deadline = time.monotonic() + seconds
    if level not in LEVELS:
        raise ValueError(f"unknown level {level!r}; choose from {', '.join(LEVELS)}")
    if not legal_steps(position.board):
        raise ValueError(f"there is no legal move in {position.fen()}")
    nodes = None if level == Level.MASTER else page_nodes(level)
    budget = Budget(nodes, lambda: time.monotonic() >= deadline)
    return finish(choose_move(level, position, history, Rng(seed), budget))


def _king_capture(board: Board, legal: list[Step]) -> Step | None:
    return next((step for step in legal if board[step[1]] & KIND_BITS == KING), None)


def _safe(board: Board, legal: list[Step]) -> list[Step]:
    """Under Goofy rules a legal move can leave the king attacked."""
    return [step for step in legal if not in_check(after(board, step), board[TURN])]


def _in_character(
    style: Style, sight: Sight, board: Board, whims: dict[Step, int], budget: Budget
) -> dict[Step, int]:
    """The steps that it notices, each with its bias. It never overlooks one that it likes."""
    obvious, biases = in_check(board, board[TURN]), {}
    for step, whim in whims.items():
        liking = 0 if budget.out_of_time() else style.liking(board, step)
        if obvious or liking > 0 or not board[step[1]] or sight.notices(board, step):
            biases[step] = whim + liking
    return biases or whims
