"""Classic rules, against published counts and python-chess."""

import json
import random
from pathlib import Path

import chess
import pytest

from bonkcade.core.online.room import Call
from bonkcade.gambit import IllegalMoveError, Move, Position, Side, outcome_of
from bonkcade.gambit.rules.game import Game
from bonkcade.gambit.rules.position import Ending

# From the Chess Programming Wiki and the classic perft suite.
COUNTS = json.loads(
    (Path(__file__).parents[1] / "samples/chess-move-counts.json").read_text("utf-8")
)
ENDGAMES = [
    "7k/5P2/6K1/8/8/8/8/8 w - - 0 1",
    "7k/8/8/8/8/8/8/KR6 w - - 90 80",
    "k1b5/1p1p4/1P1P4/8/8/4p1p1/4P1P1/5B1K w - - 0 1",  # Each king has two squares.
    "k7/2K5/8/8/8/8/1Q6/8 w - - 90 80",
]


def perft(position, depth):
    moves = position.legal_moves()
    return len(moves) if depth == 1 else sum(perft(position.play(m), depth - 1) for m in moves)


@pytest.mark.parametrize("case", COUNTS, ids=lambda case: case["fen"])
def test_move_counts_equal_the_published_ones(case):
    shallow = [count for count in case["perft"] if count < 20_000]
    assert perft(Position.from_fen(case["fen"]), len(shallow)) == shallow[-1]


def referees_ending(board):
    endings = {
        Ending.CHECKMATE: board.is_checkmate(),
        Ending.STALEMATE: board.is_stalemate(),
        Ending.INSUFFICIENT_MATERIAL: board.is_insufficient_material(),
        Ending.REPETITION: board.is_repetition(3),
        Ending.FIFTY_MOVES: board.is_fifty_moves(),
    }
    return next((ending for ending, reached in endings.items() if reached), None)


@pytest.mark.slow
def test_moves_fen_san_and_endings_agree_with_python_chess():
    endings, dice = set(), random.Random(1)
    whole = [chess.STARTING_FEN] * 4 + ENDGAMES * 9
    for fen in whole + [case["fen"] for case in COUNTS]:
        game, board = Game.begin(Position.from_fen(fen)), chess.Board(fen)
        while True:
            position, moves = game.position, sorted(map(str, board.legal_moves))
            assert [str(move) for move in position.legal_moves()] == moves
            assert position.fen() == board.fen()
            assert Position.from_fen(board.fen(en_passant="fen")) == position
            assert {at: (f.side, f.kind) for at, f in game.figures.items()} == {
                at: (piece.side, piece.kind) for at, piece in position.pieces().items()
            }
            assert (game.outcome and game.outcome.ending) == referees_ending(board)
            if game.outcome or (fen not in whole and len(game.plies) == 20):
                break
            move = chess.Move.from_uci(dice.choice(moves))
            game = game.play(str(move))
            assert game.plies[-1].san == board.san_and_push(move)
        endings.add(game.outcome and game.outcome.ending)
    assert endings - {None} == set(Ending) - {Ending.KING_TAKEN, *Call}


@pytest.mark.parametrize(
    ("move", "san"), [("h4e1", "Qh4e1"), ("e4e1", "Qee1"), ("h1e1", "Q1e1"), ("h1g1", "Qg1")]
)
def test_san_gives_as_much_of_the_origin_as_is_needed(move, san):
    assert Position.from_fen("1k6/8/8/8/4Q2Q/8/8/K6Q w").san(move) == san


def test_a_pinned_en_passant_capture_is_neither_offered_nor_written():
    position = Position.from_fen("8/2p5/8/KP5r/8/8/8/7k b").play("c7c5")
    assert position.fen() == "8/8/8/KPp4r/8/8/8/7k w - - 0 2"


def test_mate_on_the_hundredth_quiet_ply_is_mate():
    outcome = outcome_of(Position.from_fen("7k/8/6K1/8/8/8/8/R7 w - - 99 80").play("a1a8"))
    assert (outcome.winner, outcome.ending) == (Side.WHITE, Ending.CHECKMATE)


@pytest.mark.parametrize("move", ["e2e5", "e7e5", "e2e4q", "", "castle", Move(12, 36)])
def test_an_illegal_move_raises(move):
    with pytest.raises(IllegalMoveError, match="not a legal move"):
        Position.start().play(move)


def test_positions_are_values():
    start = Position.start()
    assert len({start.play("e2e4"), start.play(" E2E4 "), start.play(Move(12, 28))}) == 1
    assert start.fen() == chess.STARTING_FEN
