"""The compiled search's moves are the rules' own."""

import pytest

from bonkcade.checkers import Position
from bonkcade.checkers.bot.search import Searcher, count_lines
from bonkcade.checkers.kernel.layout import code_of, path_of
from bonkcade.core.search import Budget, finish
from tests.checkers.test_moves import KNOWN, count_leaves, random_positions

FROM_THE_START = [7, 49, 302, 1469, 7361, 36768, 179740, 845931, 3963680]


def test_the_start_position_has_the_published_counts():
    assert [count_lines(Position.start(), depth) for depth in range(1, 10)] == FROM_THE_START


def test_the_counts_equal_the_known_ones():
    for known in KNOWN:
        position = Position.from_fen(known["fen"])
        assert [count_lines(position, depth) for depth in range(1, 6)] == known["perft"], position


@pytest.mark.parametrize("seed", range(10))
def test_the_counts_equal_the_rules_through_a_random_game(seed):
    for position in random_positions(seed):
        assert [count_lines(position, depth) for depth in (1, 2)] == count_leaves(position, 2)


def test_a_move_comes_back_from_its_code():
    for known in KNOWN:
        for move in Position.from_fen(known["fen"]).legal_moves():
            assert path_of(code_of(move.path)) == move.path


@pytest.mark.parametrize("seed", range(3))
def test_every_line_is_legal(seed):
    searcher = Searcher()
    for position in filter(Position.legal_moves, random_positions(seed)):
        moves = dict.fromkeys(position.legal_moves(), 0)
        for move in finish(searcher.weigh([position], moves, Budget(2000))).line:
            assert move in position.legal_moves()
            position = position.after(move)
