"""Searches on crowded boards. Work is counted from outside, so a search can't under-report it."""

import gc
from functools import cache
from types import SimpleNamespace

import pytest
from bonkcade.gambit.bot.evaluate import Evaluator

from bench.crowded import ARMIES, crowded_checkers, crowded_chess
from bonkcade import checkers, gambit
from bonkcade.checkers.bot import levels as checkers_levels
from bonkcade.checkers.bot import search as hard_search
from bonkcade.checkers.bot.master import search as master_search
from bonkcade.checkers.bot.player import decide
from bonkcade.checkers.rules.game import Game
from bonkcade.checkers.tokens.token_game import TokenGame
from bonkcade.core.rng import Rng
from bonkcade.core.search import Budget, finish
from bonkcade.gambit.bot import levels as chess_levels
from bonkcade.gambit.bot.search import _Searcher

NODES_PER_CLOCK_LOOK = 16

QUEENS = "rqqqkqqr/qqq2qqq/8/8/8/8/QQQ2QQQ/RQQQKQQR w"
# These three were found by hill-climbing: for the nodes of each search's first pass, and for the
# number of capturing moves.
HARDS_WORST = "B:WK1,K7,K9-12,K14,K17,K25,K27,K28:BK2,K3,K8,K13,K15,K16,K18,K21,K22,K24,K31,K32"
MASTERS_WORST = "B:WK4,K10-14,K16,K17,K20,K24,K30,K31:BK2,K6-9,K15,K18,K19,K25,K26,K28,K29"
MOST_CAPTURES = "W:WK2,K4,K5,K7,K13,K29:BK9-11,K17-19,K25-28"

CHESS_BOARDS = [QUEENS, *range(2 * len(ARMIES))]
CHECKERS_BOARDS = [HARDS_WORST, MASTERS_WORST, MOST_CAPTURES, *range(6)]


@cache
def chess_position(board):
    is_seed = isinstance(board, int)
    return crowded_chess(board) if is_seed else gambit.Position.from_fen(board, "goofy")


def checkers_position(board):
    return crowded_checkers(board) if isinstance(board, int) else checkers.Position.from_fen(board)


class Work:
    """Counts the positions looked at, and fails as soon as a limit is passed."""

    def __init__(self):
        self.done = self.paused_at = 0
        self.most = self.most_unpaused = float("inf")

    def counting(self, function):
        def counted(*arguments):
            self.done += 1
            assert self.done <= self.most, "The search overran its budget."
            assert self.done - self.paused_at <= self.most_unpaused, "The search didn't pause."
            return function(*arguments)

        return counted

    def run(self, search, nodes, slice_nodes):
        self.most_unpaused = slice_nodes * 3 // 2 + 1  # A root isn't a node.
        self.most = nodes + self.most_unpaused
        try:
            while True:
                next(search)
                self.paused_at = self.done
        except StopIteration as done:
            return done.value


@pytest.fixture
def work(monkeypatch):
    """Its clock stands in for the real one, and a node takes a second."""
    work = Work()
    monkeypatch.setattr(Evaluator, "survey", work.counting(Evaluator.survey))
    for search in (hard_search, master_search):
        monkeypatch.setattr(search, "after_captures", work.counting(search.after_captures))
    for levels in (checkers_levels, chess_levels):
        monkeypatch.setattr(levels, "time", SimpleNamespace(monotonic=lambda: work.done))
    return work


@pytest.mark.parametrize("board", CHESS_BOARDS)
@pytest.mark.parametrize("level", ["easy", "master", "review"])
def test_a_chess_search_pauses_and_keeps_to_its_nodes(work, board, level):
    position = chess_position(board)
    if level == "review":
        move = work.run(chess_levels.weigh(position, [], Budget(600)), 600, 250).move
    else:
        level, rng = chess_levels.Level(level), Rng(CHESS_BOARDS.index(board))
        move = work.run(chess_levels.choose_move(level, position, [], rng, Budget(600)), 600, 250)
    assert move in position.legal_moves()


@pytest.mark.parametrize("board", CHESS_BOARDS[:3])
@pytest.mark.parametrize("rival", [rival.id for rival in gambit.RIVALS[:-1]])
def test_a_chess_rival_pauses_and_keeps_to_its_nodes_and_its_deadline(work, board, rival):
    position = chess_position(board)
    search = chess_levels.choose_move(rival, position, [], Rng(0), Budget(600))
    assert work.run(search, 600, 250) in position.legal_moves()
    work.most_unpaused = float("inf")
    for seconds in (0, 40):
        work.most = work.done + seconds + NODES_PER_CLOCK_LOOK + 1
        assert gambit.best_move(position, rival, seconds) in position.legal_moves()


@pytest.mark.parametrize("board", CHECKERS_BOARDS)
@pytest.mark.parametrize(("level", "slice_nodes"), [("HARD", 1000), ("MASTER", 500)])
def test_the_checkers_bot_pauses_and_keeps_to_its_nodes(
    work, monkeypatch, board, level, slice_nodes
):
    monkeypatch.setattr(checkers_levels, f"{level}_NODES", 3000)
    game = Game.begin(checkers_position(board))
    state = TokenGame(game, Rng(0), level=checkers_levels.Level[level])
    assert work.run(decide(state), 3000, slice_nodes) in game.hops()


@pytest.mark.parametrize("board", CHECKERS_BOARDS)
@pytest.mark.parametrize("extra_moves", [0, 3])
def test_the_judge_pauses_and_keeps_to_its_nodes(work, monkeypatch, board, extra_moves):
    monkeypatch.setattr(checkers_levels, "JUDGE_NODES", 2000)
    position = checkers_position(board)
    looks = 2 if extra_moves else 1  # For each node. An extra move lists both sides' moves.
    best = work.run(checkers_levels.judge([position], extra_moves), 2000 * looks, 1000 * looks)
    assert best
    assert set(best) <= set(position.legal_moves())


@pytest.mark.parametrize("seconds", [0, 40, 300])
@pytest.mark.parametrize("level", ["easy", "normal", "hard", "master"])
@pytest.mark.verdicts
def test_best_move_stops_within_a_few_nodes_of_its_deadline(work, level, seconds):
    cases = [(gambit, chess_position(board)) for board in CHESS_BOARDS[:5]]
    cases += [(checkers, checkers_position(board)) for board in CHECKERS_BOARDS[:5]]
    for seed, (game, position) in enumerate(cases):
        work.most = work.done + seconds + NODES_PER_CLOCK_LOOK + 1
        assert game.best_move(position, level, seconds, seed=seed) in position.legal_moves()


@pytest.mark.parametrize("level", ["normal", "hard", "master"])
def test_a_checkers_bot_lists_the_legal_moves_only_once(work, monkeypatch, level):
    position, listings = checkers_position(MOST_CAPTURES), Work()
    counted = listings.counting(checkers.Position.legal_moves)
    monkeypatch.setattr(checkers.Position, "legal_moves", counted)
    checkers.best_move(position, level, seconds=0)
    assert listings.done == 1


@pytest.mark.parametrize("level", ["normal", "hard", "master"])
def test_with_no_time_a_chess_bot_takes_a_free_rook_and_not_a_guarded_one(work, level):
    position = chess_position("kr6/pr6/8/7r/8/8/PP1QQ1QQ/K2QQQ2 w")
    work.most = 2 * NODES_PER_CLOCK_LOOK
    move = gambit.best_move(position, level, seconds=0)
    assert position.san(move).endswith("xh5")


@pytest.mark.parametrize("level", ["easy", "normal", "hard", "master"])
def test_with_no_time_a_chess_bot_takes_the_king(level):
    position = chess_position("rqqqkqqr/qqq2qqq/8/8/8/8/QQQ1QQQ1/RQQQKQQR w")
    assert str(gambit.best_move(position, level, seconds=0)) == "e2e8"


def test_a_quiet_mate_is_seen_before_any_capture_is_searched(work):
    position = gambit.Position.from_fen("1q1Q4/1q1QQ1rQ/2N3nq/1QRQ1q2/2BqQQ2/qnQ1bK1N/2R5/qqqk3r w")
    glances = len(position.legal_moves())
    work.most = glances + NODES_PER_CLOCK_LOOK + 1
    assert position.san(gambit.best_move(position, seconds=glances)) == "Be2#"


@pytest.mark.parametrize("board", CHESS_BOARDS[:7])
def test_masters_nodes_take_it_past_the_first_ply_of_a_crowded_board(work, monkeypatch, board):
    position, searched, negamax = chess_position(board), set(), _Searcher._negamax

    def noting(searcher, child, *rest):
        searched.add(child)
        return negamax(searcher, child, *rest)

    monkeypatch.setattr(_Searcher, "_negamax", noting)
    work.run(chess_levels.weigh(position, [], Budget(4000)), 4000, 250)
    replies = {position.play(move).board for move in position.legal_moves()}
    assert searched - replies


@pytest.mark.parametrize("level", ["hard", "master"])
def test_with_no_time_a_checkers_bot_takes_the_last_pieces(work, level):
    position = checkers_position("B:WK6-8,K14-16,K23,K24:BK1,K3,K5,K10,K18,K19,K31")
    work.most = NODES_PER_CLOCK_LOOK
    move = checkers.best_move(position, level, seconds=0)
    assert not position.play(move).pieces(checkers.Side.BLACK)


@pytest.mark.parametrize("level", ["hard", "master"])
def test_a_first_pass_that_is_cut_off_keeps_the_win_that_it_has_found(work, level):
    """The whole pass takes over 17,000 nodes, and these are the moves that it finds to win."""
    position = checkers_position("B:WK9-12,K17-20,K25-27:BK1-4,K13-16,K29-32")
    work.most = 12_000 + NODES_PER_CLOCK_LOOK
    move = checkers.best_move(position, level, seconds=12_000)
    assert str(move) in ("13x22", "14x7", "15x8", "16x7", "31x22")


@pytest.mark.verdicts
def test_extra_moves_that_outrun_the_judges_first_pass_cost_no_move_its_reward():
    start = checkers.Position.start()
    best = finish(hard_search.best_moves([start], start.legal_moves(), Budget(200), extra_moves=3))
    assert best == start.legal_moves()


@pytest.mark.parametrize("collecting", [False, True])
def test_the_cycle_collector_waits_for_a_search_and_is_left_as_it_was(request, collecting):
    def search():
        yield
        return gc.isenabled()

    request.addfinalizer(gc.enable)
    (gc.enable if collecting else gc.disable)()
    assert (finish(search()), gc.isenabled()) == (False, collecting)
