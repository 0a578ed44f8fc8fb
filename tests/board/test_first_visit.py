"""Whom a first visit opens against, what it teaches, and how the rival takes it."""

import random
from pathlib import Path

import pytest

from bonkcade.checkers.table import commands as checkers
from bonkcade.core.board.clocks import TimeControl
from bonkcade.core.board.messages import PauseClock, Said, StartGame
from bonkcade.core.board.rivals import Face
from bonkcade.core.practice.messages import Course, Practise
from bonkcade.core.session import Spoken
from bonkcade.core.study import messages as study
from tests.board.games import GAMES
from tests.checkers.tab import CheckersTab
from tests.gambit.tab import GambitTab
from tests.stand_in import PageStandIn

TIPS_SAMPLE = Path(__file__).parents[1] / "samples/board-tips-v1.json"
both = pytest.mark.parametrize("game", ["checkers", "gambit"], indirect=True)


@pytest.mark.parametrize(("name", "rival"), [("checkers", "Pip"), ("gambit", "Crumb")])
def test_the_first_rival_is_seated_and_says_hello_until_the_game_has_begun(name, rival):
    tab = PageStandIn(GAMES[name].page).open()
    assert (tab.screen.play.opponent.name, tab.screen.play.opponent.face) == (rival, Face.HAPPY)
    GAMES[name].move(tab, random.Random(1))
    assert tab.screen.play.opponent.is_thinking
    assert [said.name for said in tab.reload().seen(Said)] == [rival]


@both
def test_the_address_opens_two_players_and_the_next_visit_keeps_them(game):
    tab = PageStandIn(game.page).open()
    game.move(tab, random.Random(1))
    tab.open(mode=" Two-Players", fen="no position")
    assert (tab.screen.play.seated, tab.view.log, len(tab.screen.play.unfinished)) == (None, (), 1)
    game.move(tab, random.Random(1))
    for mode in (None, "two-players"):
        assert (tab.open(mode=mode).screen.play.seated, len(tab.view.log)) == (None, 1)


def test_a_rival_winces_and_gloats_at_any_capture():
    tab = GambitTab("k2r4/8/8/3p4/4P3/8/8/K7 w")
    tab.seat_bot("gobbles")
    tab.pick("e4 d5")
    assert tab.screen.play.opponent.face is Face.WORRIED
    tab.wait(4000)
    assert (tab.sans[-1], tab.screen.play.opponent.face) == ("Rxd5", Face.HAPPY)


def tips_of_a_game(tab):
    """The tip of each of the person's turns."""
    dice, tips = random.Random(2), []
    while not tab.view.result and len(tips) < 14:
        tips.append(tab.view.tip and tab.view.tip.id)
        GAMES["checkers"].move(tab, dice)
        tab.wait_for_bot()
    return tips


def test_checkers_teaches_each_thing_once_and_one_thing_a_turn():
    tab = CheckersTab()
    assert (tab.view.tip, tab.view.powers_wait) == (None, True)
    taught = [tip for tip in tips_of_a_game(tab) if tip]
    assert (sorted(taught), tab.view.powers_wait) == (["jump", "power", "tokens"], False)
    assert taught.index("tokens") < taught.index("power")
    tab.reload().send(checkers.Restart())
    assert not any(tips_of_a_game(tab))


def test_a_tip_is_spoken_and_makes_way_for_the_prompt_once_a_piece_is_picked():
    tab = CheckersTab("B:W14,29:B9,1")
    assert Spoken(tab.view.tip.text) in tab.events
    tab.pick(9)
    assert (tab.view.tip, tab.view.prompt) == (None, "Capture required — jump to a red dot.")


def test_the_power_tip_points_at_one_that_can_be_used():
    tab = CheckersTab(stored={"tips": TIPS_SAMPLE.read_text("utf-8")})
    tab.redeem("jump")
    assert tab.press(tab.view.tip.about) is None


def test_whoever_has_finished_a_game_is_taught_nothing():
    tab = CheckersTab("B:W14:B9")
    tab.pick(9, 18)
    tab.open(fen="B:W14,29:B9,1")
    assert (tab.view.urgent, tab.view.tip, tab.view.powers_wait) == (True, None, False)


@both
def test_a_clock_pauses_until_it_is_resumed_or_a_move_is_made_and_comes_back_paused(game):
    tab, dice = PageStandIn(game.page).open(), random.Random(1)
    tab.send(StartGame(next(iter(game.page.referee.variants)), 0, None, clock=TimeControl(60, 0)))

    def ms_lost():
        before = sum(tab.screen.play.clocks.left_ms)
        tab.wait(2000)
        return before - sum(tab.screen.play.clocks.left_ms)

    assert tab.screen.play.pause is None
    game.move(tab, dice)
    game.move(tab, dice)
    for label, lost in (("Pause", 0), ("Resume", 2000)):
        assert tab.screen.play.pause.label == label
        tab.send(tab.screen.play.pause.command)
        assert ms_lost() == lost
    tab.send(PauseClock(True))
    game.move(tab, dice)
    assert ms_lost() == 2000
    assert (tab.reload().screen.play.pause.label, ms_lost()) == ("Resume", 0)


def test_an_open_file_leaves_the_recent_games_in_sight_and_can_be_closed():
    tab = GambitTab("k7/8/1K6/8/8/8/8/7R w", "classic")
    tab.pick("h1 h8")
    tab.send(study.OpenText("1. e4 *\n\n1. d4 *"))
    assert (len(tab.screen.study.library.games), len(tab.screen.study.history)) == (2, 1)
    tab.send(study.CloseFile())
    assert (tab.screen.study.library, len(tab.screen.study.history)) == (None, 1)


@pytest.mark.parametrize("course", [Course.DAILY, Course.RATED])
def test_a_puzzles_banner_gives_no_orders_of_its_own(course):
    tab = GambitTab()
    tab.send(Practise(course))
    for _ in range(3):
        assert "Tap a piece" not in tab.view.message.text
        tab.wait(1000)
