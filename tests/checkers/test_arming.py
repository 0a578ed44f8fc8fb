"""The table's guards round powers. The rules themselves allow more."""

import pytest

from bonkcade.checkers.rules.actions import Power
from bonkcade.core.session import Notice
from tests.checkers.sitting import rich


@pytest.mark.parametrize("power", [Power.FREEZE, Power.EXTRA_TURN])
def test_an_armed_power_shows_it_and_is_not_sold_again(power):
    sitting = rich()
    sitting.press(power)
    paid = sitting.tokens
    assert (sitting.press(power), sitting.tokens) == ("already_armed", paid)
    [shown] = [each for each in sitting.view.seats["red"].powers if each.power is power]
    assert (shown.armed, shown.available) == (1, False)


def test_a_shift_that_blocks_your_last_move_needs_asking_twice():
    sitting = rich("B:W29,K3,11:B4")
    before = sitting.view.fen, sitting.tokens
    sitting.press(Power.SHIFT)
    sitting.pick(3, 8, 8)  # With a double tap.
    assert (sitting.view.fen, sitting.tokens) == before
    assert "leaves you no move" in sitting.seen(Notice)[-1].text
    sitting.wait(500)
    sitting.pick(8)
    assert sitting.view.result.winner == "black"


def test_move_numbers_only_rise_when_a_side_moves_twice():
    sitting = rich("B:W32:B1")
    sitting.press(Power.EXTRA_TURN)
    sitting.pick(1, 5, 5, 9)
    sitting.wait_for_bot()
    assert [line.number for line in sitting.view.log] == [None, 1, 2, 2]
