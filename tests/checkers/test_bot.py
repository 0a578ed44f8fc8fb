import random
from dataclasses import replace

import pytest

from bonkcade.checkers import Position, Side, best_move
from bonkcade.checkers.bot.levels import choose_move, judge
from bonkcade.checkers.bot.player import choose_power
from bonkcade.checkers.bot.search import EXPERTISE, Searcher, evaluate, result_of
from bonkcade.checkers.rules.actions import Arm, Played, Pop, Power
from bonkcade.checkers.rules.game import Game
from bonkcade.checkers.table.commands import Pick, SetLevel
from bonkcade.checkers.tokens.setup import Setup
from bonkcade.checkers.tokens.token_game import TokenGame
from bonkcade.checkers.tokens.tuning import BOT_POWER_COOLDOWN, Level
from bonkcade.core import loader
from bonkcade.core.board.bot import Bot
from bonkcade.core.rng import Rng
from bonkcade.core.search import Budget, finish
from bonkcade.core.session import Tick
from tests.checkers.tab import CheckersTab

NO_HURRY = 600  # Seconds, so that node budgets alone decide.


def choices(fen, level, seeds=20):
    position = Position.from_fen(fen)
    return {str(best_move(position, level, NO_HURRY, seed=seed)) for seed in range(seeds)}


def test_easy_plays_anything_legal():
    assert choices("B:W23,32:B1,15", "easy") == {"1-5", "1-6", "15-18", "15-19"}


def test_normal_avoids_landing_where_it_can_be_captured():
    assert choices("B:W23,32:B1,15", "normal") == {"1-5", "1-6"}


def test_normal_favours_crowning():
    assert choices("B:W21:B1,27", "normal") == {"27-31", "27-32"}


def test_hard_gives_a_man_to_take_two():
    assert choices("B:W16,21,23:B5,8,17", "hard", seeds=3) == {"8-12"}


def test_hard_varies_among_equal_moves():
    assert len(choices("B:W14,15,22,23:BK10", "hard")) == 2


@pytest.mark.parametrize("fen", ["B:WK32:BK1,K4", "B:WK5:BK29,K30"])
def test_hard_digs_a_king_out_of_the_double_corner(fen):
    game = Game.begin(Position.from_fen(fen))
    while not game.outcome:
        game = game.play(best_move(game.position, "hard", NO_HURRY, game.history[:-1]))
    assert game.outcome.winner is Side.RED


def test_a_losing_side_takes_a_repetition():
    position = Position.from_fen("B:WK19,K23,K27:BK1")
    for move in ("1-5", "1-6"):
        assert str(best_move(position, "hard", NO_HURRY, [position.play(move)])) == move


@pytest.mark.parametrize("level", ["easy", "normal", "hard", "master"])
def test_a_bot_out_of_time_still_plays_a_legal_move(level):
    assert best_move(Position.start(), level, seconds=0) in Position.start().legal_moves()


@pytest.mark.verdicts
@pytest.mark.parametrize(
    ("fen", "extra_moves", "best"),
    [
        ("B:W21-32:B1-12", 0, "9-14 12-16"),
        ("B:W18,19,21,23,24,26,29-32:B1-4,6,7,9-12", 0, "10-15"),
        ("B:W18,19,21,23,24,26,29-32:B1-4,6,7,9-12", 1, "9-13"),
        ("W:WK26,K22,23:BK7,6,10", 0, "22-17 23-18"),
    ],
)
def test_the_moves_that_earn_tokens_never_shift_and_need_no_download(
    monkeypatch, fen, extra_moves, best
):
    monkeypatch.setattr(loader, "_absent", dict.fromkeys(EXPERTISE, pytest.fail))
    assert " ".join(map(str, finish(judge([Position.from_fen(fen)], extra_moves)))) == best


def test_master_plays_while_its_downloads_have_yet_to_come(monkeypatch):
    asked, position = [], Position.from_fen("B:W16,21,23:B5,8,17")
    monkeypatch.setattr(loader, "_absent", dict.fromkeys(EXPERTISE, asked.append))
    move = finish(choose_move("master", [position], position.legal_moves(), Rng(0)))
    assert (str(move), tuple(asked)) == ("8-12", EXPERTISE)


@pytest.mark.verdicts
def test_best_move_names_what_is_wrong():
    with pytest.raises(ValueError, match="easy, normal, hard, master"):
        best_move(Position.start(), "grandmaster")
    with pytest.raises(ValueError, match="no legal move"):
        best_move(Position.from_fen("W:W29:B22,25"))


def bot_match(fen, tokens=50, level=Level.NORMAL):
    return TokenGame(Game.begin(Position.from_fen(fen)), Rng(0), level=level, black_bank=tokens)


def power_before(state, move):
    return choose_power(state, state.game.position.find_move(move))


FACING_A_KING = ("W:W29,30,31,32:B1,2,K4", "32-28")
FAR_BEHIND = ("W:W29,30,31,32:B1,2,3,4,5,6,7", "32-28")


@pytest.mark.parametrize(
    ("fen", "move", "power"),
    [
        ("W:W22,31,32:B15", "22-18", Arm(Power.FREEZE)),
        (*FACING_A_KING, Pop(4)),
        ("W:W22,25,26,29,30,31,32:B1,2,3,4,5,15,20", "22-18", Pop(15)),
        ("W:W30,31,32:B1,2,13", "32-28", Pop(13)),
        (*FAR_BEHIND, Arm(Power.EXTRA_TURN)),
        ("W:W32:B1", "32-28", Arm(Power.EXTRA_TURN)),
        ("W:W21-32:B1-12", "22-18", None),
    ],
    ids=["capture", "king", "threat", "late game", "comeback", "low mobility", "no trigger"],
)
def test_each_power_has_its_triggers(fen, move, power):
    assert power_before(bot_match(fen), move) == power


def test_the_bot_never_pops_the_last_piece():
    assert power_before(bot_match("W:W30,31,32,29:BK4"), "32-28") is None


@pytest.mark.parametrize(
    ("level", "prices"),
    [(Level.EASY, (6, 10, 12)), (Level.NORMAL, (4, 7, 9)), (Level.HARD, (3, 5, 7))],
)
def test_the_bot_pays_its_levels_prices(level, prices):
    cases = [("W:W22,31,32:B1,2,3,15", "22-18"), FACING_A_KING, FAR_BEHIND]
    for (fen, move), price in zip(cases, prices, strict=True):
        assert power_before(bot_match(fen, price - 1, level), move) is None
        state = bot_match(fen, price, level)
        paid, _ = state.act(Side.BLACK, power_before(state, move))
        assert paid.black_bank == 0


def test_the_bot_uses_one_power_a_turn():
    state = bot_match("W:W31,32:B1,2,3,5,K4")
    state, _ = state.act(Side.BLACK, power_before(state, "32-28"))
    assert power_before(state, "32-28") is None


def test_a_power_comes_back_after_its_cooldown():
    state = bot_match(FAR_BEHIND[0])
    used, moved = Played(Side.BLACK, Arm(Power.EXTRA_TURN)), Played(Side.BLACK, state.game.moves[0])
    cooldown = BOT_POWER_COOLDOWN[Power.EXTRA_TURN]
    for moves, expected in [(cooldown - 1, None), (cooldown, Arm(Power.EXTRA_TURN))]:
        game = replace(state.game, record=(used, *[moved] * moves))
        assert power_before(replace(state, game=game), "32-28") == expected


def test_masters_evaluation_favours_neither_side():
    red, black = (
        Position.from_fen(fen) for fen in ("B:W21,26,K7:B2,9,14,K23", "W:B12,7,K26:W31,24,19,K10")
    )
    assert evaluate(red, expert=True) == evaluate(black, expert=True) > 0


@pytest.mark.parametrize("fen", ["B:WK32:BK1,K4", "B:WK5:BK29,K30"])
def test_master_wins_with_two_kings_against_one(fen):
    game = Game.begin(Position.from_fen(fen))
    while not game.outcome:
        verdict = finish(Searcher().weigh(game.history, dict.fromkeys(game.moves, 0), Budget(5000)))
        game = game.play(verdict.move)
    assert game.outcome.winner is Side.RED


def test_master_moves_at_its_deadline():
    tab = CheckersTab(setup=Setup(rules="pure"))
    tab.send(SetLevel(Level.MASTER))
    tab.send(Pick(11))
    tab.send(Pick(15), think=False)
    tab.send(Tick(Bot.deadline_ms), think=False)
    tab.think()  # Its first slice.
    tab.think()
    tab.send(Tick(1), think=False)
    assert len(tab.view.log) == 2


def test_master_knows_that_three_kings_are_behind_against_four_that_keep_their_distance():
    behind = Position.from_fen("B:WK26,K22,K23,K27:BK7,K10,K6")
    assert evaluate(behind, expert=True) < -80


@pytest.mark.parametrize(
    ("fen", "result"),
    [
        ("B:WK32:BK1,K2", 1),
        ("W:WK32:BK1,K2", -1),
        ("B:WK32,K28:BK1,K5", 0),
        ("B:W21-23:B1,2", None),
    ],
)
def test_the_solved_endings_know_who_wins(fen, result):
    assert result_of(Position.from_fen(fen)) == result


@pytest.mark.verdicts
def test_each_solved_ending_is_worth_what_its_best_move_leaves():
    dice, results = random.Random(0), set()
    for _ in range(500):
        squares = [f"{dice.choice('K ').strip()}{at}" for at in dice.sample(range(5, 29), 4)]
        split = dice.randrange(1, 4)
        fen = f"{dice.choice('BW')}:W{','.join(squares[:split])}:B{','.join(squares[split:])}"
        position = Position.from_fen(fen)
        left = [-result_of(position.after(move)) for move in position.legal_moves()]
        assert result_of(position) == max(left, default=-1), fen
        results.add(max(left, default=-1))
    assert results == {-1, 0, 1}
