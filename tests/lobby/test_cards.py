"""What the games tell the lobby of when they were last played."""

import json

import pytest

from bonkcade.core.board.messages import StartGame
from bonkcade.core.board.records import RECORD_FORMAT, BestWin
from bonkcade.core.cards import CARD, Card
from bonkcade.core.session import Tick
from tests.online.shortcuts import SAMPLES
from tests.progress.browser import Browser
from tests.progress.test_growing import finish_run, tap


def card(browser, game):
    return CARD.read(browser.stored[f"{game}/card"])


def winner():
    browser = Browser({"checkers/best-win/guest": RECORD_FORMAT.write(BestWin("hard", 31))})
    browser.tab("checkers")
    return browser


@pytest.mark.parametrize("game", ["checkers", "gambit", "gym"])
def test_opening_a_game_isnt_playing_it(game):
    browser = Browser()
    browser.tab(game).send(Tick(1000))
    assert f"{game}/card" not in browser.stored


def test_nor_is_a_bots_first_move():
    browser = Browser()
    tab = browser.tab("gambit")
    for command in (StartGame("classic", 1, "crumb"), Tick(5000), Tick(5000)):
        tab.send(command)
    assert (bool(card(browser, "gambit").resume), card(browser, "gambit").played_at) == (True, None)


def test_a_board_game_is_dated_by_the_players_last_move_whatever_follows():
    browser = Browser()
    tap(browser.tab("gambit"), "e2e4")
    moved_at, browser.now = browser.now, browser.now + 60_000
    tab = browser.tab("gambit")
    tab.send(Tick(5000))
    assert card(browser, "gambit") == Card("Move 2 against Crumb", (), moved_at, "crumb", False)
    tab.send(StartGame("classic", 0, "crumb"))
    assert card(browser, "gambit") == Card(None, (), moved_at, "crumb", False)


def test_it_says_when_a_bot_has_been_beaten():
    assert (card(winner(), "checkers").has_won, card(winner(), "checkers").played_at) == (
        True,
        None,
    )


def test_a_run_keeps_its_date_through_a_visit_and_an_import():
    browser, other = Browser(), Browser()
    finish_run(browser.tab("gym"))
    played_at, browser.now = browser.now, browser.now + 60_000
    browser.tab("gym")
    tap(other.tab("gambit"), "e2e4")
    browser.bring(other.export())
    assert card(browser, "gym").played_at == played_at


@pytest.mark.parametrize(
    ("sample", "read"),
    [
        ("gambit-storage-v2.json", Card("Move 2 against the Easy bot", (), 0)),
        ("lobby-card-v2.json", Card("Move 2 against Crumb", (), 1_798_200_000_000, "crumb")),
    ],
)
def test_a_sample_of_each_version_opens(sample, read):
    assert CARD.read(json.loads((SAMPLES / sample).read_text("utf-8"))["card"]) == read
