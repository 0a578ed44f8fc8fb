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
from tests.checkers.sitting import Sitting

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
    sitting = Sitting()
    sitting.send(StartGame("powers", 0, rival))
    return sitting


def win_fairly(sitting, script):
    script[:] = BLACK
    for move in RED:
        squares = map(int, move.replace("x", "-").split("-"))
        assert sitting.pick(*squares) is None
        sitting.wait_for_bot()


def buy_a_win(sitting):
    while not sitting.view.result:
        sitting.press(Power.POP)
        sitting.pick(sitting.view.board.pickable[0])
        if not sitting.view.result:
            sitting.pick(*sitting.state.game.moves[0].path)
            sitting.wait_for_bot()


def crowns(sitting):
    return [crown.won for crown in sitting.screen.play.rivals[-1].crowns]


def boasts(sitting):
    return CARD.read(sitting.stored["card"]).records


def test_a_bought_win_gets_the_first_crown_and_no_record_and_says_so_beforehand(script):
    sitting = against("master")
    assert sitting.view.stakes is None
    sitting.redeem("kingme")
    assert sitting.view.stakes.endswith(": 0. Spend more, and a win gets 1 crown, no record.")
    sitting.press(Power.FREEZE)
    assert sitting.reload().view.stakes.startswith("Overspent by 3.")
    buy_a_win(sitting)
    assert (crowns(sitting), boasts(sitting)[0]) == ([True, False, False], "1 crown")
    assert "more than this game earned" in sitting.screen.play.result.note
    sitting.send(Restart())
    assert sitting.view.stakes.startswith("Unspent from this game: 0.")


def test_spending_what_the_game_earns_forfeits_nothing_and_crowns_stay(script):
    sitting = against("master")
    sitting.redeem("kingme")
    win_fairly(sitting, script)
    assert (crowns(sitting), boasts(sitting)[0]) == ([True] * 3, "Beat Master in 14 moves")
    sitting.send(Restart())
    buy_a_win(sitting)
    assert (crowns(sitting), boasts(sitting)[0]) == ([True] * 3, "Beat Master in 14 moves")


def test_tokens_that_are_earned_back_save_the_record(script):
    sitting = against("pip")
    sitting.redeem("jump")
    sitting.press(Power.HINT)
    win_fairly(sitting, script)
    assert boasts(sitting)[0] == "Beat Pip in 14 moves"


@pytest.mark.parametrize("opponent", ["pip", "normal"])
def test_changing_the_level_after_a_win_is_about_the_next_game(script, opponent):
    def labels(view):
        card = sitting.screen.play.result
        return (
            view.headline,
            view.seats["black"].name,
            sitting.screen.play.seated,
            card.crowns,
            view.result,
        )

    sitting = against(opponent)
    win_fairly(sitting, script)
    before = labels(sitting.view)
    sitting.send(SetLevel(Level.MASTER))
    assert labels(sitting.view) == labels(sitting.reload().view) == before
    sitting.send(sitting.screen.play.result.buttons[0].command)
    assert sitting.view.level == "master"


def test_a_new_account_has_the_guests_tokens_but_no_crown_or_game_of_theirs(script):
    sitting = against("pip")
    win_fairly(sitting, script)
    tokens = sitting.tokens[0]
    sitting.send(CreateAccount("Frog", "frog@example.com", "1234", "🐸"))
    sitting.reload()
    assert (sitting.screen.play.result, sitting.screen.study.history) == (None, ())
    assert boasts(sitting) == (f"{tokens} tokens",)
    sitting.send(SignOut())
    assert (len(sitting.screen.study.history), bool(sitting.screen.play.result.crowns)) == (
        1,
        True,
    )


def test_the_list_the_result_and_the_record_count_moves_alike(script):
    sitting = against("easy")
    while sitting.tokens[1] < 12 or sitting.tokens[0] < 60:
        sitting.send(Tick(30_000))
    script[:] = ["extra_turn"]
    buy_a_win(sitting)
    numbers = [line.number for line in sitting.view.log if line.number]
    own = [e for e in sitting.state.game.record if e.side == "red" and isinstance(e.action, Move)]
    assert len(own) < (moves := numbers[-1])
    assert sitting.view.result.summary.startswith(f"{moves} moves")
    assert boasts(sitting)[0] == f"Beat Easy in {moves} moves"


def test_a_rival_who_never_gets_a_turn_is_beaten_all_the_same(script):
    sitting = against("master")
    sitting.redeem("kingme")
    while not sitting.view.result:
        sitting.press(Power.FREEZE)
        sitting.press(Power.POP)
        sitting.pick(sitting.view.board.pickable[0])
        if not sitting.view.result:
            sitting.pick(*sitting.state.game.moves[0].path)
    sitting.send(SetLevel(Level.EASY))
    view = sitting.reload().view
    assert {line.side for line in view.log} == {"red"}
    assert (crowns(sitting), view.headline) == ([True, False, False], "Game over · vs Master Owl")
    assert "1 crown" in sitting.screen.play.result.note
    assert sitting.screen.study.history[0].players == "Red v Master Owl (bot)"
