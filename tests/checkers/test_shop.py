"""What each code pays, and what the bot buys."""

import pytest

from bonkcade.checkers.table.commands import SetLevel
from bonkcade.checkers.table.events import BotAnnounced
from bonkcade.checkers.tokens.tuning import Level
from bonkcade.core.session import Tick
from tests.checkers.tab import CheckersTab

CODES = {"please": 100, "crown": 50, "jump": 25, "double": 75, "pop": 30, "kingme": 120}


@pytest.mark.parametrize("code", CODES)
def test_a_code_pays_its_own_amount(code):
    tab = CheckersTab()
    tab.redeem(code)
    assert tab.tokens == (CODES[code], 0)


@pytest.mark.parametrize(
    ("fen", "tokens", "move", "title"),
    [
        ("B:W29,30,31,32:B1,2,K4", 7, (1, 5), "Bot Pop!"),
        ("B:W29,30,31,32:B1-7", 7, (5, 9), "Bot Extra Turn!"),
        ("B:W21:B10,13", 3, (10, 15), "Bot Freeze!"),
    ],
)
def test_the_bot_announces_its_powers(fen, tokens, move, title):
    tab = CheckersTab(fen)
    tab.send(SetLevel(Level.HARD))
    for _ in range(30 * tokens):
        tab.send(Tick(1000))
    tab.pick(*move)
    tab.wait(1000)
    assert title in tab.seen(BotAnnounced)[0].title
    assert tab.tokens[1] <= 2
