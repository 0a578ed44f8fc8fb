from functools import reduce

import pytest

from bonkcade.gambit import Position
from bonkcade.gambit.rules.game import Game
from bonkcade.gambit.rules.openings import opening_name
from bonkcade.gambit.rules.variants import Rules
from tools.openings import file_text


def name_after(moves, start=None):
    return opening_name(reduce(Game.play, moves.split(), Game.begin(start or Position.start())))


@pytest.mark.parametrize("rules", Rules)
def test_the_latest_named_position_names_the_game(rules):
    start = Position.start(rules)
    assert name_after("", start) is None
    assert name_after("e2e4 c7c5", start) == "Sicilian Defense"
    assert name_after("e2e4 e7e5 g1f3 b8c6 f1b5", start) == "Ruy Lopez"
    assert name_after("e2e4 e7e5 g1f3 b8c6 f1b5 h7h5 a2a4", start) == "Ruy Lopez"


def test_another_order_of_moves_gives_the_same_name():
    assert name_after("g1f3 b8c6 e2e4 e7e5 f1b5") == "Ruy Lopez"


def test_a_position_part_way_along_a_named_line_has_that_name():
    for knight in ("b1c3", "b1d2"):
        taken = f"e2e4 e7e6 d2d4 d7d5 {knight} d5e4 {knight[2:]}e4"
        assert name_after(taken) == "French Defense: Rubinstein Variation"


def test_a_line_s_old_name_does_not_replace_the_game_s_newer_one():
    assert name_after("d2d4 g8f6 c2c4 e7e6 g2g3 c7c5 g1f3").startswith(("Catalan", "Benoni"))


def test_a_line_with_castling_is_named():
    moves = "e2e4 e7e5 g1f3 b8c6 f1b5 a7a6 b5a4 g8f6 e1g1 f6e4"
    assert name_after(moves) == "Ruy Lopez: Open"


def test_a_game_from_another_start_has_no_opening():
    assert name_after("c7c5", Position.start().play("e2e4")) is None


def test_the_table_holds_only_what_a_line_adds_to_the_one_above():
    text = file_text([("Open", "1. e4 e5"), ("King", "1. e4"), ("Queen", "1. d4")])
    assert text.endswith(".\n0 d2d4\n0 e2e4\n1 e7e5\nQueen\nKing\nOpen\n")


def test_a_name_is_the_same_whichever_game_was_named_before():
    games = [Game.begin(Position.start())]
    for move in ("e2e4", "c7c5", "a2a3", "h7h5", "a1a2", "h8h6"):
        games.append(games[-1].play(move))
    forwards = [*map(opening_name, games)]
    assert forwards[:3] == [None, "King's Pawn Game", "Sicilian Defense"]
    assert forwards[-1] == forwards[3] == "Sicilian Defense: Mengarini Variation"
    assert [*map(opening_name, games[::-1])] == forwards[::-1]
