"""What helps a person at the table: hints, second thoughts, the lead and the opening's name."""

import pytest

from bonkcade.core.board.messages import Said, StartGame
from bonkcade.gambit import RIVALS
from bonkcade.gambit.rules.board import SQUARE_NAMES
from bonkcade.gambit.table.commands import Hint
from tests.gambit.sitting import Sitting

PINNED = "4r1k1/8/8/8/8/8/4B3/4K3 w - - 0 1"


def against(rival, fen=None, rules="goofy"):
    sitting = Sitting(fen, rules)
    sitting.send(StartGame(rules, 0, rival))
    return sitting


def test_a_hint_shows_the_best_move_until_a_move_is_made():
    sitting = against("crumb", "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", "classic")
    sitting.send(Hint())
    assert [SQUARE_NAMES[square] for square in sitting.view.board.arrow] == ["a1", "a8"]
    sitting.pick("a1 a2")
    assert sitting.view.board.arrow == ()


def test_two_players_get_no_hints():
    assert Sitting().send(Hint()) == "no_hints"


@pytest.mark.parametrize("rival", [rival.id for rival in RIVALS[:3]])
def test_the_lowest_rivals_let_you_think_again_before_you_lose_your_king(rival):
    sitting = against(rival, PINNED)
    sitting.pick("e2 d3")
    assert (sitting.sans, len(sitting.seen(Said))) == ([], 2)
    sitting.pick("d3")  # The second half of a double tap.
    assert (sitting.sans, sitting.view.message.text[:12]) == ([], "Think again!")
    sitting.wait(500 if rival == "crumb" else 0)
    sitting.pick("d3" if rival == "crumb" else "e2 d3")
    assert sitting.sans == ["Bd3"]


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
    sitting = against(rival, fen)
    sitting.pick(move)
    assert len(sitting.sans) == 1


def test_the_view_names_the_opening_and_who_is_ahead():
    sitting = Sitting()
    sitting.pick("e2 e4 d7 d5")
    assert (sitting.view.opening, sitting.view.lead) == ("Scandinavian Defense", None)
    sitting.pick("e4 d5")
    assert (sitting.view.lead.side, sitting.view.lead.text) == ("white", "White +1")
