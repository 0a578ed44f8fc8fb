"""Finds a position's answers. A puzzle wins a piece, or else the game in so many moves."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from bonkcade.checkers import Move, Position
from bonkcade.checkers.bot.search import Searcher
from bonkcade.core.search import Budget, Verdict, finish, win_in

Moves: TypeAlias = tuple[Move, ...]

MOST_PLIES = 9


@dataclass(frozen=True)
class Standard:
    """An evaluation, and what its scores mean."""

    expert: bool
    level: int  # No move that scores less is an answer. In a mined puzzle, every wrong one does.
    sure: int  # Any move that scores this much is an answer.
    clear: int  # What a mined puzzle's solution must score.


PLAIN = Standard(expert=False, level=45, sure=90, clear=90)
EXPERT = Standard(expert=True, level=60, sure=100, clear=120)
CLOSE = 20  # A move that scores this near a solution is an answer too.


def lead(position: Position) -> int:
    """The mover's, in pieces."""
    return len(position.pieces(position.turn)) - len(position.pieces(position.turn.other))


def positions(start: Position, line: Sequence[Move]) -> list[Position]:
    """Before each move, and after the last."""
    passed = [start]
    for move in line:
        passed.append(passed[-1].after(move))
    return passed


class Solver:
    """Each of its searches gains from the earlier ones, so make one for each puzzle or game."""

    def __init__(self, nodes: int, standard: Standard = EXPERT) -> None:
        self._nodes, self._standard, self._searcher = nodes, standard, Searcher(standard.expert)

    def best(self, position: Position, biases: Mapping[Move, int]) -> Verdict[Move]:
        return finish(self._searcher.weigh([position], biases, Budget(self._nodes)))

    def best_of(self, position: Position, moves: Sequence[Move]) -> Verdict[Move]:
        return self.best(position, dict.fromkeys(moves, 0))

    def only_line(self, start: Position) -> Moves | None:
        """None unless one move wins at each turn, and no other comes near."""
        line, position = list[Move](), start
        while len(line) < MOST_PLIES and (move := self._only_move(position)):
            line.append(move)
            position = position.after(move)
            if _has_won(start, position):
                return tuple(line)
            line.append(self._reply(position))
            position = position.after(line[-1])
        return None

    def answers(self, start: Position, known: Moves, played: Moves = ()) -> list[Moves]:
        """Every line that wins as surely as the best. `known` comes first, as far as it is right.

        A line runs until a piece is won. If that is too far off, it ends at the winning move.
        """
        position, shown, slow = positions(start, played)[-1], list[Moves](), list[Moves]()
        wanted = known[len(played) :] if known[: len(played)] == played else ()
        for line in self._winning_lines(position, wanted):
            begun = (*played, line[0])
            if _has_won(start, position.after(line[0])):
                shown.append(begun)
            elif _wins_in_time(start, (*played, *line), MOST_PLIES):
                shown += self.answers(start, known, (*begun, line[1]))
            else:
                slow.append(begun)
        return shown + slow or ([played[:-1]] if played else [])

    def _winning_lines(self, position: Position, wanted: Moves) -> Iterator[Moves]:
        moves, least, level = position.legal_moves(), self._standard.sure, self._standard.level
        if wanted and (score := self.best_of(position, wanted[:1]).score) > level:
            least = max(level, min(score - CLOSE, least))
            moves.remove(wanted[0])
            yield wanted
        while moves and (best := self.best_of(position, moves)).score >= least:
            moves.remove(best.move)
            yield best.line

    def _only_move(self, position: Position) -> Move | None:
        moves = position.legal_moves()
        if len(moves) < 2:
            return next(iter(moves), None)
        if (best := self.best_of(position, moves)).score < self._standard.clear:
            return None
        moves.remove(best.move)
        return best.move if self.best_of(position, moves).score <= self._standard.level else None

    def _reply(self, position: Position) -> Move:
        moves = position.legal_moves()
        return self.best_of(position, moves).move if len(moves) > 1 else moves[0]


def quickest_wins(position: Position, known: Moves) -> list[Moves]:
    """Every way to win the game in as few plies as `known` or fewer, by an exhaustive search."""
    moves, lines = position.legal_moves(), list[Moves]()
    while moves and (best := _exactly(position, moves, len(known))).score >= win_in(len(known)):
        moves.remove(best.move)
        lines += _wins_after(position, best.move, known)
    return sorted(lines, key=lambda line: line != known)


def _wins_after(position: Position, move: Move, known: Moves) -> list[Moves]:
    after = position.after(move)
    if not (replies := after.legal_moves()):
        return [(move,)]
    reply = known[1] if move == known[0] else _exactly(after, replies, len(known)).move
    return [(move, reply, *rest) for rest in quickest_wins(after.after(reply), known[2:])]


def _exactly(position: Position, moves: Sequence[Move], plies: int) -> Verdict[Move]:
    searcher = Searcher(expert=False, selective=False)
    return finish(searcher.weigh([position], dict.fromkeys(moves, 0), Budget(), plies))


def _has_won(start: Position, position: Position) -> bool:
    """After the solver's move: the game, or a piece that can't be taken back at once."""
    replies = position.legal_moves()
    return not replies or (not replies[0].captures and -lead(position) > lead(start))


def _wins_in_time(start: Position, line: Moves, plies: int) -> bool:
    return any(_has_won(start, each) for each in positions(start, line[:plies])[1::2])
