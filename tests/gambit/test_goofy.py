"""Goofy rules."""

import random
import tracemalloc
from itertools import cycle, islice

import chess

from bonkcade.gambit import Outcome, Position, Side, outcome_of
from bonkcade.gambit.rules.board import Kind
from bonkcade.gambit.rules.game import ChessReferee, Game
from bonkcade.gambit.rules.position import Ending


def goofy(fen, moves=""):
    game = Game.begin(Position.from_fen(fen, rules="goofy"))
    for move in moves.split():
        game = game.play(move)
    return game


def targets(game, origin):
    return [str(move)[2:] for move in game.position.legal_moves() if str(move).startswith(origin)]


def test_moves_are_chess_moves_with_no_thought_for_check():
    dice = random.Random(2)
    for _ in range(15):
        game = goofy(chess.STARTING_FEN)
        while not game.outcome:
            position = game.position
            referee = chess.Board(position.fen().replace("~", ""))
            expected = {str(move)[:4] for move in referee.pseudo_legal_moves}
            assert [str(move)[:4] for move in position.legal_moves()] == sorted(expected)
            game = game.play(dice.choice(position.legal_moves()))
            assert Position.from_fen(game.position.fen(), "goofy") == game.position


def test_there_is_no_check():
    game = goofy("4r2k/8/8/8/8/8/P7/4K3 w")
    assert not game.position.is_check()
    assert (targets(game, "a2"), "e2" in targets(game, "e1")) == (["a3", "a4"], True)


def test_there_is_no_castling():
    game = goofy("4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1")
    assert targets(game, "e1") == ["d1", "d2", "e2", "f1", "f2"]
    assert game.position.fen().endswith("w - - 0 1")


def test_there_is_no_en_passant():
    assert targets(goofy("4k3/3p4/8/4P3/8/8/8/4K3 b", "d7d5"), "e5") == ["e6"]


def test_taking_the_king_wins_at_once():
    game = goofy("4k3/p7/8/8/8/8/8/K3R3 w", "e1e8")
    assert game.outcome == Outcome(Side.WHITE, Ending.KING_TAKEN)
    assert (game.plies[-1].san, game.position.legal_moves()) == ("Rxe8#", [])


def test_what_would_be_mate_or_stalemate_goes_on():
    assert goofy("R6k/8/6K1/8/8/8/8/8 b").outcome is None
    assert goofy("7k/5Q2/6K1/8/8/8/8/8 b").outcome is None


def test_a_pawn_becomes_a_tiny_king_that_moves_as_a_king():
    assert targets(goofy("7k/1P6/8/8/8/8/8/K7 w"), "b7") == ["b8k"]
    game = goofy("7k/1P6/8/8/8/8/8/K7 w", "b7b8 h8h7")
    assert (game.plies[0].san, game.figures[57].kind) == ("b8=K", Kind.TINY_KING)
    assert game.position.fen() == "1K~6/7k/8/8/8/8/8/K7 w - - 1 2"
    assert targets(game, "b8") == ["a7", "a8", "b7", "c7", "c8"]


def test_losing_a_tiny_king_does_not_lose():
    assert goofy("1K~5r/7k/8/8/8/8/8/K7 b", "h8b8").outcome is None


def test_a_tiny_king_can_take_the_king_but_cannot_stand_in_for_its_own():
    assert goofy("kK~6/8/8/8/8/8/8/K6k~ w", "b8a8").outcome.winner is Side.WHITE


def test_two_kings_that_reach_one_square_are_told_apart():
    assert goofy("7k/8/8/8/8/8/8/K1K~5 w", "c1b1").plies[0].san == "Kcb1"


def test_no_move_is_a_draw():
    game = goofy("KB6/PRP5/PPP5/8/8/8/8/7k w")
    assert targets(game, "") == ["c8k"]
    assert goofy("KBb5/PRP5/PPP5/8/8/8/8/7k w").outcome == Outcome(None, Ending.STALEMATE)


def test_threefold_repetition_is_a_draw():
    there_and_back = "g1f3 g8f6 f3g1 f6g8 "
    game = goofy(chess.STARTING_FEN, there_and_back + "g1f3 g8f6 f3g1")
    assert game.outcome is None
    assert game.play("f6g8").outcome == Outcome(None, Ending.REPETITION)


def test_fifty_moves_with_no_capture_or_pawn_move_are_a_draw():
    game = goofy("7k/8/8/8/8/8/P7/K7 w - - 99 70")
    assert game.play("a1b1").outcome == Outcome(None, Ending.FIFTY_MOVES)
    assert game.play("a2a3").outcome is None


def test_bare_kings_play_on():
    assert outcome_of(Position.from_fen("7k/8/8/8/8/8/8/K7 w", "goofy")) is None


def test_a_game_takes_memory_in_step_with_its_length():
    def bytes_for(plies):
        tracemalloc.start()
        game = Game.begin(Position.from_fen("k7/8/8/8/8/8/8/7K w", "goofy"))
        for move in islice(cycle(["h1h2", "a8a7", "h2h1", "a7a8"]), plies):
            game = ChessReferee().replay(game, move)
        held, _ = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return held

    assert bytes_for(800) < 5 * bytes_for(200)
