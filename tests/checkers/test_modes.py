from bonkcade.checkers import Position, Side
from bonkcade.checkers.rules.actions import Power
from bonkcade.checkers.table.commands import Restart, Restore, SetLevel, Undo
from bonkcade.checkers.tokens.setup import Opponent, Setup
from bonkcade.checkers.tokens.tuning import Level
from bonkcade.core.session import Notice, Tick
from tests.checkers.tab import CheckersTab, rich

START = Position.start().fen()
PURE = Setup(rules="pure")
PURE_AS_BLACK = Setup(rules="pure", side=Side.BLACK)
FRIENDS = Setup(Opponent.FRIEND)


def test_the_status_names_the_turn_the_level_and_what_is_forced():
    tab = CheckersTab("B:W14,22,29:B9")
    tab.send(SetLevel(Level.HARD))
    assert tab.view.headline == "Red's turn · vs Hard bot"
    assert tab.view.prompt.startswith("Capture required")
    tab.pick(9, 18)
    assert tab.view.prompt == "Double jump available — keep capturing."


def test_a_tap_that_cannot_work_says_why():
    assert CheckersTab().pick(22) == "not_your_piece"
    assert CheckersTab().pick(1) == "blocked"
    assert CheckersTab("B:W18,32:B1,15").pick(1) == "must_capture"
    assert CheckersTab("B:W18,32:B1,15").pick(15, 19) == "must_capture"
    assert CheckersTab("B:W14,22,29:B1,9").pick(9, 18, 1) == "must_continue"
    assert CheckersTab().pick(11, 15, 12) == "not_your_turn"


def test_a_pure_game_has_no_tokens_powers_or_codes():
    tab = CheckersTab("B:W14,22,32:B9", setup=PURE)
    tab.pick(9, 18, 25)
    tab.send(Tick(60_000))
    assert tab.tokens == (0, 0)
    assert (tab.press(Power.POP), tab.redeem("please")) == ("no_such_power", "no_codes")


def test_undo_takes_back_the_bots_answer_too():
    tab = CheckersTab(setup=PURE)
    tab.pick(11, 15)
    tab.wait_for_bot()
    tab.send(Undo())
    assert tab.view.fen == START
    assert tab.send(Undo()) == "cannot_undo"


def test_undo_works_mid_chain_and_after_the_end():
    tab = CheckersTab("B:W14,22:B9", setup=PURE)
    for taps in [(9, 18), (9, 18, 25)]:
        tab.pick(*taps)
        tab.send(Undo())
        assert (tab.view.fen, tab.view.result) == ("B:W14,22:B9", None)


def test_there_is_no_undo_with_powers():
    tab = CheckersTab()
    tab.pick(11, 15)
    assert tab.send(Undo()) == "cannot_undo"


def test_playing_black_the_bot_opens_and_its_opening_cannot_be_undone():
    tab = CheckersTab(setup=PURE_AS_BLACK)
    tab.wait_for_bot()
    assert (tab.view.turn, tab.view.board.bottom) == (Side.BLACK, Side.BLACK)
    assert not tab.view.undo.enabled


def test_only_a_pure_game_offers_a_side():
    assert CheckersTab(setup=Setup(side=Side.BLACK)).view.setup.side is Side.RED


def test_two_players_earn_as_the_bot_does_and_pay_reds_prices():
    tab = CheckersTab(setup=FRIENDS)
    tab.pick(9, 13, 24, 20, 5, 9, 28, 24, 1, 5)
    assert tab.tokens == (1, 1)
    tab.send(Tick(120_000))
    tab.press(Power.POP)
    tab.pick(13)
    assert tab.tokens == (5, 0)
    assert (tab.press(Power.HINT), tab.redeem("pop")) == ("no_such_power", "no_codes")


def test_other_modes_leave_the_wallet_alone():
    tab = rich()
    tab.start(FRIENDS)
    tab.send(Tick(30_000))
    assert tab.tokens == (1, 1)
    tab.start(Setup())
    assert tab.tokens == (100, 0)


def test_a_game_replaced_by_a_restart_or_a_link_can_be_brought_back():
    tab = CheckersTab()
    tab.pick(11, 15)
    fen = tab.view.fen
    tab.send(Restart())
    tab = CheckersTab("B:W32:B1", stored=tab.stored)
    tab.send(Restore())
    assert tab.view.fen == fen


def test_a_bad_link_names_the_cause_and_keeps_the_game():
    tab = CheckersTab("B:W32:B1")
    tab = CheckersTab("B:W40:B1", seed="abc", stored=tab.stored)
    position, seed = (notice.text for notice in tab.seen(Notice))
    assert "no square 40" in position
    assert "whole number" in seed
    assert tab.view.fen == "B:W32:B1"


def test_a_restart_while_the_bot_thinks_leaves_no_stale_move():
    tab = CheckersTab()
    tab.send(SetLevel(Level.HARD))
    tab.pick(11, 15)
    tab.send(Restart(), think=False)
    tab.wait(2000)
    assert tab.view.fen == START


def test_a_chains_last_square_plays_it_if_there_is_one_way_there():
    tab = CheckersTab("B:W14,22,29:B9")
    tab.pick(9, 25)
    assert tab.view.fen == "W:W29:B25"
    assert CheckersTab("B:W14,15,22,23:B10").pick(10, 26) == "ambiguous"
