import random

import pytest

from bonkcade.checkers import Position, Side
from bonkcade.checkers.rules import events
from bonkcade.checkers.rules.actions import Hop
from bonkcade.checkers.rules.game import Game
from bonkcade.checkers.rules.notation import parse_action
from bonkcade.checkers.rules.position import Ending, Outcome
from bonkcade.core.session import RefusedError


def game(fen, *actions):
    return Game.replay(Position.from_fen(fen), map(parse_action, actions))


def reason(fen, *actions):
    with pytest.raises(RefusedError) as refused:
        game(fen, *actions)
    return refused.value.refusal.reason


def test_a_capture_anywhere_forbids_every_step():
    assert reason("B:W18,32:B1,15", "1-5") == "must_capture"


def test_a_chain_goes_on_with_the_same_piece():
    fen = "B:W14,16,22,29:B9,12"
    assert game(fen, "9x18").hops() == [Hop(18, 25)]
    assert reason(fen, "9x18", "12x19") == "must_continue"


def test_events_name_pieces_by_where_they_started():
    _, happened = game("B:W22,26,29:B10", "10-14", "22-17").apply(Hop(14, 21))
    assert happened == [events.Jumped(Side.RED, 10, 14, 21, victim=22, over=17, chain=1)]


def test_taking_the_last_piece_wins():
    assert game("B:W26:B22", "22x31").outcome == Outcome(Side.RED, Ending.NO_PIECES)


def test_leaving_no_move_wins():
    assert game("B:W29:B21,22", "21-25").outcome == Outcome(Side.RED, Ending.NO_MOVES)


def test_the_third_repetition_draws():
    there_and_back = ["1-5", "32-28", "5-1", "28-32"]
    assert game("B:WK32:BK1", *there_and_back, *there_and_back[:3]).outcome is None
    assert game("B:WK32:BK1", *there_and_back * 2).outcome == Outcome(None, Ending.REPETITION)


def shuffle_kings(played, plies):
    dice = random.Random(2)
    for _ in range(plies):
        assert played.outcome is None
        options = [played.play(m) for m in played.moves if played.board.piece_at(m.path[0]).king]
        calm = [g for g in options if not g.must_capture and g.history.count(g.position) == 1]
        played = dice.choice(calm)
    return played


def test_forty_quiet_moves_a_side_draw():
    played = shuffle_kings(game("B:WK31,K32:BK1,K2"), 80)
    assert played.outcome == Outcome(None, Ending.NO_PROGRESS)


def test_a_mans_move_starts_the_count_again():
    played = game("B:WK31,K32:BK1,K2,4", "1-5", "32-28", "4-8")
    assert shuffle_kings(played, 79).outcome is None


@pytest.mark.parametrize(
    ("armed", "moves_in_a_row"),
    [(["freeze"], 2), (["extra_turn"], 2), (["freeze", "extra_turn"], 3), (["freeze"] * 2, 3)],
)
def test_freeze_and_extra_turn_stack(armed, moves_in_a_row):
    played = game("B:W32:B1", *armed)
    while played.turn is Side.RED:
        played = played.play(played.moves[0])
    assert played.moves_made(Side.RED) == moves_in_a_row


def test_an_armed_power_does_not_put_off_a_win():
    assert game("B:W29:B1,21,22", "freeze", "21-25").outcome.winner is Side.RED


def test_an_armed_power_waits_rather_than_strand_its_owner():
    played = game("B:W32:B24", "extra_turn", "24-28")
    assert (played.turn, played.outcome, len(played.armed)) == (Side.BLACK, None, 1)


@pytest.mark.parametrize("power", ["pop 29", "shift 29-25", "freeze", "extra_turn"])
def test_no_power_is_used_mid_chain(power):
    assert reason("B:W14,22,29:B9", "9x18", power) == "mid_chain"


def test_pop_and_shift_keep_the_turn_and_work_once_in_it():
    fen = "B:W29,30,31:B1"
    assert game(fen, "pop 29", "shift 30-26").board.fen() == "B:W26,31:B1"
    assert reason(fen, "pop 29", "pop 30") == "once_a_turn"
    assert reason(fen, "shift 29-25", "shift 30-26") == "once_a_turn"
    assert game(fen, "pop 29", "freeze", "1-5", "pop 30").board.fen() == "B:W31:B5"


@pytest.mark.parametrize("action", ["pop 1", "pop 20", "shift 1-5", "shift 22-25", "shift 22-15"])
def test_powers_reach_only_opposing_pieces_and_their_own_steps(action):
    assert reason("B:W22:B1,18", action) == "bad_target"


def test_shift_can_crown():
    assert game("B:W6:B20", "shift 6-2").board.fen() == "B:WK2:B20"


def test_every_power_is_followed_by_a_game_over_check():
    assert game("B:W29:B1", "pop 29").outcome == Outcome(Side.RED, Ending.NO_PIECES)
    assert game("B:WK27:B28", "shift 27-32").outcome == Outcome(Side.BLACK, Ending.NO_MOVES)
