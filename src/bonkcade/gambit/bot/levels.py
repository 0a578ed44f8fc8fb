"""How each level and each rival picks its move."""

import time
from collections.abc import Iterable
from dataclasses import replace
from enum import StrEnum
from functools import partial

from bonkcade.core import loader
from bonkcade.core.engine.relay import Relay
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
from bonkcade.gambit.bot.sight import NOTHING_OVERLOOKED, Sight
from bonkcade.gambit.bot.style import Style
from bonkcade.gambit.bot.threats import KING_WORTH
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
from bonkcade.gambit.rules.variants import can_move, legal_steps, variant_of


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"
    MASTER = "master"


STYLES: dict[str, Style] = {
    Level.EASY: Style(depth=1, nodes=1000, whim=50, daydreams=15, tunnel_vision=45),
    Level.NORMAL: Style(depth=2, nodes=4000, whim=80, finishes=True),
    Level.HARD: Style(depth=3, nodes=4000, whim=14, finishes=True),
} | {rival.id: rival.style for rival in RIVALS}

# Weakest first, by `bench.gambit.rivals`.
LEVELS: tuple[str, ...] = (
    "crumb",
    "gobbles",
    "duchess",
    "easy",
    "wobbles",
    "swapsy",
    "neigh",
    "normal",
    "lou",
    "hard",
    "flambe",
    "granny",
    "master",
)

_RELAY = Relay[Searcher]()
_OPENING, _LAPSE, _SIGHT = -1, -2, -3  # Forks of a move's luck. The whims take those from 0 up.


def page_nodes(level: str) -> int:
    return STYLES[level].nodes


def choose_move(
    level: str, position: Position, history: Iterable[Position], rng: Rng, budget: Budget
) -> Search[Move]:
    """`level` is one of `LEVELS`. The position must have a legal move."""
    board, style, luck = position.board, STYLES[level], rng.fork(position.number)
    legal = legal_steps(board)
    if fatal := _king_capture(board, legal):
        return to_move(fatal)
    if style.repertoire and (known := known_steps(style.repertoire, board)):
        return to_move(luck.fork(_OPENING).pick(known))
    whims = {step: luck.fork(index).pick(range(style.whim)) for index, step in enumerate(legal)}
    safe = {step: whims[step] for step in _safe(board, legal)}
    lapse, sight = luck.fork(_LAPSE).pick(range(100)), Sight(style, luck.fork(_SIGHT))
    if lapse < style.daydreams or not safe:
        choice = at_a_glance(board, whims, no_fear, budget)
    elif lapse < style.daydreams + style.tunnel_vision:
        choice = at_a_glance(board, safe, fear_for_the_mover, budget)
    elif style.finishes and is_won_ending(board):
        at_its_best = replace(style, depth=DEEPEST)
        choice = _search(at_its_best, position, history, dict.fromkeys(safe, 0), budget)
    elif not style.depth or sight.misses_check(board):
        biases = _in_character(style, sight, board, whims, budget)
        choice = at_a_glance(board, biases, partial(fear_of_noticed_captures, sight), budget)
    else:
        biases = _in_character(style, sight, board, safe, budget)
        choice = _search(style, position, history, biases, budget, sight.overlooked())
    return to_move((yield from choice))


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
    deadline = time.monotonic() + max(0, seconds)  # Which makes 0 of a NaN.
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
    if variant_of(board).check_binds:
        return legal
    return [step for step in legal if not in_check(after(board, step), board[TURN])]


def _in_character(
    style: Style, sight: Sight, board: Board, whims: dict[Step, int], budget: Budget
) -> dict[Step, int]:
    """The steps that it notices, each with its bias. It never overlooks one that it likes."""
    obvious, biases = in_check(board, board[TURN]), {}
    for step, whim in whims.items():
        hurried = budget.out_of_time()
        liking = 0 if hurried else style.liking(board, step)
        if not (style.depth or hurried) and _mates(board, step):
            liking += KING_WORTH * (liking > 0 or sight.notices(board, step))
        if obvious or liking > 0 or not board[step[1]] or sight.notices(board, step):
            biases[step] = whim + liking
    return biases or whims


def _mates(board: Board, step: Step) -> bool:
    child = after(board, step)
    return variant_of(child).is_check(child) and not can_move(child)


def _search(
    style: Style,
    position: Position,
    history: Iterable[Position],
    biases: dict[Step, int],
    budget: Budget,
    overlooked: bytes = NOTHING_OVERLOOKED,
) -> Search[Step]:
    if len(biases) == 1:
        return next(iter(biases))
    board, seen = position.board, [past.board for past in history]
    network = style.network and (yield from loader.arrives(NETWORK))
    is_unlimited = network and budget.nodes is None and overlooked == NOTHING_OVERLOOKED
    searcher = (_RELAY.take(seen) if is_unlimited else None) or Searcher(network, overlooked)
    search = searcher.best_step(board, biases, budget, seen, position.quiet_plies, style.depth)
    verdict = yield from search
    if is_unlimited:
        _RELAY.leave(board, searcher)
    return verdict.move
