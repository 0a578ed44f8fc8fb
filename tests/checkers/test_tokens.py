from dataclasses import replace

import pytest

from bonkcade.checkers import Position, Side
from bonkcade.checkers.bot.levels import hint, judge
from bonkcade.checkers.bot.search import EXPERTISE
from bonkcade.checkers.coach.coach import CheckersCoach
from bonkcade.checkers.rules.actions import Power
from bonkcade.checkers.table.board_game import Checkers
from bonkcade.checkers.table.commands import Cancel, Drop, Restart
from bonkcade.checkers.table.table import Mod
from bonkcade.checkers.tokens.events import Earned, Reward
from bonkcade.checkers.tokens.setup import Opponent, Setup
from bonkcade.core import loader
from bonkcade.core.coach.analysis import is_as_good
from bonkcade.core.search import finish
from bonkcade.core.session import Tick
from tests.checkers.tab import CheckersTab, rich

HANGS_A_MAN = "B:W23,32:B1,15"  # 15-18 and 15-19 lose the man.
FRIENDS = Setup(Opponent.FRIEND)


def earnings(tab, side=Side.RED):
    return [(event.reward, event.amount) for event in tab.seen(Earned) if event.side is side]


def test_everyone_starts_with_nothing():
    assert CheckersTab().tokens == (0, 0)


def test_a_chain_earns_one_a_capture_and_two_extra_after_the_first():
    tab = CheckersTab("W:W27,32:B6,7,16,24", setup=FRIENDS)
    tab.pick(27, 20, 11, 2)
    capture, bonus = (Reward.CAPTURE, 1), (Reward.CHAIN, 2)
    assert earnings(tab, Side.BLACK) == [capture, capture, bonus, capture, bonus]


@pytest.mark.verdicts
def test_the_best_move_earns_two_and_a_blunder_nothing():
    good, bad = CheckersTab(HANGS_A_MAN), CheckersTab(HANGS_A_MAN)
    good.pick(*finish(judge([Position.from_fen(HANGS_A_MAN)]))[0].path)
    bad.pick(15, 18)
    assert (earnings(good), earnings(bad)) == ([(Reward.BEST_MOVE, 2)], [])


@pytest.mark.parametrize("path", [(10, 17, 26, 19, 10), (10, 19, 26, 17, 10)])
@pytest.mark.verdicts
def test_moves_that_tie_for_best_all_count(path):
    tab = CheckersTab("B:W14,15,22,23:BK10")
    tab.pick(*path)
    assert (Reward.BEST_MOVE, 2) in earnings(tab)


@pytest.mark.verdicts
def test_a_short_capture_is_not_best_when_a_long_one_wins():
    tab = CheckersTab("B:W6,14,15,22,23:BK10")
    tab.pick(10, 1)
    assert earnings(tab) == [(Reward.CAPTURE, 1)]


@pytest.mark.verdicts
def test_a_move_made_before_the_judge_has_answered_is_still_judged_after_a_reload():
    best = finish(judge([Position.start()]))[0]
    tab = CheckersTab()
    tab.send(Drop(*best.path), think=False)
    assert tab.tokens == (0, 0)
    tab.reload()
    tab.wait(100)
    assert tab.tokens == (2, 0)


def test_both_sides_earn_one_every_thirty_seconds():
    tab = CheckersTab()
    tab.send(Tick(29_999))
    assert tab.tokens == (0, 0)
    tab.send(Tick(60_001))
    assert tab.tokens == (3, 3)


def test_the_clock_stops_when_the_game_ends():
    tab = CheckersTab("B:W26:B22")
    tab.pick(22, 31)
    before = tab.tokens
    tab.send(Tick(90_000))
    assert tab.tokens == before == (3, 0)


def test_the_bot_earns_one_for_every_move():
    tab = CheckersTab("B:W32:B4")
    for move, bot_tokens in [((4, 8), 1), ((8, 12), 2)]:
        tab.pick(*move)
        tab.wait_for_bot()
        assert tab.tokens[1] == bot_tokens


def test_a_restart_keeps_reds_tokens_and_resets_the_bots():
    tab = rich()
    tab.send(Tick(30_000))
    tab.send(Restart())
    assert tab.tokens == (101, 0)


@pytest.mark.parametrize(
    ("power", "cost"), [(Power.HINT, 2), (Power.FREEZE, 3), (Power.EXTRA_TURN, 6)]
)
def test_hint_freeze_and_extra_turn_are_paid_when_pressed(power, cost):
    tab = rich()
    tab.press(power)
    assert tab.tokens[0] == 100 - cost


@pytest.mark.parametrize(
    ("power", "taps", "cost"), [(Power.POP, [22], 5), (Power.SHIFT, [22, 18], 8)]
)
def test_pop_and_shift_are_paid_when_used_and_can_be_cancelled(power, taps, cost):
    tab = rich()
    for cancel in (lambda: tab.press(power), lambda: tab.send(Cancel())):
        tab.press(power)
        tab.pick(*taps[:-1])
        cancel()
        assert (tab.view.board.aiming, tab.tokens[0]) == (None, 100)
    tab.press(power)
    tab.pick(*taps)
    assert (tab.view.turn, tab.tokens[0]) == (Side.RED, 100 - cost)


@pytest.mark.parametrize("power", Power)
def test_a_power_needs_tokens_and_the_turn(power):
    assert CheckersTab().press(power) == "too_few_tokens"
    tab = rich()
    tab.pick(11, 15)
    assert tab.press(power) == "not_your_turn"


@pytest.mark.verdicts
def test_a_hint_shows_the_best_move_and_forfeits_its_reward():
    tab = rich()
    tab.press(Power.HINT)
    assert tab.view.board.hint == finish(hint([Position.start()])).path
    assert tab.press(Power.HINT) == "already_hinted"
    tab.pick(*tab.view.board.hint)
    assert (tab.tokens[0], tab.view.board.hint) == (98, ())


@pytest.mark.verdicts
@pytest.mark.parametrize("fen", ["B:W16,18,21,29,31:B1,2,4,9,13", "B:WK15,18,19,23:B3,4,17,K26"])
def test_a_review_passes_the_hint_where_it_would_mark_the_judges_move(fen):
    tab = rich(fen)
    tab.press(Power.HINT)
    before, paid = tab.state, finish(judge([Position.from_fen(fen)]))[0]

    def passes(move):
        after = replace(before, game=before.game.play(move))
        return finish(is_as_good(Checkers(), CheckersCoach(), before, after))

    assert (passes(before.hint), passes(paid)) == (True, False)


@pytest.mark.verdicts
def test_a_hinted_move_earns_nothing_though_the_judge_would_have_paid_for_it():
    tab = rich(HANGS_A_MAN)
    tab.press(Power.HINT)
    tab.pick(*finish(judge([Position.from_fen(HANGS_A_MAN)]))[0].path)
    assert Reward.BEST_MOVE not in dict(earnings(tab))


def test_a_hint_comes_while_masters_downloads_have_yet_to(monkeypatch):
    asked, tab = [], rich(HANGS_A_MAN)
    monkeypatch.setattr(loader, "_absent", dict.fromkeys(EXPERTISE, asked.append))
    tab.press(Power.HINT)
    assert (tab.view.board.hint[0], asked) == (1, list(EXPERTISE))


@pytest.mark.verdicts
def test_a_hint_follows_a_board_that_a_power_changed():
    tab = rich("B:W18,31,32:B1,15")
    tab.press(Power.HINT)
    assert tab.view.board.hint == (15, 22)
    tab.press(Power.POP)
    tab.pick(18)
    assert tab.view.board.hint in [move.path for move in tab.state.game.moves]
    assert tab.tokens[0] == 100 - 2 - 5


@pytest.mark.parametrize(
    ("code", "amount"),
    [
        ("please", 100),
        ("CROWN", 50),
        (" jump ", 25),
        ("Double", 75),
        ("pop\n", 30),
        ("kingMe", 120),
    ],
)
def test_a_code_ignores_case_and_spaces_and_works_again_after_a_minute(code, amount):
    tab = CheckersTab("B:W:B1")  # Over, so that no playtime token blurs the count.
    tab.redeem(code)
    tab.send(Tick(59_999))
    assert tab.redeem(code) == "cooling_down"
    tab.send(Tick(1))
    tab.redeem(code)
    assert tab.tokens[0] == 2 * amount


@pytest.mark.parametrize("code", ["", "king me", "pleas", "<b>"])
def test_an_unknown_code_says_only_that_and_starts_no_cooldown(code):
    tab = CheckersTab()
    tab.redeem(code)
    assert (tab.refusal.text, tab.view.cooldown_seconds) == ("Code not found.", 0)


@pytest.mark.parametrize(
    ("codes", "mods"),
    [
        ("tiny giant", (Mod.GIANT,)),
        ("giant wobble tiny", (Mod.WOBBLE, Mod.TINY)),
        ("slime spooky slime", (Mod.SPOOKY, Mod.SLIME)),
        ("slime tiny clean", ()),
    ],
)
def test_mods_combine_and_each_starts_the_cooldown(codes, mods):
    tab = CheckersTab()
    for code in codes.split():
        tab.redeem(code)
        assert tab.view.cooldown_seconds == 60
        tab.send(Tick(60_000))
    assert tab.view.board.mods == mods


@pytest.mark.parametrize("power", [Power.FREEZE, Power.EXTRA_TURN])
@pytest.mark.verdicts
def test_the_judge_counts_on_an_armed_second_move(power):
    tab = rich("B:W18:B4,11")
    tab.press(Power.HINT)
    assert tab.view.board.hint != (11, 15)  # It would be captured.
    tab.press(power)
    assert tab.view.board.hint == (11, 15)  # Now it captures first.
