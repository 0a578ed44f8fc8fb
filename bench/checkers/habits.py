"""A statistic for each rival's style. They read a side's first moves, as endings look alike."""

import statistics
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise

from bonkcade.checkers import Move, Position, Side
from bonkcade.checkers.bot.bitboard import (
    Bitboards,
    after_captures,
    is_threatened,
    to_bits,
    victims,
)
from bonkcade.checkers.bot.styles import rate_traps
from bonkcade.checkers.bot.tastes import EDGES, home_row, strays
from bonkcade.checkers.kernel.layout import CENTRE_SQUARES
from bonkcade.checkers.rules.board import ranks_advanced
from bonkcade.checkers.rules.game import Game

FIRST_MOVES = 30


@dataclass(frozen=True)
class Turn:
    before: Position
    move: Move
    after: Bitboards

    @property
    def pieces(self) -> int:
        return self.after[1]


def first_turns(game: Game, side: Side) -> list[Turn]:
    position: Position = game.start
    turns = []
    for entry in game.record[: 2 * FIRST_MOVES]:
        assert isinstance(entry.action, Move)
        before, position = position, position.after(entry.action)
        if entry.side is side:
            turns.append(Turn(before, entry.action, to_bits(position)))
    return turns


def _steps(turns: list[Turn]) -> list[Turn]:
    return [turn for turn in turns if not turn.move.captures]


def _same_piece(turns: list[Turn]) -> Iterator[float]:
    for last, turn in pairwise(turns):
        square = last.move.path[-1]
        if any(not move.captures and move.path[0] == square for move in turn.before.legal_moves()):
            yield turn.move.path[0] == square


def _threats(turns: list[Turn]) -> Iterator[float]:
    return (is_threatened(turn.after) for turn in _steps(turns))


def _far_ahead(turns: list[Turn]) -> Iterator[float]:
    for turn in turns:
        pieces = turn.before.pieces(turn.before.turn).items()
        yield any(piece.king or ranks_advanced(piece.side, at) >= 5 for at, piece in pieces)


def _at_home(turns: list[Turn]) -> Iterator[float]:
    return (_share(turn, home_row(turn.before.turn is Side.RED)) for turn in turns)


def _trades(turns: list[Turn]) -> Iterator[float]:
    return (any(map(victims, after_captures(turn.after))) for turn in _steps(turns))


def _on_edges(turns: list[Turn]) -> Iterator[float]:
    return (_share(turn, EDGES) for turn in turns)


def _traps(turns: list[Turn]) -> Iterator[float]:
    for turn in _steps(turns):
        yield rate_traps(turn.before, [turn.move])[turn.move] > 0


def _in_centre(turns: list[Turn]) -> Iterator[float]:
    return (_share(turn, CENTRE_SQUARES) for turn in turns)


def _in_flock(turns: list[Turn]) -> Iterator[float]:
    return (not strays(turn.pieces) for turn in turns)


def _share(turn: Turn, squares: int) -> float:
    return (turn.pieces & squares).bit_count() / turn.pieces.bit_count()


@dataclass(frozen=True)
class Habit:
    name: str
    samples: Callable[[list[Turn]], Iterator[float]]

    def measure(self, games: Iterable[list[Turn]]) -> float:
        return statistics.fmean(sample for turns in games for sample in self.samples(turns))


HABITS = {
    "pip": Habit("Steps on with the same piece, when it can", _same_piece),
    "gus": Habit("Steps that threaten a capture", _threats),
    "dash": Habit("Turns with a king, or a man two rows from a crown", _far_ahead),
    "myrtle": Habit("Pieces on the back row", _at_home),
    "barty": Habit("Steps that offer a trade", _trades),
    "edna": Habit("Pieces on the side edges", _on_edges),
    "vix": Habit("Steps that set a trap", _traps),
    "bruno": Habit("Pieces on the eight centre squares", _in_centre),
    "baa": Habit("Moves after which every piece touches another", _in_flock),
}
