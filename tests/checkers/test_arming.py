"""The table's guards round powers. The rules themselves allow more."""

import pytest

from bonkcade.checkers.rules.actions import Power
from bonkcade.core.session import Notice
from tests.checkers.tab import rich


@pytest.mark.parametrize("power", [Power.FREEZE, Power.EXTRA_TURN])
def test_an_armed_power_shows_it_and_is_not_sold_again(power):
    tab = rich()
    tab.press(power)
    paid = tab.tokens
    assert (tab.press(power), tab.tokens) == ("already_armed", paid)
    [shown] = [each for each in tab.view.seats["red"].powers if each.power is power]
    assert (shown.armed, shown.available) == (1, False)


def test_a_shift_that_blocks_your_last_move_needs_asking_twice():
    tab = rich("B:W29,K3,11:B4")
    before = tab.view.fen, tab.tokens
    tab.press(Power.SHIFT)
    tab.pick(3, 8, 8)  # With a double tap.
    assert (tab.view.fen, tab.tokens) == before
    assert "leaves you no move" in tab.seen(Notice)[-1].text
    tab.wait(500)
    tab.pick(8)
    assert tab.view.result.winner == "black"


def test_move_numbers_only_rise_when_a_side_moves_twice():
    tab = rich("B:W32:B1")
    tab.press(Power.EXTRA_TURN)
    tab.pick(1, 5, 5, 9)
    tab.wait_for_bot()
    assert [line.number for line in tab.view.log] == [None, 1, 2, 2]
