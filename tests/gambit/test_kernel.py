"""The compiled search, against the rules and against its own source."""

import json
import random
from array import array
from pathlib import Path

import chess
import pytest

from bonkcade.core import loader
from bonkcade.core.kernel import layer
from bonkcade.core.search import DECIDED, Budget, finish, win_in
from bonkcade.gambit import Position
from bonkcade.gambit.bot.levels import weigh
from bonkcade.gambit.bot.search import NETWORK, WEIGHTS, Searcher, count_lines, evaluate
from bonkcade.gambit.kernel import exchange, exports, network
from bonkcade.gambit.kernel.layout import move_code
from bonkcade.gambit.rules.board import KIND_BITS, PAWN, TURN, after, to_step
from bonkcade.gambit.rules.moves import in_check
from bonkcade.gambit.rules.variants import Rules, legal_steps
from tests.interpreted import Interpreted

COUNTS = json.loads((Path(__file__).parents[1] / "samples/chess-move-counts.json").read_bytes())
BUSY = "r3k2r/pP1p1ppp/5b2/2pP4/4P1q1/2N2N2/PpP2PPP/R3K2R w KQkq c6"
FENS = [
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq",
    "r1bq1rk1/pp2bppp/2n1pn2/2pp4/2PP4/2N1PN2/PP2BPPP/R1BQ1RK1 b",
    "k7/ppp5/8/8/8/QQQQQQQQ/Q7/RRBBNNK1 w",
]


def safe_steps(board):
    return [step for step in legal_steps(board) if not in_check(after(board, step), board[TURN])]


def random_game(rules, seed, fen=BUSY):
    dice, board = random.Random(seed), Position.from_fen(fen, rules).board
    for _ in range(60):
        if not (steps := safe_steps(board)):
            return
        yield board, steps
        board = after(board, dice.choice(steps))


def verdict(fen, rules="classic", nodes=30_000, searcher=None):
    return finish(weigh(Position.from_fen(fen, rules), [], Budget(nodes), None, searcher))


def score(fen, rules="classic"):
    return evaluate(Position.from_fen(fen, rules).board, network=True)


def test_its_move_counts_are_the_published_ones():
    for case in COUNTS:
        board = Position.from_fen(case["fen"]).board
        published = [count for count in case["perft"] if count < 300_000]
        assert [count_lines(board, at + 1) for at in range(len(published))] == published, case


@pytest.mark.parametrize("rules", Rules)
@pytest.mark.parametrize("seed", range(4))
def test_its_move_counts_are_the_rules_own_in_random_games(rules, seed):
    for board, steps in random_game(rules, seed):
        assert count_lines(board, 1) == len(steps)
        assert count_lines(board, 2) == sum(len(safe_steps(after(board, at))) for at in steps)


@pytest.mark.parametrize(
    ("fen", "rules"),
    [(FENS[0], "classic"), (BUSY, "goofy"), ("8/5k2/8/8/2B5/8/1P2K3/8 b", "classic")],
)
def test_the_source_searches_just_as_what_it_is_compiled_to(fen, rules):
    source = Searcher(kernel=Interpreted(exports, NETWORK=NETWORK, WEIGHTS=WEIGHTS))
    assert verdict(fen, rules, 2300, source) == verdict(fen, rules, 2300)


@pytest.mark.parametrize("rules", Rules)
def test_an_evaluation_that_is_carried_over_a_move_is_the_one_worked_out_afresh(rules):
    """With no search, a safe step that isn't mate scores its evaluation. Quiet plies fade that."""
    searcher, compared = Searcher(), 0
    for board, steps in [*random_game(rules, 0)][:12]:
        for step in steps:
            child = after(board, step)
            if any(target == step[1] for _, target, _ in legal_steps(child)) or not safe_steps(
                child
            ):
                continue
            carried = finish(searcher.best_step(board, {step: 0}, Budget(0))).score
            afresh = -evaluate(child, network=True)
            is_quiet = not board[step[1]] and board[step[0]] & KIND_BITS != PAWN
            assert carried == (int(afresh * 199 / 200) if is_quiet else afresh)
            compared += 1
    assert compared > 150


@pytest.mark.parametrize("fen", FENS[:2])
def test_the_network_gives_what_its_file_says(fen):
    numbers, units, board = array("b", loader.data(NETWORK)), network.UNITS, chess.Board(fen)
    rows = [numbers[at : at + units] for at in range(0, len(numbers), units)]
    first_output = network.INPUTS + 1 + 2 * (network.STAGES + (len(board.piece_map()) - 1) // 4)
    total = 0
    for outputs, view in zip(rows[first_output:], [board.turn, not board.turn], strict=False):
        seen = board if view else board.mirror()
        mirror = 7 if chess.square_file(seen.king(chess.WHITE)) > 3 else 0
        inputs = [
            64 * (6 * (not piece.color) + piece.piece_type - 1) + (square ^ mirror)
            for square, piece in seen.piece_map().items()
        ]
        sums = map(sum, zip(*(rows[at] for at in [*inputs, network.INPUTS]), strict=True))
        total += sum(min(max(s, 0), 127) ** 2 * w for s, w in zip(sums, outputs, strict=True))
    assert score(fen) == evaluate(Position.from_fen(fen).board) + (total >> layer.OUTPUT_SHIFT)


@pytest.mark.parametrize("fen", FENS)
def test_it_favours_neither_colour(fen):
    assert score(fen) == score(chess.Board(fen).mirror().fen())


def test_a_tiny_king_is_worth_having_and_two_knights_win_only_under_goofy_rules():
    assert score("k7/pp6/8/8/8/3K~4/PP6/K7 w", "goofy") > 150
    two_knights = "7k/8/8/8/8/8/3NN3/6K1 w"
    assert score(two_knights, "goofy") > 100 > score(two_knights) == 0


@pytest.mark.parametrize(
    ("fen", "move", "wins"),
    [
        ("4k3/8/8/4p3/8/8/8/K3R3 w", "e1e5", 100),
        ("4k3/8/3p4/4p3/8/8/8/K3R3 w", "e1e5", -450),
        ("4k3/4r3/8/4p3/8/8/4R3/K3R3 w", "e2e5", 100),  # One rook stands behind the other.
        ("4k3/8/3p4/4n3/8/5N2/8/K7 w", "f3e5", 0),
        ("4k3/4p3/8/8/8/B7/8/K3R3 w", "e1e7", 100),  # The king can't take back.
        ("4k3/8/3p4/8/8/5N2/8/K7 w", "f3e5", -350),
    ],
)
def test_an_exchange_is_played_out(fen, move, wins):
    position, engine = Position.from_fen(fen), Interpreted(exports)
    engine.write("BOARDS", position.board)
    engine.call("set_up", 0, 0)
    code = move_code(*next(to_step(at) for at in position.legal_moves() if str(at) == move))
    assert exchange.wins_at_least(0, code, wins)
    assert not exchange.wins_at_least(0, code, wins + 1)


@pytest.mark.parametrize("rules", Rules)
def test_every_line_can_be_played(rules):
    searcher = Searcher()
    for board, steps in [*random_game(rules, 7)][::4]:
        line = finish(searcher.best_step(board, dict.fromkeys(steps, 0), Budget(9000))).line
        for step in line:
            assert step in safe_steps(board)
            board = after(board, step)


@pytest.mark.parametrize(
    ("fen", "plies"),
    [
        ("5r1k/6pp/7N/3Q4/8/8/8/K7 w", 3),
        ("kbK5/pp6/1P6/8/8/8/8/R7 w", 3),  # It waits for Black to have to move.
        ("6k1/8/5K2/8/8/8/8/7R w", 3),
    ],
)
def test_a_mate_comes_with_its_length_and_its_whole_line(fen, plies):
    found, position = verdict(fen), Position.from_fen(fen)
    assert (found.score, len(found.line)) == (win_in(plies), plies)
    for move in found.line:
        position = position.play(move)
    assert chess.Board(position.fen()).is_checkmate()


def test_a_stalemate_is_a_draw_but_under_goofy_rules_the_king_must_walk_to_its_doom():
    fen = "k7/P7/8/1K6/8/8/8/8 w"
    assert verdict(fen).score == 0
    assert verdict(fen, "goofy").score > DECIDED


def test_the_fifty_move_rule_is_seen_coming():
    assert verdict("8/8/8/4k3/8/8/8/KR6 w - - 95 80").score == 0
    assert verdict("6k1/8/6K1/8/8/8/8/R7 w - - 99 80").score == win_in(1)


def test_a_bias_is_paid_but_never_at_the_price_of_a_mate():
    def choice(fen, liked, bias):
        position = Position.from_fen(fen)
        biases = {to_step(at): bias * (str(at) == liked) for at in position.legal_moves()}
        step = finish(Searcher().best_step(position.board, biases, Budget(5000))).move
        return biases[step] > 0

    assert choice(Position.start().fen(), "g1h3", 200)
    assert not choice(Position.start().fen(), "g1h3", 1)
    assert not choice("6k1/5ppp/8/8/8/8/8/R3K3 w", "e1e2", 100_000)


def test_a_search_owes_nothing_to_its_engines_last_user():
    first = verdict(FENS[0])
    verdict(FENS[1], "goofy")
    assert verdict(FENS[0]) == first
