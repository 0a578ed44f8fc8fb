import json
import random
from pathlib import Path

import draughts
import pytest

from bonkcade.checkers import IllegalMoveError, Move, Position
from bonkcade.checkers.bot.bitboard import after_captures, after_steps, to_bits
from bonkcade.checkers.rules.board import square_name

# Counts on which CheckerBoard's generator and pydraughts agree.
KNOWN = json.loads((Path(__file__).parents[1] / "samples/checkers-move-counts.json").read_text())


def moves(fen):
    return [str(move) for move in Position.from_fen(fen).legal_moves()]


def count_leaves(position, depth):
    counts, level = [], [position]
    for remaining in reversed(range(depth)):
        pairs = [(at, move) for at in level for move in at.legal_moves()]
        counts.append(len(pairs))
        level = [at.after(move) for at, move in pairs] if remaining else []
    return counts


def random_positions(seed):
    dice, position = random.Random(seed), Position.start()
    for _ in range(120):
        yield position
        if not position.legal_moves():
            return
        position = position.play(dice.choice(position.legal_moves()))


@pytest.mark.slow
def test_the_start_position_has_the_published_counts():
    assert count_leaves(Position.start(), 7) == [7, 49, 302, 1469, 7361, 36768, 179740]


@pytest.mark.parametrize("known", KNOWN, ids=lambda known: known["fen"][:40])
def test_moves_and_counts_equal_the_known_ones(known):
    assert moves(known["fen"]) == known["moves"]
    assert count_leaves(Position.from_fen(known["fen"]), 5) == known["perft"]


@pytest.mark.parametrize("seed", range(12))
def test_a_random_game_agrees_with_pydraughts(seed):
    dice, ours, theirs = random.Random(seed), Position.start(), draughts.Board("english")
    for _ in range(120):
        offered = {tuple(move.steps_move): move for move in theirs.legal_moves()}
        assert [move.path for move in ours.legal_moves()] == sorted(offered)
        assert Position.from_fen(theirs.fen) == ours
        if not offered:
            break
        move = dice.choice(ours.legal_moves())
        ours = ours.play(move)
        theirs.push(offered[move.path])


def test_the_searchs_own_generator_agrees_with_the_rules():
    played = [position for seed in range(40) for position in random_positions(seed)]
    for position in [*played, *(Position.from_fen(known["fen"]) for known in KNOWN)]:
        bits = to_bits(position)
        expected = [to_bits(position.play(move)) for move in position.legal_moves()]
        assert sorted(after_captures(bits) or after_steps(bits)) == sorted(expected), position


def test_a_man_crowned_by_a_jump_stops():
    assert moves("B:W26,27:B22") == ["22x31"]


def test_a_king_that_jumps_in_a_circle_ends_where_it_began():
    position = Position.from_fen("W:WK23:B4,10,11,18,19")
    assert position.play("23x14x7x16x23").fen() == "B:WK23:B4"


@pytest.mark.parametrize("move", ["11-18", "22-18", "nonsense", Move((11, 18)), Move((99, 3))])
def test_an_illegal_move_raises(move):
    with pytest.raises(IllegalMoveError, match="not legal"):
        Position.start().play(move)


def test_playing_leaves_the_position_as_it_was():
    position = Position.start()
    position.play("11-15")
    assert position == Position.start()


def test_squares_have_the_boards_coordinates():
    assert [square_name(square) for square in (1, 4, 11, 15, 29, 32)] == [
        *("G1", "A1", "C3", "D4", "H8", "B8")
    ]
