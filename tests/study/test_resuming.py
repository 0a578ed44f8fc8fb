"""An analysis comes out the same, however it is interrupted."""

import json
from pathlib import Path

import pytest

from bonkcade.core.study import messages as study
from bonkcade.core.study.review import ANALYSIS_KEY
from tests.checkers.tab import CheckersTab
from tests.gambit.tab import GambitTab
from tests.study.test_coach import OPERA, reviewed

SAMPLE = Path(__file__).parents[1] / "samples/board-analysis-v1.json"
CHECKERS = "1. 11-15 23-19 2. 8-11 22-17 3. 9-14 25-22 4. 15-18 22x15 5. 11x18 19-15 6. 10x19 24x15"
GAMES = [(OPERA, GambitTab), (CHECKERS, CheckersTab)]


def stopped_at(percent, text, new_tab=GambitTab):
    tab = reviewed(text, new_tab, think=False)
    while not (tab.screen.panel and tab.screen.panel.percent >= percent):
        tab.think()
    tab.think()  # A search is under way.
    tab.send(study.Analyse(on=False))
    return tab


@pytest.mark.parametrize(("text", "new_tab"), GAMES)
def test_every_move_has_a_verdict_early_on(text, new_tab):
    review = stopped_at(7, text, new_tab).screen.panel
    assert (None in review.chances, review.percent < 40) == (False, True)


@pytest.mark.parametrize(("text", "new_tab"), GAMES)
def test_a_stopped_review_keeps_its_verdicts_and_ends_as_an_unbroken_one_does(text, new_tab):
    tab, unbroken = stopped_at(30, text, new_tab), reviewed(text, new_tab)
    before = tab.screen.panel
    assert (tab.reload().screen.panel, tab.session.busy) == (before, False)
    tab.send(study.PlayOn())  # The bot uses the engine in between.
    tab.send(study.ResumeReview())
    tab.send(study.Analyse(on=True), think=False)
    while tab.session.busy:
        percent = tab.screen.panel.percent
        tab.think()
        if tab.screen.panel.percent > percent:
            tab.reload()
    assert tab.screen.panel == unbroken.screen.panel
    assert tab.tab_stored[ANALYSIS_KEY] == unbroken.tab_stored[ANALYSIS_KEY]


def test_an_analysis_goes_with_its_review():
    tab = reviewed(OPERA)
    tab.send(study.OpenText("1. e4"))
    assert len(tab.reload().mode.analysis.findings) == 2
    tab.send(study.EndReview())
    assert tab.tab_stored == {}


@pytest.mark.parametrize("damage", ["a move", "another game"])
def test_a_damaged_analysis_is_made_again(damage):
    tab = reviewed(OPERA)
    before, whole = tab.screen.panel, tab.tab_stored[ANALYSIS_KEY]
    other = reviewed("1. d4").tab_stored[ANALYSIS_KEY]
    tab.tab_stored[ANALYSIS_KEY] = whole.replace("e8", "e9") if damage == "a move" else other
    assert tab.reload().screen.panel.percent == 0
    tab.send(study.Analyse(on=True))
    assert tab.screen.panel == before


def test_a_stored_analysis_opens():
    tab = GambitTab()
    tab.tab_stored = json.loads(SAMPLE.read_text("utf-8"))
    review = tab.reload().screen.panel
    assert ([each.label for each in review.mistakes], tab.session.busy) == (["2. g4??"], False)
    assert review.chances[-2:] == (0, 0)
