"""No order of play, tabs, midnights and imports loses anything that was earned."""

import time
from random import Random

import pytest

from bonkcade.core.arcade import today
from bonkcade.core.board.messages import StartGame
from bonkcade.core.dates import days_since_1970
from bonkcade.core.online.messages import SeekMatch
from bonkcade.core.practice.messages import Course, EndPractice, OpenPractice, Practise
from bonkcade.core.session import Tick
from bonkcade.gambit.rules.board import SQUARE_NAMES, Kind
from bonkcade.gambit.table.board_game import ChessBot
from bonkcade.gambit.table.commands import Pick, Promote
from bonkcade.gym.table.messages import Aim, Pause, Start, Today
from bonkcade.gym.table.workouts import Workout
from bonkcade.lobby.messages import BringBack, ClearRecord
from tests.progress.browser import Browser

DAY_MS = 86_400_000
PROMOTIONS = {"q": Kind.QUEEN, "r": Kind.ROOK, "b": Kind.BISHOP, "n": Kind.KNIGHT}


@pytest.fixture(autouse=True)
def _the_rivals_are_fools(monkeypatch):
    def fools_mate(_, table, *__):
        yield
        return ("f7f6", "g7g5")[table.state.length // 2]

    monkeypatch.setattr(ChessBot, "action", fools_mate)


def tap(tab, move):
    for square in (move[:2], move[2:4]):
        tab.send(Pick(SQUARE_NAMES.index(square)))
    if move[4:]:
        tab.send(Promote(PROMOTIONS[move[4]]))


def beat(tab, rival, second="d2d4"):
    for command in (EndPractice(), StartGame("classic", 0, rival)):
        tab.send(command)
    for move in ("e2e4", second, "d1h5"):
        tap(tab, move)
        tab.send(Tick(5000))
        tab.send(Tick(5000))


def finish_puzzle(tab):
    while (shown := tab.screen.panel) and shown.phase != "solved":
        if shown.phase == "solving":
            tap(tab, str(tab.session.stack.top.right_move()))
        tab.send(Tick(5000))


def lift(tab, catches):
    date = time.strftime("%Y-%m-%d", time.gmtime(tab.browser.now // 1000))
    tab.send(Today(date))
    if tab.view.mode != "paused":
        tab.send(Start(Workout.DAILY))
    if tab.view.mode == "paused":
        tab.send(Pause(toggle=True))
    goal = tab.view.combo + catches
    while tab.screen.mode == "playing" and tab.view.combo < goal:
        for weight in (each for each in tab.view.falling if each.next):
            tab.send(Aim(weight.x))
        tab.send(Tick(250))


def finish_run(tab):
    lift(tab, 1)
    while tab.screen.mode == "playing":
        tab.send(Tick(5000))


class Player:
    """Someone with two browsers, who does things in any order."""

    def __init__(self, seed):
        self.dice, self.browsers = Random(seed), (Browser(), Browser())
        self.tabs = {browser: [] for browser in self.browsers}
        self.files = []
        self.earned = {browser: [] for browser in self.browsers}  # A key, and a test of its facts.

    def _note(self, browser, key, is_in):
        self.earned[browser].append((key, is_in))

    def _note_day(self, browser, day, game):
        self._note(browser, today.DAYS.key, lambda days: game in days.marks[str(day)])

    def tab(self, browser, page):
        """Often an old one, which may have heard of nothing since."""
        old = [tab for tab in self.tabs[browser] if tab.page == page]
        if old and self.dice.random() < 0.7:
            return self.dice.choice(old)
        self.tabs[browser].append(browser.tab(page))
        return self.tabs[browser][-1]

    def win(self, browser):
        rival = self.dice.choice(["crumb", "gobbles", "master"])
        second, tab = self.dice.choice(["d2d4", "d2d3", "b1c3"]), self.tab(browser, "gambit")
        tab.send(StartGame("goofy", 0, None))  # If another tab has had the game, it hears now.
        beat(tab, rival, second)
        self._note(browser, "gambit/ladder", lambda ladder: rival in ladder.crowns)
        self._note(browser, "gambit/history", lambda games: any(second in g.moves for g in games))

    def begin_puzzle(self, browser):
        tab = self.tab(browser, "gambit")
        for command in (OpenPractice(), Practise(Course.DAILY)):
            tab.send(command)
        tab.puzzle_day = browser.now // DAY_MS

    def finish_puzzles(self, browser):
        for tab in (tab for tab in self.tabs[browser] if tab.page == "gambit"):
            if tab.screen.panel:
                finish_puzzle(tab)
                self._note_day(browser, tab.puzzle_day, "gambit")

    def go_online(self, browser):
        self.tab(browser, "gambit").send(SeekMatch("classic", None))

    def pause_run(self, browser):
        lift(tab := self.tab(browser, "gym"), self.dice.randint(1, 3))
        tab.send(Pause(toggle=False))

    def finish_run(self, browser):
        finish_run(tab := self.tab(browser, "gym"))
        score = tab.view.score
        self._note(browser, "gym/records", lambda best: best.score >= score)
        self._note_day(browser, days_since_1970(tab.view.day), "gym")

    def catch_up(self, browser):
        for tab in self.tabs[browser]:
            tab.hear_other_tabs()

    def sleep(self, _):
        for browser in self.browsers:
            browser.now += DAY_MS

    def export(self, browser):
        self.files.append((browser.export(), browser.progress()))

    def bring(self, browser):
        if self.files:
            text, progress = self.dice.choice(self.files)
            browser.bring(text)
            assert_holds(browser, progress)

    def undo_import(self, browser):
        browser.tab("lobby").send(BringBack(0))


STEPS = [step for name, step in vars(Player).items() if name[0] != "_" and name != "tab"]


def assert_holds(browser, earlier):
    now = browser.progress()
    for key, (ledger, held) in earlier.items():
        assert ledger.merge(now[key][1], held) == now[key][1], key


@pytest.mark.parametrize("seed", range(6))
def test_no_order_loses_anything(seed):
    player = Player(seed)
    for step in player.dice.sample(STEPS * 4, 4 * len(STEPS)):
        browser = player.dice.choice(player.browsers)
        before = browser.progress()
        step(player, browser)
        assert_holds(browser, before)
        held = {key: facts for key, (_, facts) in browser.progress().items()}
        for key, is_in in player.earned[browser]:
            assert is_in(held[key]), key
    one, other = player.browsers
    other.bring(one.export())
    one.bring(other.export())
    assert one.progress() == other.progress()
    assert {"gambit/ladder", "gambit/history", "gym/daily", today.DAYS.key} <= set(one.progress())


def test_only_clearing_takes_anything_away_and_no_tab_or_cookie_undoes_that():
    browser = Browser()
    beat(tab := browser.tab("gambit"), "crumb")
    for key in ("gambit/ladder", "gambit/history", "gambit/rating", "arcade/trophies"):
        browser.tab("lobby").send(ClearRecord(key))
    tab.hear_other_tabs()
    assert (tab.screen.play.result.crowns, browser.tab("gambit").screen.study.history) == (
        (),
        (),
    )
    assert set(browser.progress()) == {"gambit/best-win", "arcade/wardrobe"}
    browser.empty_storage()
    browser.tab("lobby")
    assert set(browser.progress()) == {"gambit/best-win", "arcade/wardrobe"}


def test_an_import_keeps_both_browsers_secrets():
    browsers = Browser(), Browser()
    for browser in browsers:
        browser.tab("gambit").send(SeekMatch("classic", None))
    secrets = [browser.progress()["gambit/online/secret"][1][0] for browser in browsers]
    browsers[0].bring(browsers[1].export()).send(BringBack(0))
    assert browsers[0].progress()["gambit/online/secret"][1] == tuple(sorted(secrets))


def test_an_older_file_does_not_wind_a_paused_run_back():
    browser = Browser()
    lift(tab := browser.tab("gym"), 1)
    older = browser.export()
    tab.send(Pause(toggle=False))
    lift(tab, 2)
    browser.bring(older)
    assert browser.tab("gym").view.combo == 3


def test_what_a_tab_of_an_older_release_set_aside_comes_back():
    browser = Browser()
    beat(tab := browser.tab("gambit"), "crumb")
    before = browser.progress()
    browser.stored["gambit/unreadable/1/ladder"] = browser.stored.pop("gambit/ladder")
    tab.hear_other_tabs()
    assert (tab.screen.play.rivals[0].crowns[0].won, "gambit/ladder" in browser.stored) == (
        True,
        False,
    )
    browser.tab("gambit")
    assert browser.progress() == before
    assert not any("unreadable" in key for key in browser.stored)
