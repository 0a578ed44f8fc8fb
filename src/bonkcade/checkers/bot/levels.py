"""How each level picks its move."""

import time
from collections.abc import Iterable, Sequence

from bonkcade.checkers.bot.search import best_moves
from bonkcade.checkers.match.tuning import HARD_NODES, JUDGE_NODES, Level
from bonkcade.checkers.rules.position import Move, Position
from bonkcade.core.rng import Rng
from bonkcade.core.search import Budget, Search, finish

MASTER = "master"


def choose_move(
    level: Level, history: Sequence[Position], moves: Sequence[Move], rng: Rng
) -> Search[Move]:
    """One of `moves`, for the last position of `history`."""
    if level is Level.HARD:
        moves = yield from best_moves(history, moves, Budget(HARD_NODES))
    elif level is Level.NORMAL:
        appeal = {move: _appeal(history[-1], move) for move in moves}
        moves = [move for move in moves if appeal[move] == max(appeal.values())]
    return rng.pick(moves)


def judge(history: Sequence[Position], extra_moves: int = 0) -> Search[list[Move]]:
    """The moves that count as best: the same on every device."""
    return best_moves(history, history[-1].legal_moves(), Budget(JUDGE_NODES), extra_moves)


def best_move(
    position: Position,
    level: str = MASTER,
    seconds: float = 0.5,
    history: Iterable[Position] = (),
    seed: int = 0,
) -> Move:
    """The move that a bot of this level plays.

    `easy`, `normal` and `hard` are the game's bots. `master` is Hard's search with no node
    budget. No search runs much past `seconds`. `history` holds the earlier positions, which
    a search avoids repeating when it is ahead, and `seed` chooses among equal moves.
    """
    if level not in (*Level, MASTER):
        raise ValueError(f"unknown level {level!r}; choose from {', '.join([*Level, MASTER])}")
    moves, line, rng = position.legal_moves(), [*history, position], Rng(seed)
    if not moves:
        raise ValueError(f"there is no legal move in {position.fen()}")
    if level in (Level.EASY, Level.NORMAL):
        return finish(choose_move(Level(level), line, moves, rng))
    deadline = time.monotonic() + seconds
    budget = Budget(None if level == MASTER else HARD_NODES, lambda: time.monotonic() >= deadline)
    return rng.pick(finish(best_moves(line, moves, budget)))


def _appeal(position: Position, move: Move) -> tuple[bool, bool, int]:
    """Normal's taste, most important first: crown, land safely, come out ahead on captures."""
    piece, landing = position.piece_at(move.path[0]), move.path[-1]
    replies = [reply.captures for reply in position.play(move).legal_moves()]
    return (
        bool(piece and piece.is_crowned_on(landing)),
        not any(landing in captures for captures in replies),
        len(move.captures) - max(map(len, replies), default=0),
    )
