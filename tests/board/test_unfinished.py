"""Nothing replaces a game in progress without keeping it, and finished games are kept too."""

import json
from pathlib import Path
from random import Random

import pytest

from bonkcade.checkers.table.commands import Restore
from bonkcade.core.board import history, unfinished
from bonkcade.core.board.history import HISTORY, PastGame
from bonkcade.core.board.messages import ResumeGame, StartGame
from bonkcade.core.board.scoresheet import Scoresheet
from bonkcade.core.session import File, Notice
from bonkcade.core.store import SaveStore
from bonkcade.core.study.messages import Export, ReviewPast, TurnHistory
from bonkcade.gambit.table.commands import Reset, Undo
from tests.board.games import GAMES
from tests.gambit.tab import GambitTab
from tests.stand_in import PageStandIn

LINKS = {
    "checkers": [{"fen": "B:W21,32:B1,2"}, {"fen": "B:W22,31:B3,4"}, {"fen": "B:W30:B5,6"}],
    "gambit": [{"rules": "goofy"}, {"fen": "k7/p7/8/8/8/8/P7/K7 w"}, {"rules": "classic"}],
}
RIVALS = {
    "checkers": ("pure", "pip", "gus", Restore()),
    "gambit": ("classic", "crumb", "lou", Undo()),
}


def under_way(name):
    tab = PageStandIn(GAMES[name].page).open("1")
    tab.send(StartGame(RIVALS[name][0], 0, RIVALS[name][1]))
    GAMES[name].move(tab, Random(1))
    tab.wait(3000)
    return tab


@pytest.mark.parametrize("name", LINKS)
def test_a_game_waits_under_play_however_many_links_are_opened_and_played(name):
    tab = under_way(name)
    own = tab.view.fen, tab.view.log, tab.screen.play.seated
    for link in LINKS[name]:
        tab.open(**link)
        assert tab.seen(Notice)[-1].text == "Your own game is waiting under Play."
        GAMES[name].move(tab, Random(1))
    last = tab.reload().view.fen
    tab.send(ResumeGame(2))
    assert (tab.view.fen, tab.view.log, tab.screen.play.seated) == own
    assert len(tab.reload().screen.play.unfinished) == 3
    tab.send(ResumeGame(0))
    assert (tab.view.fen, tab.send(ResumeGame(3))) == (last, "no_such_game")


@pytest.mark.parametrize("name", RIVALS)
def test_the_last_game_comes_back_with_its_own_rival(name):
    tab, (rules, first, second, back) = under_way(name), RIVALS[name]
    tab.send(StartGame(rules, 0, second))
    tab.reload().send(back)
    assert (tab.screen.play.seated, len(tab.view.log), tab.screen.play.unfinished) == (first, 2, ())


def test_many_short_games_push_out_no_longer_one(monkeypatch):
    monkeypatch.setattr(unfinished, "MOST_UNFINISHED", 3)
    tab = GambitTab()
    for moves in ("e2 e4 e7 e5 g1 f3", "a2 a3", "b2 b3", "c2 c3", "d2 d3"):
        tab.pick(moves)
        tab.send(Reset())
    assert [game.players[:6] for game in tab.screen.play.unfinished] == [
        *["Move 1"] * 2,
        "Move 2",
    ]


def games_of(rounds):
    store = SaveStore({})
    for number in rounds:
        moves = ("g1f3", "g8f6", "f3g1", "f6g8") * (300 if number == 0 else 20)
        sheet = Scoresheet("goofy", None, moves, {"White": f"No. {number}", "Black": "Me"})
        history.keep(store, "", PastGame(sheet, 0), number)
    return store.stored[HISTORY.key]


def test_hundreds_of_finished_games_of_any_length_are_kept_and_paged():
    text = HISTORY.merge_texts(games_of(range(0, 204, 2)), games_of(range(1, 204, 2)))
    tab = GambitTab(stored={HISTORY.key: text})
    assert len(text) < 204 * 600
    while tab.screen.study.history_pages[1].enabled:
        tab.send(TurnHistory(1))
    oldest = tab.screen.study.history[-1]
    assert (oldest.index, oldest.players) == (203, "No. 0 v Me")
    assert len(HISTORY.read(text)[-1].game.sheet.moves) == 1200


def test_a_version_1_history_opens_whole():
    sample = json.loads((Path(__file__).parents[1] / "samples/arcade-v1.json").read_text("utf-8"))
    text = sample["stored"]["gambit/history"]
    games, tab = json.loads(text)["data"]["games"], GambitTab(stored={HISTORY.key: text})
    assert [list(each.game.sheet.moves) for each in HISTORY.read(text)] == [
        game["sheet"]["moves"] for game in games
    ]
    for command in (ReviewPast(0), Export()):
        tab.send(command, think=False)
    assert games[0]["sheet"]["tags"]["Date"] in tab.seen(File)[0].text
