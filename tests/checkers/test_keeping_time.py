"""Searches on crowded boards, by a clock on which each of the kernel's nodes takes a second."""

from types import SimpleNamespace

import pytest

from bench.crowded import crowded_checkers
from bonkcade.checkers import Position, Side, best_move
from bonkcade.checkers.bot import levels
from bonkcade.checkers.bot.judge import best_moves
from bonkcade.checkers.bot.search import Searcher
from bonkcade.checkers.bot.styles import TRAP_NODES
from bonkcade.checkers.tokens.tuning import HARD_NODES
from bonkcade.core.engine.engine import Engine
from bonkcade.core.engine.thinking import LONGEST_SLICE, SHORTEST_SLICE
from bonkcade.core.kernel.limits import DEPTH_DONE, NODES
from bonkcade.core.rng import Rng
from bonkcade.core.search import Budget, finish

# These were found by hill-climbing: for the nodes of a first pass, and for the number of captures.
LONG_EXCHANGES = (
    "B:WK9-12,K17-20,K25-27:BK1-4,K13-16,K29-32",
    "B:WK1,K7,K9-12,K14,K17,K25,K27,K28:BK2,K3,K8,K13,K15,K16,K18,K21,K22,K24,K31,K32",
    "B:WK4,K10-14,K16,K17,K20,K24,K30,K31:BK2,K6-9,K15,K18,K19,K25,K26,K28,K29",
)
MOST_CAPTURES = Position.from_fen("W:WK2,K4,K5,K7,K13,K29:BK9-11,K17-19,K25-28")
BOARDS = [*map(Position.from_fen, LONG_EXCHANGES), MOST_CAPTURES, *map(crowded_checkers, range(2))]


@pytest.fixture
def clock(monkeypatch):
    clock, make = SimpleNamespace(nodes=0), Engine.__init__
    clock.monotonic = lambda: clock.nodes

    def counting(engine, *parts):
        make(engine, *parts)
        call, read = engine.call, engine.read_numbers

        def counted(function, *arguments):
            if function not in ("think", "score_move", "percent_trapped"):
                return call(function, *arguments)
            before = read("RESULT", NODES + 1)[NODES]
            result = call(function, *arguments)
            clock.nodes += read("RESULT", NODES + 1)[NODES] - before
            return result

        engine.call = counted

    monkeypatch.setattr(Engine, "__init__", counting)
    monkeypatch.setattr(levels, "time", clock)
    return clock


def longest_slice(clock, search):
    stamps = [clock.nodes, *(clock.nodes for _ in search), clock.nodes]
    return max(stamps[at + 1] - stamps[at] for at in range(len(stamps) - 1))


@pytest.mark.parametrize("level", ["gus", "barty", "vix", "baa", "master"])
def test_a_bot_pauses_between_slices(clock, level):
    for board in BOARDS:
        search = levels.choose_move(level, [board], board.legal_moves(), Rng(0))
        assert 0 < longest_slice(clock, search) <= LONGEST_SLICE + TRAP_NODES * (level == "vix")


@pytest.mark.parametrize("extra_moves", [0, 3])
def test_the_judge_keeps_to_its_nodes(clock, extra_moves):
    for board in BOARDS:
        began = clock.nodes
        best = finish(best_moves([board], board.legal_moves(), Budget(2000), extra_moves))
        assert 0 < clock.nodes - began <= 2000
        assert best
        assert set(best) <= set(board.legal_moves())


@pytest.mark.parametrize(
    ("level", "seconds", "most"),
    [
        ("hard", 0, 0),
        ("hard", 10**6, HARD_NODES),
        ("master", 0, SHORTEST_SLICE),
        ("master", 5000, 5000 + SHORTEST_SLICE),
    ],
)
def test_best_move_stops_soon_after_its_deadline(clock, level, seconds, most):
    for board in BOARDS:
        began = clock.nodes
        assert best_move(board, level, seconds) in board.legal_moves()
        assert clock.nodes - began <= most


@pytest.mark.parametrize("board", BOARDS)
def test_short_slices_get_past_the_first_pass(board):
    searcher = Searcher()
    finish(searcher.weigh([board], dict.fromkeys(board.legal_moves(), 0), Budget(100_000)))
    assert searcher.engine.read_numbers("RESULT", DEPTH_DONE + 1)[DEPTH_DONE] > 1


@pytest.mark.parametrize("level", ["hard", "master"])
def test_with_no_time_a_bot_takes_the_last_pieces(level):
    position = Position.from_fen("B:WK6-8,K14-16,K23,K24:BK1,K3,K5,K10,K18,K19,K31")
    assert not position.play(best_move(position, level, seconds=0)).pieces(Side.BLACK)


def test_extra_moves_that_outrun_the_judges_first_pass_cost_no_move_its_reward():
    start = Position.start()
    best = finish(best_moves([start], start.legal_moves(), Budget(200), extra_moves=3))
    assert best == start.legal_moves()
