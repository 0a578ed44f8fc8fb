"""Master at full strength, in both games."""

import json
import re
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from bonkcade.checkers.table.commands import SetLevel
from bonkcade.checkers.tokens.tuning import Level
from bonkcade.core import loader
from bonkcade.core.board import bot
from bonkcade.core.board.messages import HandOver, ResumeGame, StartGame
from bonkcade.core.board.saved import GAME_KEY
from bonkcade.core.cards import CARD
from bonkcade.core.session import File, Notice, Tick
from bonkcade.core.study.messages import Export
from bonkcade.gambit.table.board_game import ChessBot
from tests.board.games import GAMES
from tests.checkers.tab import CheckersTab
from tests.gambit.tab import GambitTab
from tests.nodes import Nodes

SAMPLE = Path(__file__).parents[1] / "samples/gambit-full-strength-v2.json"
SLICES = 6
# Each game's rules, its Master, and a first move after which that has a choice and no book.
TABLES = {
    CheckersTab: ("pure", "Master Owl", (9, 13)),
    GambitTab: ("classic", "Master Gâteau", ("a2 a4",)),
}


@pytest.fixture(autouse=True)
def _brief(monkeypatch):
    monkeypatch.setattr(bot, "SLICES_WITHOUT_A_TICK", SLICES)


@pytest.fixture(params=TABLES)
def tab(request):
    """A game against it, before the first move."""
    tab = request.param()
    tab.rules, tab.master, tab.opening = TABLES[request.param]
    tab.strongest = f"{tab.master} at full strength"
    assert tab.send(StartGame(tab.rules, 0, "master", full_strength=True)) is None
    return tab


def exchange_moves(tab):
    assert tab.pick(*tab.opening) is None
    tab.wait(3000)
    assert len(tab.view.log) == 2


def exported(tab):
    tab.send(Export(), think=False)
    return tab.seen(File)[-1].text


def without_downloads(tab, monkeypatch):
    monkeypatch.setattr(loader, "_absent", {})
    loader.expect(needs := tab.home.game.bot.full_strength_needs, lambda _: None)
    return needs


def test_only_masters_card_offers_it_and_no_other_opponent_takes_it_up(tab):
    assert [rival.id for rival in tab.screen.play.rivals if rival.full_strength] == ["master"]
    for opponent in (tab.screen.play.rivals[0].id, None):
        tab.send(StartGame(tab.rules, 0, opponent, full_strength=True))
        assert not tab.screen.play.full_strength
        assert "strength" not in tab.screen.play.opponent.name


def test_it_searches_for_as_long_as_ticks_leave_it_time(tab, monkeypatch):
    nodes, deadline = Nodes(monkeypatch), tab.home.game.bot.deadline_ms
    tab.send(StartGame(tab.rules, 1, "master", full_strength=True), think=False)
    for _ in range(0, deadline, 20):
        assert tab.session.busy
        tab.think()
        tab.send(Tick(20), think=False)
    spent = nodes.total
    tab.wait(100)
    assert (len(tab.view.log), nodes.total) == (1, spent)
    assert spent > 300_000


def test_without_it_master_keeps_to_a_budget_that_no_clock_is_needed_for(tab, monkeypatch):
    monkeypatch.setattr(bot, "SLICES_WITHOUT_A_TICK", None)
    tab.send(StartGame(tab.rules, 0, "master"))
    exchange_moves(tab)
    assert (tab.screen.play.opponent.name, "strength" in exported(tab)) == (tab.master, False)


def test_when_no_time_passes_it_ends_and_a_pause_for_a_download_changes_nothing(tab, monkeypatch):
    nodes, begin = Nodes(monkeypatch), StartGame(tab.rules, 1, "master", full_strength=True)
    tab.send(begin, think=False)
    saved = dict(tab.stored)

    def reply(interrupted):
        tab.stored, nodes.slices = dict(saved), []
        tab.reload()
        if interrupted:
            needs = without_downloads(tab, monkeypatch)
            tab.think()
            for name in needs:
                loader.receive(name)
        tab.send(Tick(0))
        searched = nodes.slices[:]
        tab.wait(3000)
        return searched, tab.view.fen

    assert reply(False) == reply(True)
    assert len(reply(False)[0]) == SLICES


def test_the_same_taps_give_the_same_game_whatever_was_played_before(tab):
    game, saved = GAMES["gambit" if isinstance(tab, GambitTab) else "checkers"], dict(tab.stored)

    def play():
        tab.stored, dice = dict(saved), Random(1)
        tab.reload()
        for _ in range(4):
            game.move(tab, dice)
            tab.wait(4000)
        return tab.view.log

    assert play() == play()


def test_it_is_named_and_kept_through_a_reload_a_restart_and_unfinished_games(tab):
    exchange_moves(tab)
    assert (tab.reload().screen.play.opponent.name, tab.screen.play.full_strength) == (
        tab.strongest,
        True,
    )
    assert f'"{tab.strongest} (bot)"' in exported(tab)
    assert CARD.read(tab.stored["card"]).resume == f"Move 2 against {tab.strongest}"
    tab.send(StartGame(tab.rules, 0, "master"))
    assert [game.players for game in tab.screen.play.unfinished] == [
        f"Move 2 against {tab.strongest}"
    ]
    tab.reload().send(ResumeGame(0))
    assert tab.screen.play.opponent.name == tab.strongest


def test_an_export_says_if_only_some_moves_were_at_full_strength(tab):
    exchange_moves(tab)
    tab.send(HandOver(0, "master"))
    assert tab.screen.play.opponent.name == tab.master
    assert f'"{tab.strongest} (bot)"' in exported(tab)
    if isinstance(tab, GambitTab):
        tab.pick("b2 b3")
    else:
        tab.pick(*tab.state.game.moves[0].path)
    tab.wait(5000)
    assert f'"{tab.strongest} (bot) and {tab.master} (bot)"' in exported(tab)


def test_checkers_names_it_on_the_board_and_another_level_ends_it():
    tab = CheckersTab()
    tab.send(HandOver(0, "master", full_strength=True))
    assert tab.view.headline == "Red's turn · vs Master Owl at full strength"
    for level in (Level.HARD, Level.MASTER):
        tab.send(SetLevel(level))
        assert not tab.screen.play.full_strength


def test_a_win_earns_masters_crowns_and_a_rematch_is_at_full_strength(monkeypatch):
    script = ["f7f6", "g7g5"]

    def scripted(*_):
        yield
        return script.pop(0)

    monkeypatch.setattr(ChessBot, "strongest_action", scripted)
    tab = GambitTab()
    tab.send(StartGame("classic", 0, "master", full_strength=True))
    for move in ("e2 e4", "d2 d4", "d1 h5"):
        tab.pick(move)
        tab.wait(5000)
    play = tab.reload().screen.play
    assert [crown.won for crown in play.rivals[-1].crowns][:2] == [True, True]
    assert tab.screen.study.history[0].players == "White v Master Gâteau at full strength (bot)"
    assert play.result.buttons[0].label == "Rematch"
    tab.send(play.result.buttons[0].command)
    assert (tab.sans, tab.screen.play.full_strength) == ([], True)


def test_its_game_starts_only_once_its_downloads_are_here(tab, monkeypatch):
    tab.send(start := StartGame(tab.rules, 0, "master"))
    for name in without_downloads(tab, monkeypatch):
        with pytest.raises(loader.NotHereError, match=name):
            tab.send(replace(start, full_strength=True))
        assert not tab.reload().screen.play.full_strength
        loader.receive(name)
    tab.send(replace(start, full_strength=True))
    assert tab.screen.play.full_strength


def test_a_reload_asks_for_them_before_masters_turn(tab, monkeypatch):
    asked, needs = set(), without_downloads(tab, monkeypatch)
    loader.expect(needs, asked.add)
    tab.reload()
    assert asked == set(needs)


def test_a_move_that_it_makes_without_them_is_owned_up_to(tab, monkeypatch):
    without_downloads(tab, monkeypatch)
    exchange_moves(tab.reload())
    assert any("wasn't at full strength" in notice.text for notice in tab.seen(Notice))
    assert (f'"{tab.master} (bot)"' in exported(tab), tab.screen.play.full_strength) == (True, True)


def test_to_a_release_that_lacks_it_the_save_is_an_ordinary_game_against_master(tab):
    """That ignores fields that it doesn't know, but sets aside a new version or level."""
    exchange_moves(tab)
    key = GAME_KEY + tab.context.owner
    fen, text = tab.view.fen, tab.stored[key]
    assert json.loads(text)["version"] == 2
    tab.stored[key] = re.sub(r',"full(_strength)?":\w+', "", text)
    assert (tab.reload().view.fen, tab.screen.play.opponent.name) == (fen, tab.master)


def test_a_stored_game_opens():
    tab = GambitTab(stored=json.loads(SAMPLE.read_text("utf-8")), seed=None)
    assert (len(tab.sans), tab.screen.play.full_strength) == (2, True)
    assert '"Master Gâteau at full strength (bot)"' in exported(tab)
