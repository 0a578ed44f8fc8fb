import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bonkcade.core.board.messages import HandOver, StartGame
from bonkcade.core.session import Notice, StorageChanged, Tick, Wake
from bonkcade.core.study.messages import EndReview, ResumeReview
from bonkcade.gambit import Side
from bonkcade.gambit.bot.levels import Level
from bonkcade.gambit.rules.board import Kind
from bonkcade.gambit.rules.variants import Rules
from bonkcade.gambit.table import commands
from bonkcade.gambit.table.view import Setup
from tests.gambit.tab import GambitTab

# Browser storage as version 1 left it. Never regenerate this file.
VERSION_1 = json.loads(
    (Path(__file__).parents[1] / "samples/gambit-storage-v1.json").read_text("utf-8")
)


def test_a_version_1_save_opens_whole():
    tab = GambitTab(stored=dict(VERSION_1), seed=None)
    assert (tab.view.rules, tab.sans) == ("classic", ["e4", "d5", "exd5"])
    assert tab.view.setup == Setup(True, Side.BLACK, Level.HARD)
    tab.send(commands.Undo())
    tab.send(commands.Undo())
    assert tab.view.fen == "1K~6/7k/8/8/8/8/8/K7 w - - 1 2"


def test_a_version_2_save_opens_whole_with_its_review_and_its_try_out():
    sample = Path(__file__).parents[1] / "samples/gambit-storage-v2.json"
    stored = json.loads(sample.read_text("utf-8"))
    tab = GambitTab(stored={key: text for key, text in stored.items() if "tab/" not in key})
    tab.tab_stored = {key: text for key, text in stored.items() if "tab/" in key}
    assert tab.reload().sans == ["d4"]
    tab.send(ResumeReview(), think=False)
    assert (tab.sans, tab.screen.panel.title) == (["f3", "e5"], "Ann v ?")
    tab.send(EndReview())
    assert (tab.sans, tab.view.setup.level) == (["e4", "e6"], "easy")
    for _ in range(2):
        tab.send(commands.Undo())
    assert (tab.sans, tab.view.rules, tab.view.setup.bot) == (["a3"], "goofy", False)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"data":{', '"data":', "damaged"),
        ('"version":1', '"version":3', "newer version"),
        ("e4d5", "e4e6", "rules forbid"),
        ("RNBQKBNR", "RNBQQBNR", "White has no king"),
        ('"hard"', '"boss"', "level should be one of"),
    ],
)
def test_an_unreadable_save_is_kept_aside_with_its_cause(old, new, cause):
    damaged = VERSION_1["game"].replace(old, new)
    tab = GambitTab(stored={"game": damaged})
    assert cause in tab.seen(Notice)[0].text
    assert tab.stored["unreadable/1/game"] == damaged
    assert tab.pick("e2 e4") is None


def test_a_second_tab_follows_and_its_bot_waits_until_it_is_touched():
    played = GambitTab()
    idle = GambitTab(stored=dict(played.stored))
    played.seat_bot()
    played.pick("e2 e4")
    idle.stored |= played.stored
    idle.send(StorageChanged("game", played.stored["game"]))
    idle.wait(3000)
    assert (idle.screen.mode, idle.sans, idle.stored) == ("paused", ["e4"], played.stored)
    idle.send(Wake())
    idle.wait(1000)
    assert (idle.screen.mode, len(idle.sans)) == ("playing", 2)


ODD_COMMANDS = st.one_of(
    st.builds(commands.Pick, st.none() | st.integers(-1, 64)),
    st.builds(commands.Promote, st.sampled_from(Kind)),
    st.builds(StartGame, st.sampled_from(["goofy", "classic"]), st.just(0), st.none()),
    st.builds(HandOver, st.sampled_from([0, 1]), st.just("easy")),
    st.builds(Tick, st.integers(0, 3000)),
    st.sampled_from([commands.Undo(), commands.Reset(), commands.Dance(), commands.Skip()]),
)
BUSY_BOARD = "r3k2r/1P4P1/8/2pPq3/2Q1Pp2/8/1p4p1/R3K2R w KQkq c6 0 1"


@settings(max_examples=12)
@given(
    st.sampled_from(Rules),
    st.lists(st.tuples(st.integers(0, 200), st.none() | ODD_COMMANDS), min_size=10, max_size=40),
)
def test_any_commands_leave_a_game_that_can_go_on_and_reloads_the_same(rules, script):
    tab = GambitTab(BUSY_BOARD, rules)
    for choice, command in script:
        if moves := tab.mode.table.state.position.legal_moves():
            move = moves[choice % len(moves)]
            for step in (commands.Skip(), commands.Pick(move.origin), commands.Pick(move.target)):
                tab.send(step)
        before = tab.view.fen
        if command and tab.send(command):
            assert tab.view.fen == before
        view = tab.view
        assert bool(view.outcome) + view.bot_thinking + bool(view.board.pickable) == 1
    again = GambitTab(stored=dict(tab.stored), seed=None)
    assert again.seen(Notice) == []
    for field in ("fen", "log", "setup", "outcome", "undo"):
        assert getattr(again.view, field) == getattr(tab.view, field)
    assert again.view.board.pieces == tab.view.board.pieces
