"""A flag is a draw when no legal moves could ever win, and never when some could."""

import json
from random import Random

import chess
import pytest

from bonkcade.checkers.tokens.referee import CheckersReferee
from bonkcade.core.board.clocks import TimeControl, flagged
from bonkcade.core.online.room import Room
from bonkcade.gambit import FenError, Position
from bonkcade.gambit.rules.board import BLACK, WHITE
from bonkcade.gambit.rules.game import ChessReferee
from bonkcade.gambit.rules.mating import is_walled_off
from bonkcade.games import game_page
from tests.online.devices import Device
from tests.online.shortcuts import SAMPLES

REFEREE = ChessReferee()


def is_drawn(fen, rules="classic"):
    state = REFEREE.begin(rules, fen)
    assert REFEREE.result(state) is None
    return REFEREE.result(flagged(REFEREE, state)) == "1/2-1/2"


@pytest.mark.parametrize(
    "fen",
    [
        "8/8/8/8/3k4/8/6q1/7K w",  # The only move takes the last piece.
        "7k/6Q1/8/8/3K4/8/8/8 b",
        "7k/8/5KR1/8/8/8/8/8 b - - 99 90",  # It is the fiftieth move.
        "k7/8/6R1/8/8/8/6q1/7K w",  # Both moves take the queen.
        "8/3k4/8/p1p1p1p1/P1P1P1P1/8/3K4/8 w",  # Nothing gets through.
        "8/3k4/8/p1p1p1p1/P1P1P1P1/8/P2K4/8 b",  # Nor with a pawn's move to spare.
        "2b1k3/8/8/1p1p1p1p/1P1P1P1P/8/8/2B1K3 w",  # Nor with bishops.
    ],
)
def test_a_flag_is_a_draw_if_the_other_side_could_never_mate(fen):
    assert is_drawn(fen)


@pytest.mark.parametrize(
    ("fen", "helpmate"),
    [
        ("8/8/8/8/8/5k2/7q/5K2 w", "f1e1 h2e2"),
        ("8/8/8/8/8/1k6/7r/K7 w - - 98 90", "a1b1 h2h1"),  # Mate beats the fifty-move rule.
        ("8/8/8/8/8/1k2n3/7P/KN6 w", "h2h3 e3c2"),
    ],
)
def test_a_flag_loses_if_there_is_a_helpmate(fen, helpmate):
    board = chess.Board(fen)
    for move in helpmate.split():
        board.push_uci(move)
    assert board.outcome().winner is chess.BLACK
    assert not is_drawn(fen)


@pytest.mark.parametrize(
    "fen",
    [
        chess.STARTING_FEN,
        "8/3k4/8/p1p1p3/P1P1P3/8/3K4/8 w",  # A king walks round.
        "8/3k4/8/p1p1p1p1/P1P1P1P1/8/3K3P/8 w",  # A pawn breaks through.
        "8/3k4/8/p1p1p1p1/P1P1P1P1/8/3K4/7N w",  # A knight does.
    ],
)
def test_a_flag_loses_if_the_wall_has_a_gap(fen):
    assert not is_drawn(fen)


# The only answer to the last check makes the same position a third time.
PERPETUAL = "h2h3 c7c5 d2d4 f7f5 d1d2 a7a6 d2g5 e8f7" + " g5d2 f7g6 d2g5 g6f7" * 2


@pytest.mark.parametrize(("plies", "halves"), [(11, (2, 0)), (15, (1, 1))])
def test_a_match_goes_on_past_a_flag_that_is_a_loss_or_a_draw(plies, halves):
    room = Room.open(REFEREE, "classic", 0, TimeControl(60, 0))
    for ply, move in enumerate(PERPETUAL.split()[:plies]):
        room = room.after(ply % 2, f"play {move}", 0)
    for seat, act in ((None, "flag"), (0, "rematch"), (1, "rematch"), (1, "play e2e4")):
        room = room.after(seat, act, 60_000)
    assert (room.halves, room.plays) == (halves, ("e2e4",))


def test_a_game_that_was_stored_as_lost_behind_a_wall_opens_as_a_draw():
    stored = json.loads((SAMPLES / "gambit-flagged-v2.json").read_text())
    view = Device(None, game_page("gambit"), stored).view
    assert (view.result.title, len(view.log)) == ("It's a draw!", 2)


def test_under_goofy_rules_a_lone_king_can_win_until_the_fiftieth_move():
    assert not is_drawn("8/8/8/8/3k4/8/6q1/7K w", "goofy")
    assert not is_drawn("8/3k4/8/p1p1p1p1/P1P1P1P1/8/3K4/8 w", "goofy")
    assert not is_drawn("8/8/8/8/8/2k5/8/K7 w - - 98 90", "goofy")
    assert is_drawn("8/8/8/8/3k4/8/8/K7 w - - 98 90", "goofy")


@pytest.mark.parametrize(
    ("fen", "rules", "result"),
    [
        ("B:W18:B14", "pure", "1/2-1/2"),  # The only move takes the last piece.
        ("B:W18,27:B14", "pure", "1/2-1/2"),
        ("B:W18,21:B14", "pure", "0-1"),
        ("B:W18:B14", "powers", "0-1"),  # Red could shift it out of reach.
        ("B:W21-32:B1-12", "pure", "0-1"),
    ],
)
def test_a_flag_in_checkers_is_a_draw_if_the_last_piece_must_be_taken(fen, rules, result):
    referee = CheckersReferee()
    assert referee.result(flagged(referee, referee.begin(rules, fen))) == result


def test_no_power_can_save_the_last_piece_in_the_middle_of_a_chain():
    referee = CheckersReferee()
    state = referee.play(referee.begin("powers", "B:W18,27:B14"), "14x23")
    assert referee.result(flagged(referee, state)) == "1/2-1/2"


def walled_board(rng):
    """A wall, or nearly one, with the kings and a few more pieces anywhere."""
    board, rank = chess.Board(None), rng.randint(2, 4)
    step = rng.choice((1, 2))
    for file in range(rng.randrange(step), 8, step):
        if step == 1:
            rank += rng.choice([by for by in (-1, 1) if 1 <= rank + by <= 5])
        board.set_piece_at(chess.square(file, rank), chess.Piece.from_symbol("P"))
        board.set_piece_at(chess.square(file, rank + 1), chess.Piece.from_symbol("p"))
    for symbol in ("K", "k", *rng.choices("BBbbBbPpPpNnRrQq", k=rng.randrange(4))):
        empty = list(chess.SquareSet(~board.occupied & chess.BB_ALL))
        own_half = [at for at in empty if (at < 32) == symbol.isupper()]
        board.set_piece_at(
            rng.choice(rng.choice((own_half, empty))), chess.Piece.from_symbol(symbol)
        )
    board.turn = rng.random() < 0.5
    return board


def walled(board, colour):
    return is_walled_off(Position.from_fen(board.fen()).board, WHITE if colour else BLACK)


def test_no_legal_move_mates_a_king_that_is_walled_off_or_lets_it_out():
    """By induction, no number of moves does."""
    rng, found = Random(1), 0
    for board in (walled_board(rng) for _ in range(1200)):
        colour = rng.random() < 0.5
        try:
            if not (board.is_valid() and walled(board, colour)):
                continue
        except FenError:
            continue
        found += 1
        assert not (board.is_checkmate() and board.turn == colour), board.fen()
        for move in board.legal_moves:
            board.push(move)
            assert not (board.is_checkmate() and board.turn == colour), board.fen()
            assert walled(board, colour), board.fen()
            board.pop()
    assert found > 50


def has_helpmate(board, winner, plies):
    """Within so many plies, by python-chess."""
    if outcome := board.outcome():
        return outcome.winner == winner
    for move in board.legal_moves if plies else ():
        board.push(move)
        found = has_helpmate(board, winner, plies - 1)
        board.pop()
        if found:
            return True
    return False


def test_no_crowded_corner_is_called_a_draw_while_it_has_a_helpmate():
    rng, corner = Random(2), [at for at in range(32) if at % 8 < 3]
    draws = 0
    for _ in range(2000):
        board, symbols = chess.Board(None), ("K", "k", *rng.choices("PNBRQpnbrqqr", k=2))
        board.set_piece_map(
            dict(zip(rng.sample(corner, 4), map(chess.Piece.from_symbol, symbols), strict=True))
        )
        unplayable = not board.is_valid() or board.outcome() or len(board.checkers()) != 1
        if unplayable or board.has_insufficient_material(chess.BLACK):
            continue
        if is_drawn(board.fen()):
            draws += 1
            assert not has_helpmate(board, chess.BLACK, 4), board.fen()
    assert draws > 10
