"""A result says who was beaten and how, and crowns go to whoever earned them."""

import pytest

from bonkcade.checkers.bot import levels
from bonkcade.checkers.rules.actions import Power
from bonkcade.checkers.rules.notation import write_action
from bonkcade.checkers.rules.position import Move
from bonkcade.checkers.table.board_game import CheckersBot
from bonkcade.checkers.table.commands import CreateAccount, Restart, SetLevel, SignOut
from bonkcade.checkers.tokens.tuning import Level
from bonkcade.core.board.messages import StartGame
from bonkcade.core.cards import CARD
from bonkcade.core.session import Tick
from tests.board.test_records import WINS
from tests.checkers.tab import CheckersTab

RED, BLACK = (WINS[1][2].split()[side::2] for side in (0, 1))


@pytest.fixture
def script(monkeypatch):
    """The bot's next actions. After those, it makes its first legal move."""
    actions = []

    def scripted(_, table, *__):
        yield
        return actions.pop(0) if actions else write_action(table.state.game.moves[0])

    monkeypatch.setattr(CheckersBot, "action", scripted)
    monkeypatch.setattr(levels, "JUDGE_NODES", 1)
    return actions


def against(rival):
    tab = CheckersTab()
    tab.send(StartGame("powers", 0, rival))
    return tab


def win_fairly(tab, script):
    script[:] = BLACK
    for move in RED:
        squares = map(int, move.replace("x", "-").split("-"))
        assert tab.pick(*squares) is None
        tab.wait_for_bot()


def buy_a_win(tab):
    while not tab.view.result:
        tab.press(Power.POP)
        tab.pick(tab.view.board.pickable[0])
        if not tab.view.result:
            tab.pick(*tab.state.game.moves[0].path)
            tab.wait_for_bot()


def crowns(tab):
    return [crown.won for crown in tab.screen.play.rivals[-1].crowns]


def boasts(tab):
    return CARD.read(tab.stored["card"]).records


def test_a_bought_win_gets_the_first_crown_and_no_record_and_says_so_beforehand(script):
    tab = against("master")
    assert tab.view.stakes is None
    tab.redeem("kingme")
    assert tab.view.stakes.endswith("limits a win to 1 crown, and no record.")
    tab.press(Power.FREEZE)
    assert tab.reload().view.stakes.startswith("Overspent by 3.")
    buy_a_win(tab)
    assert (crowns(tab), boasts(tab)[0]) == ([True, False, False], "1 crown")
    assert "more than this game earned" in tab.screen.play.result.note
    tab.send(Restart())
    assert tab.view.stakes.startswith("Using code or saved tokens")


def test_spending_what_the_game_earns_forfeits_nothing_and_crowns_stay(script):
    tab = against("master")
    tab.redeem("kingme")
    win_fairly(tab, script)
    assert (crowns(tab), boasts(tab)[0]) == ([True] * 3, "Beat Master in 14 moves")
    tab.send(Restart())
    buy_a_win(tab)
    assert (crowns(tab), boasts(tab)[0]) == ([True] * 3, "Beat Master in 14 moves")


def test_tokens_that_are_earned_back_save_the_record(script):
    tab = against("pip")
    tab.redeem("jump")
    tab.press(Power.HINT)
    win_fairly(tab, script)
    assert boasts(tab)[0] == "Beat Pip in 14 moves"


@pytest.mark.parametrize("opponent", ["pip", "normal"])
def test_changing_the_level_after_a_win_is_about_the_next_game(script, opponent):
    def labels(view):
        card = tab.screen.play.result
        return (
            view.headline,
            view.seats["black"].name,
            tab.screen.play.seated,
            card.crowns,
            view.result,
        )

    tab = against(opponent)
    win_fairly(tab, script)
    before = labels(tab.view)
    tab.send(SetLevel(Level.MASTER))
    assert labels(tab.view) == labels(tab.reload().view) == before
    tab.send(tab.screen.play.result.buttons[0].command)
    assert tab.view.level == "master"


def test_a_new_account_has_the_guests_tokens_but_no_crown_or_game_of_theirs(script):
    tab = against("pip")
    win_fairly(tab, script)
    tokens = tab.tokens[0]
    tab.send(CreateAccount("Frog", "frog@example.com", "1234", "🐸"))
    tab.reload()
    assert (tab.screen.play.result, tab.screen.study.history) == (None, ())
    assert boasts(tab) == (f"{tokens} tokens",)
    tab.send(SignOut())
    assert (len(tab.screen.study.history), bool(tab.screen.play.result.crowns)) == (
        1,
        True,
    )


def test_the_list_the_result_and_the_record_count_moves_alike(script):
    tab = against("easy")
    while tab.tokens[1] < 12 or tab.tokens[0] < 60:
        tab.send(Tick(30_000))
    script[:] = ["extra_turn"]
    buy_a_win(tab)
    numbers = [line.number for line in tab.view.log if line.number]
    own = [e for e in tab.state.game.record if e.side == "red" and isinstance(e.action, Move)]
    assert len(own) < (moves := numbers[-1])
    assert tab.view.result.summary.startswith(f"{moves} moves")
    assert boasts(tab)[0] == f"Beat Easy in {moves} moves"


def test_a_rival_who_never_gets_a_turn_is_beaten_all_the_same(script):
    tab = against("master")
    tab.redeem("kingme")
    while not tab.view.result:
        tab.press(Power.FREEZE)
        tab.press(Power.POP)
        tab.pick(tab.view.board.pickable[0])
        if not tab.view.result:
            tab.pick(*tab.state.game.moves[0].path)
    tab.send(SetLevel(Level.EASY))
    view = tab.reload().view
    assert {line.side for line in view.log} == {"red"}
    assert (crowns(tab), view.headline) == ([True, False, False], "Game over · vs Master Owl")
    assert "1 crown" in tab.screen.play.result.note
    assert tab.screen.study.history[0].players == "Red v Master Owl (bot)"
