"""What helps a person at the table: hints, second thoughts, the lead and the opening's name."""

import pytest

from bonkcade.core.board.messages import Said, StartGame
from bonkcade.gambit import RIVALS
from bonkcade.gambit.rules.board import SQUARE_NAMES
from bonkcade.gambit.table.commands import Hint
from tests.gambit.tab import GambitTab

PINNED = "4r1k1/8/8/8/8/8/4B3/4K3 w - - 0 1"


def against(rival, fen=None, rules="goofy"):
    tab = GambitTab(fen, rules)
    tab.send(StartGame(rules, 0, rival))
    return tab


def test_a_hint_shows_the_best_move_until_a_move_is_made():
    tab = against("crumb", "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", "classic")
    tab.send(Hint())
    assert [SQUARE_NAMES[square] for square in tab.view.board.arrow] == ["a1", "a8"]
    tab.pick("a1 a2")
    assert tab.view.board.arrow == ()


def test_two_players_get_no_hints():
    assert GambitTab().send(Hint()) == "no_hints"


@pytest.mark.parametrize("rival", [rival.id for rival in RIVALS[:3]])
def test_the_lowest_rivals_let_you_think_again_before_you_lose_your_king(rival):
    tab = against(rival, PINNED)
    tab.pick("e2 d3")
    assert (tab.sans, len(tab.seen(Said))) == ([], 2)
    tab.pick("d3")  # The second half of a double tap.
    assert (tab.sans, tab.view.message.text[:12]) == ([], "Think again!")
    tab.wait(500 if rival == "crumb" else 0)
    tab.pick("d3" if rival == "crumb" else "e2 d3")
    assert tab.sans == ["Bd3"]


@pytest.mark.parametrize(
    ("rival", "fen", "move"),
    [
        (RIVALS[3].id, PINNED, "e2 d3"),
        (None, PINNED, "e2 d3"),
        ("crumb", PINNED, "e1 d1"),
        ("crumb", "6k1/8/8/8/8/1q6/2r5/K7 w - - 0 1", "a1 b1"),  # Every move loses it.
        ("crumb", "4r1k1/8/8/8/2B5/8/8/4K3 w - - 0 1", "c4 g8"),  # It takes the king first.
    ],
)
def test_any_other_move_goes_straight_through(rival, fen, move):
    tab = against(rival, fen)
    tab.pick(move)
    assert len(tab.sans) == 1


def test_the_view_names_the_opening_and_who_is_ahead():
    tab = GambitTab()
    tab.pick("e2 e4 d7 d5")
    assert (tab.view.opening, tab.view.lead) == ("Scandinavian Defense", None)
    tab.pick("e4 d5")
    assert (tab.view.lead.side, tab.view.lead.text) == ("white", "White +1")
