"""A marked move's two lines, stepped through on the board."""

import pytest

from bonkcade.checkers.rules.events import Stepped
from bonkcade.core.study import messages as study
from tests.checkers.tab import CheckersTab
from tests.study.test_coach import reviewed

pytestmark = pytest.mark.verdicts

FORK = '[FEN "6k1/5ppp/8/8/3n4/8/P4PPP/3R2K1 w"] 1. Rc1'


def labels(tab):
    return [move.label for move in tab.screen.panel.line.moves]


def test_why_opens_the_line_that_proves_the_reason_and_waits_at_its_first_move():
    tab = reviewed(FORK)
    tab.send(tab.screen.panel.why.command)
    tab.wait(5000)
    line = tab.screen.panel.line
    assert (labels(tab)[:2], labels(tab)[3:]) == (["1. Rc1", "Ne2+"], ["Nxc1"])
    assert (line.is_better, line.step, tab.sans) == (False, 1, ["Rc1"])
    assert tab.screen.panel.badge == "1. Rc1 · Blunder"


def test_the_arrows_stay_on_the_line_and_a_tap_goes_to_any_of_its_moves():
    tab = reviewed(FORK)
    tab.send(study.ShowLine())
    for by, made in ((1, 2), (10**6, 4), (-1, 3), (-(10**6), 0)):
        tab.send(study.GoTo(by, relative=True))
        assert (len(tab.sans), tab.screen.panel.line.step, tab.screen.panel.index) == (
            made,
            made,
            0,
        )
    tab.send(tab.screen.panel.line.moves[1].command)
    assert tab.sans == ["Rc1", "Ne2+"]


def test_the_better_move_has_a_line_too():
    tab = reviewed(FORK)
    tab.send(study.ShowLine())
    tab.send(tab.screen.panel.line.better.command)
    assert (tab.screen.panel.badge, tab.sans) == ("1. Rxd4 · Best", ["Rxd4"])
    assert len(labels(tab)) > 3


@pytest.mark.parametrize("way_out", ["leave", "reload", "play on"])
def test_the_game_s_position_comes_back(way_out):
    tab = reviewed(FORK)
    before = tab.view.fen, tab.view.board.arrow
    tab.send(study.ShowLine(step=3))
    assert tab.view.board.arrow == ()
    if way_out == "leave":
        tab.send(tab.screen.panel.line.leave.command)
    elif way_out == "reload":
        tab.reload()
    else:
        tab.send(study.PlayOn())
        assert tab.view.fen == before[0]
        tab.send(study.ResumeReview())
    assert (tab.view.fen, tab.view.board.arrow, tab.screen.panel.line) == (*before, None)


def test_an_inaccuracy_has_its_line_and_a_good_move_has_none():
    tab = reviewed('[FEN "5k2/R7/8/8/8/8/8/1R4K1 w"] 1. Kg2 Kg8')
    tab.send(study.GoTo(1))
    tab.send(tab.screen.panel.why.command)
    assert (labels(tab), tab.sans) == (["1. Rb8#"], ["Rb8#"])
    tab.send(study.GoTo(0))
    tab.send(study.ShowLine())
    assert (tab.screen.panel.why.enabled, tab.screen.panel.line) == (False, None)


def test_a_line_stays_as_it_is_while_the_analysis_goes_on():
    tab = reviewed("1. f3 e5 2. g4 Qh4#", think=False)
    while not (tab.screen.panel and tab.screen.panel.mistakes):
        tab.think()
    tab.send(study.GoTo(2), think=False)
    tab.send(study.ShowLine(better=True), think=False)
    before = tab.screen.panel.line, tab.view.fen
    tab.send(study.Analyse(on=True))
    assert (tab.screen.panel.line, tab.view.fen, tab.screen.panel.percent) == (*before, 100)


def test_a_checkers_line_is_acted_out():
    tab = reviewed('[FEN "W:W22,27,29,30:B8,11,14,15"] 1. 27-23', CheckersTab)
    tab.send(study.ShowLine())
    tab.send(study.GoTo(1, relative=True))
    assert (len(labels(tab)), tab.events[-1]) == (4, Stepped("red", 15, 15, 18))
