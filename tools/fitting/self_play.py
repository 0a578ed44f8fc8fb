"""Quick games from random openings. Each gives its quiet positions, their scores and its result."""

import random
from collections import Counter
from typing import Any, NamedTuple

from bonkcade import checkers, gambit
from bonkcade.checkers.bot.bitboard import Bits, after_captures, after_steps, to_bits
from bonkcade.checkers.bot.master.endings import corrected, result_of
from bonkcade.checkers.bot.master.search import Searcher, fitted, is_threatened
from bonkcade.core.search import DECIDED, Budget, finish
from bonkcade.gambit.bot.search import best_step
from bonkcade.gambit.rules.board import TURN, after
from bonkcade.gambit.rules.moves import in_check
from bonkcade.gambit.rules.variants import legal_steps

CHESS_NODES = 400
CHECKERS_NODES = 2000
_HOPELESS = {"chess": 900, "checkers": 400}
_LEVEL = 40


class Sample(NamedTuple):
    position: Any  # As JSON.
    score: int  # The search's, for the mover.
    result: float  # For the mover, from 0 to 1.


def _samples(line: list[tuple[Any, int, bool]], verdict: int) -> list[Sample]:
    """`line` holds a position, its score and whether it is quiet, for each ply in turn.

    `verdict` is above 0 if the last of them was the winner's move, and below if the loser's.
    """
    last = 0.5 + 0.5 * ((verdict > 0) - (verdict < 0))
    return [
        Sample(position, score, 1 - last if plies_left % 2 else last)
        for plies_left, (position, score, quiet) in enumerate(reversed(line))
        if quiet and abs(score) < DECIDED
    ]


def chess_game(seed: int) -> list[Sample]:
    dice, board = random.Random(seed), gambit.Position.start().board
    for _ in range(dice.randrange(4, 10)):
        board = after(board, dice.choice(legal_steps(board))) if legal_steps(board) else board
    seen, level = Counter([board]), 0
    line: list[tuple[Any, int, bool]] = []
    while (legal := legal_steps(board)) and seen[board] < 2 and len(line) < 220 and level < 40:
        verdict = finish(best_step(board, dict.fromkeys(legal, 0), seen, 20, Budget(CHESS_NODES)))
        _, target, promotion = verdict.move
        quiet = not (board[target] or promotion or in_check(board, board[TURN]))
        line.append((board.hex(), verdict.score, quiet))
        if abs(verdict.score) > _HOPELESS["chess"]:
            return _samples(line, verdict.score)
        level = level + 1 if abs(verdict.score) < _LEVEL and len(line) > 50 else 0
        board = after(board, verdict.move)
        seen[board] += 1
    return _samples(line, not legal and in_check(board, board[TURN]))


def _is_quiet(bits: Bits) -> bool:
    """A solved ending needs no weights."""
    return not (after_captures(bits) or is_threatened(bits)) and result_of(bits) is None


def _with_endings(bits: Bits) -> int:
    return corrected(bits, fitted().evaluate(bits))


def checkers_game(seed: int) -> list[Sample]:
    """A game that stalls goes to the side with more pieces, which a deeper search would win."""
    dice, bits = random.Random(seed), to_bits(checkers.Position.start())
    for _ in range(dice.randrange(3, 9)):
        bits = dice.choice(after_captures(bits) or after_steps(bits))
    seen, line, stalled = {bits}, [], 0
    while (replies := after_captures(bits) or after_steps(bits)) and stalled < 16:
        if len(replies) == 1:
            line.append((bits, 0, False))
            reply = replies[0]
        else:
            searcher = Searcher(set(seen), Budget(CHECKERS_NODES), None, _with_endings)
            verdict = finish(searcher.deepen(dict.fromkeys(replies, 0)))
            line.append((bits, verdict.score, _is_quiet(bits)))
            if abs(verdict.score) > _HOPELESS["checkers"]:
                return _samples(line, verdict.score)
            reply = verdict.move
        same_men = (bits[0] | bits[1]) & ~bits[2] == (reply[0] | reply[1]) & ~reply[2]
        stalled = stalled + 1 if same_men and reply[0] == bits[1] else 0
        seen.add(bits := reply)
    return _samples(line, bits[1].bit_count() - bits[0].bit_count() if replies else 1)
