from bonkcade.checkers import Position, Side
from bonkcade.checkers.rules.actions import Power
from bonkcade.checkers.table.commands import Restart, Restore, SetLevel, Undo
from bonkcade.checkers.tokens.setup import Opponent, Setup
from bonkcade.checkers.tokens.tuning import Level
from bonkcade.core.session import Notice, Tick
from tests.checkers.sitting import Sitting, rich

START = Position.start().fen()
PURE = Setup(rules="pure")
PURE_AS_BLACK = Setup(rules="pure", side=Side.BLACK)
FRIENDS = Setup(Opponent.FRIEND)


def test_the_status_names_the_turn_the_level_and_what_is_forced():
    sitting = Sitting("B:W14,22,29:B9")
    sitting.send(SetLevel(Level.HARD))
    assert sitting.view.headline == "Red's turn · vs Hard bot"
    assert sitting.view.prompt.startswith("Capture required")
    sitting.pick(9, 18)
    assert sitting.view.prompt == "Double jump available — keep capturing."


def test_a_tap_that_cannot_work_says_why():
    assert Sitting().pick(22) == "not_your_piece"
    assert Sitting().pick(1) == "blocked"
    assert Sitting("B:W18,32:B1,15").pick(1) == "must_capture"
    assert Sitting("B:W18,32:B1,15").pick(15, 19) == "must_capture"
    assert Sitting("B:W14,22,29:B1,9").pick(9, 18, 1) == "must_continue"
    assert Sitting().pick(11, 15, 12) == "not_your_turn"


def test_a_pure_game_has_no_tokens_powers_or_codes():
    sitting = Sitting("B:W14,22,32:B9", setup=PURE)
    sitting.pick(9, 18, 25)
    sitting.send(Tick(60_000))
    assert sitting.tokens == (0, 0)
    assert (sitting.press(Power.POP), sitting.redeem("please")) == ("no_such_power", "no_codes")


def test_undo_takes_back_the_bots_answer_too():
    sitting = Sitting(setup=PURE)
    sitting.pick(11, 15)
    sitting.wait_for_bot()
    sitting.send(Undo())
    assert sitting.view.fen == START
    assert sitting.send(Undo()) == "cannot_undo"


def test_undo_works_mid_chain_and_after_the_end():
    sitting = Sitting("B:W14,22:B9", setup=PURE)
    for taps in [(9, 18), (9, 18, 25)]:
        sitting.pick(*taps)
        sitting.send(Undo())
        assert (sitting.view.fen, sitting.view.result) == ("B:W14,22:B9", None)


def test_there_is_no_undo_with_powers():
    sitting = Sitting()
    sitting.pick(11, 15)
    assert sitting.send(Undo()) == "cannot_undo"


def test_playing_black_the_bot_opens_and_its_opening_cannot_be_undone():
    sitting = Sitting(setup=PURE_AS_BLACK)
    sitting.wait_for_bot()
    assert (sitting.view.turn, sitting.view.board.bottom) == (Side.BLACK, Side.BLACK)
    assert not sitting.view.undo.enabled


def test_only_a_pure_game_offers_a_side():
    assert Sitting(setup=Setup(side=Side.BLACK)).view.setup.side is Side.RED


def test_two_players_earn_as_the_bot_does_and_pay_reds_prices():
    sitting = Sitting(setup=FRIENDS)
    sitting.pick(9, 13, 24, 20, 5, 9, 28, 24, 1, 5)
    assert sitting.tokens == (1, 1)
    sitting.send(Tick(120_000))
    sitting.press(Power.POP)
    sitting.pick(13)
    assert sitting.tokens == (5, 0)
    assert (sitting.press(Power.HINT), sitting.redeem("pop")) == ("no_such_power", "no_codes")


def test_other_modes_leave_the_wallet_alone():
    sitting = rich()
    sitting.start(FRIENDS)
    sitting.send(Tick(30_000))
    assert sitting.tokens == (1, 1)
    sitting.start(Setup())
    assert sitting.tokens == (100, 0)


def test_a_game_replaced_by_a_restart_or_a_link_can_be_brought_back():
    sitting = Sitting()
    sitting.pick(11, 15)
    fen = sitting.view.fen
    sitting.send(Restart())
    sitting = Sitting("B:W32:B1", stored=sitting.stored)
    sitting.send(Restore())
    assert sitting.view.fen == fen


def test_a_bad_link_names_the_cause_and_keeps_the_game():
    sitting = Sitting("B:W32:B1")
    sitting = Sitting("B:W40:B1", seed="abc", stored=sitting.stored)
    position, seed = (notice.text for notice in sitting.seen(Notice))
    assert "no square 40" in position
    assert "whole number" in seed
    assert sitting.view.fen == "B:W32:B1"


def test_a_restart_while_the_bot_thinks_leaves_no_stale_move():
    sitting = Sitting()
    sitting.send(SetLevel(Level.HARD))
    sitting.pick(11, 15)
    sitting.send(Restart(), think=False)
    sitting.wait(2000)
    assert sitting.view.fen == START


def test_a_chains_last_square_plays_it_if_there_is_one_way_there():
    sitting = Sitting("B:W14,22,29:B9")
    sitting.pick(9, 25)
    assert sitting.view.fen == "W:W29:B25"
    assert Sitting("B:W14,15,22,23:B10").pick(10, 26) == "ambiguous"
