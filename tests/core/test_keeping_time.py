"""Chess's searches on crowded boards. `tests/checkers/` has checkers'."""

import gc
from functools import cache
from itertools import pairwise
from types import SimpleNamespace

import pytest

from bench.crowded import ARMIES, crowded_chess
from bonkcade import checkers, gambit
from bonkcade.core.engine.thinking import LONGEST_SLICE, SHORTEST_SLICE
from bonkcade.core.rng import Rng
from bonkcade.core.search import Budget, finish
from bonkcade.gambit.bot import levels
from tests.nodes import Nodes

QUEENS = "rqqqkqqr/qqq2qqq/8/8/8/8/QQQ2QQQ/RQQQKQQR w"
MIDDLEGAME = "r1bq1rk1/pp2bppp/2n1pn2/2pp4/2PP4/2N1PN2/PP2BPPP/R1BQ1RK1 w - - 0 8"
BOARDS = [QUEENS, *range(len(ARMIES))]


@cache
def position_of(board):
    is_seed = isinstance(board, int)
    return crowded_chess(board) if is_seed else gambit.Position.from_fen(board, "goofy")


@pytest.fixture
def nodes(monkeypatch):
    """Its clock stands in for the real one, and a node takes a second."""
    nodes = Nodes(monkeypatch)
    monkeypatch.setattr(levels, "time", SimpleNamespace(monotonic=lambda: nodes.total))
    return nodes


def between_pauses(nodes, search):
    totals = [nodes.total, *(nodes.total for _ in search), nodes.total]
    return [later - earlier for earlier, later in pairwise(totals)]


@pytest.mark.parametrize("board", BOARDS[:3])
@pytest.mark.parametrize("level", levels.LEVELS)
def test_a_bot_pauses_and_keeps_to_its_nodes(nodes, board, level):
    search = levels.choose_move(level, position_of(board), [], Rng(0), Budget(5000))
    assert max(between_pauses(nodes, search)) <= SHORTEST_SLICE
    assert nodes.total <= 5000


@pytest.mark.parametrize("board", [QUEENS, MIDDLEGAME])
def test_a_long_search_spends_its_nodes_exactly_and_its_slices_stop_growing(nodes, board):
    budget = 13 * LONGEST_SLICE + 1
    slices = between_pauses(nodes, levels.weigh(position_of(board), [], Budget(budget)))
    assert (sum(slices), max(slices)) == (budget, LONGEST_SLICE)


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("seconds", [1, 25_000])
def test_master_overruns_its_deadline_by_a_tenth_or_by_its_shortest_slice(nodes, board, seconds):
    position = position_of(board)
    assert gambit.best_move(position, "master", seconds) in position.legal_moves()
    assert nodes.total <= seconds + max(SHORTEST_SLICE, seconds // 10)


@pytest.mark.parametrize("level", levels.LEVELS)
def test_with_no_time_a_bot_searches_one_short_slice_and_still_moves(nodes, level):
    for seed, position in enumerate(map(position_of, BOARDS)):
        assert gambit.best_move(position, level, 0, seed=seed) in position.legal_moves()
    assert nodes.total <= SHORTEST_SLICE * len(BOARDS)


def test_with_no_time_master_still_sees_a_fork():
    position = gambit.Position.from_fen("q3k3/7p/8/3N4/8/8/7P/1K5R w")
    assert position.san(gambit.best_move(position, seconds=0)) == "Nc7+"


@pytest.mark.parametrize("level", ["normal", "hard", "master"])
def test_with_no_time_a_bot_takes_a_free_rook_and_not_a_guarded_one(level):
    position = position_of("8/kp6/rp6/7r/8/8/PP2Q3/1K6 w")
    assert position.san(gambit.best_move(position, level, seconds=0)).endswith("xh5")


@pytest.mark.parametrize("level", ["easy", "normal", "hard", "master"])
def test_with_no_time_a_bot_takes_the_king(level):
    position = position_of("rqqqkqqr/qqq2qqq/8/8/8/8/QQQ1QQQ1/RQQQKQQR w")
    assert str(gambit.best_move(position, level, seconds=0)) == "e2e8"


def test_with_no_time_master_sees_a_quiet_mate_among_many_captures():
    position = gambit.Position.from_fen("1q1Q4/1q1QQ1rQ/2N3nq/1QRQ1q2/2BqQQ2/qnQ1bK1N/2R5/qqqk3r w")
    assert position.san(gambit.best_move(position, seconds=0)) == "Be2#"


@pytest.mark.parametrize("board", BOARDS[1:])
def test_a_search_that_keeps_pausing_still_gets_through_a_crowded_boards_captures(nodes, board):
    finish(levels.weigh(position_of(board), [], Budget(500_000, lambda: nodes.depth >= 2)))
    assert nodes.depth >= 2


@pytest.mark.parametrize("collecting", [False, True])
def test_the_cycle_collector_waits_for_a_search_and_is_left_as_it_was(request, collecting):
    def search():
        yield
        return gc.isenabled()

    request.addfinalizer(gc.enable)
    (gc.enable if collecting else gc.disable)()
    assert (finish(search()), gc.isenabled()) == (False, collecting)


@pytest.mark.parametrize("seconds", [-1, float("nan")])
@pytest.mark.parametrize("game", [checkers, gambit])
def test_a_time_that_is_no_time_counts_as_none(game, seconds):
    start = game.Position.start()
    assert game.best_move(start, seconds=seconds) == game.best_move(start, seconds=0)
