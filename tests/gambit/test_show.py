"""Messages, jokes, BONK CAM, dances and the finale."""

from itertools import pairwise

import pytest

from bonkcade.core.rng import Rng
from bonkcade.core.session import Tick
from bonkcade.gambit.table import jokes
from bonkcade.gambit.table.commands import Dance, Reset, Skip, Undo
from bonkcade.gambit.table.events import BonkCamEnded, DanceBegan, Won
from bonkcade.gambit.table.jokes import DECKS, Deck
from tests.gambit.tab import GambitTab


def capture(victim, seed=1):
    tab = GambitTab(f"7k/8/8/{victim}7/8/8/8/R6K w", seed=str(seed))
    tab.send(Tick(5000))
    tab.pick("a1 a5")
    return tab


def assert_lasts(tab, what, ms):
    tab.send(Tick(ms - 1))
    assert getattr(tab.view, what)
    tab.send(Tick(1))
    assert not getattr(tab.view, what)


def test_the_page_opens_on_a_two_player_goofy_game_and_a_five_second_dance():
    tab = GambitTab()
    view = tab.view
    assert (view.rules, view.setup.bot, view.turn_text) == (
        "goofy",
        False,
        "White to honk · Move 1",
    )
    assert view.message.text == (
        "Dance party unlocked! The pawns are doing their little taxes wiggle."
    )
    assert_lasts(tab, "dancing", 5000)
    assert tab.view.message.text.startswith("White to honk")


def test_the_button_gives_seven_seconds_in_which_pieces_can_move():
    tab = GambitTab()
    tab.send(Dance())
    assert tab.view.message.text in DECKS[Deck.DANCE]
    assert tab.pick("e2 e4 e7 e5") is None
    assert tab.view.turn_text == "White to honk · Move 2"
    assert_lasts(tab, "dancing", 7000)
    assert tab.view.message.quip in DECKS[Deck.MOVE]


@pytest.mark.parametrize("victim", ["r", "q", "k~"])
def test_rooks_queens_and_kings_always_get_bonk_cam(victim):
    assert all(capture(victim, seed).view.bonk_cam for seed in range(20))


def test_other_captures_get_bonk_cam_38_times_in_100_and_some_start_a_dance():
    tabs = [capture("pnb"[seed % 3], seed) for seed in range(300)]
    assert sum(each.view.bonk_cam for each in tabs) / 300 == pytest.approx(0.38, abs=0.04)
    for each in tabs:
        each.send(Skip())
    dancers = [each for each in tabs if each.view.dancing]
    assert len(dancers) / 300 == pytest.approx(0.12, abs=0.04)
    assert len(dancers[0].seen(DanceBegan)) == 2
    assert_lasts(dancers[0], "dancing", 6000)
    assert all(
        each.view.message.quip in DECKS[Deck.CAPTURE] for each in tabs[:50] if each not in dancers
    )


def test_no_dance_hides_a_check():
    for seed in range(40):
        tab = GambitTab("4k3/5p2/8/8/2B5/8/P7/4K3 w", "classic", seed=str(seed))
        tab.pick("c4 f7")
        tab.send(Skip())
        assert tab.view.message.text.endswith("Check!")
    tab.reload()
    assert tab.view.message.quip.startswith("Black is in check")


def test_bonk_cam_has_its_line_for_its_time_and_then_the_joke():
    tab = capture("q")
    assert tab.view.message.text == (
        "🎬 BONK CAM: ♖ White rook dramatically deletes ♕ Black queen!"
    )
    assert_lasts(tab, "bonk_cam", 1850)
    assert tab.seen(BonkCamEnded) == [BonkCamEnded(skipped=False)]
    assert tab.view.message.quip in DECKS[Deck.CAPTURE]


def test_a_tap_during_bonk_cam_only_skips_it():
    tab = capture("q")
    assert tab.pick("h8") is None
    assert (tab.view.bonk_cam, tab.view.board.selected) == (False, None)
    assert tab.seen(BonkCamEnded) == [BonkCamEnded(skipped=True)]


def test_taking_the_king_locks_the_board_and_bonk_cam_leads_to_eight_seconds_of_fireworks():
    tab = GambitTab("k7/7p/8/8/8/8/8/R6K w")
    tab.pick("a1 a8")
    assert (tab.screen.mode, tab.view.fireworks, tab.seen(Won)) == (
        "game_over",
        False,
        [],
    )
    tab.send(Tick(1850))
    assert (tab.view.dancing, tab.seen(Won)) == (True, [Won()])
    assert tab.pick("h7") == "game_over"
    assert_lasts(tab, "fireworks", 8000)
    assert not tab.view.dancing
    assert tab.view.message.text == (
        "White wins by royal embarrassment! Fireworks for the tiny champion."
    )


def test_mate_gets_the_same_finale_and_a_draw_gets_none():
    mate = GambitTab(rules="classic")
    mate.pick("f2 f3 e7 e5 g2 g4 d8 h4")
    assert mate.view.message.text.startswith("Black wins by royal embarrassment!")
    assert (mate.view.fireworks, mate.piece("e1").feeling) == (True, "beaten")
    draw = GambitTab("7k/8/6K1/8/8/8/8/5Q2 w", "classic")
    draw.pick("f1 f7")
    assert (draw.view.fireworks, draw.view.turn_text) == (False, "It's a draw!")
    assert draw.view.message.text.startswith("Draw by stalemate")


def test_reset_stops_the_show():
    tab = GambitTab("k7/8/8/8/8/8/8/R6K w")
    tab.pick("a1 a8")
    tab.send(Reset())
    tab.wait(3000)
    view = tab.view
    assert (view.bonk_cam, view.dancing, view.fireworks) == (False, False, False)
    assert view.message.text == "The board has been reset. The rooks are already suspicious."
    assert tab.seen(Won) == []


def test_no_joke_repeats_until_all_are_used_through_undos_resets_and_reloads():
    tab, told = GambitTab(), []
    for turn in range(len(DECKS[Deck.MOVE])):
        tab.pick("e2 e4")
        told.append(tab.view.message.quip)
        tab.send(Reset() if turn % 2 else Undo())
        if turn % 7 == 0:
            tab.reload()
    assert len(set(told)) == len(told) > 60


@pytest.mark.parametrize("deck", Deck)
def test_each_pass_uses_every_line_and_none_comes_twice_running(deck):
    size = len(DECKS[deck])
    told = [jokes.line(deck, index, Rng(3)) for index in range(30 * size)]
    assert all(len(set(told[at : at + size])) == size for at in range(0, len(told), size))
    assert all(one != other for one, other in pairwise(told))
