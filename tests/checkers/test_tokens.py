import pytest

from bonkcade.checkers import Position, Side
from bonkcade.checkers.bot.levels import judge
from bonkcade.checkers.rules.actions import Power
from bonkcade.checkers.table.commands import Cancel, Drop, Restart
from bonkcade.checkers.table.table import Mod
from bonkcade.checkers.tokens.events import Earned, Reward
from bonkcade.checkers.tokens.setup import Opponent, Setup
from bonkcade.core.search import finish
from bonkcade.core.session import Tick
from tests.checkers.sitting import Sitting, rich

HANGS_A_MAN = "B:W23,32:B1,15"  # 15-18 and 15-19 lose the man.
FRIENDS = Setup(Opponent.FRIEND)


def earnings(sitting, side=Side.RED):
    return [(event.reward, event.amount) for event in sitting.seen(Earned) if event.side is side]


def test_everyone_starts_with_nothing():
    assert Sitting().tokens == (0, 0)


def test_a_chain_earns_one_a_capture_and_two_extra_after_the_first():
    sitting = Sitting("W:W27,32:B6,7,16,24", setup=FRIENDS)
    sitting.pick(27, 20, 11, 2)
    capture, bonus = (Reward.CAPTURE, 1), (Reward.CHAIN, 2)
    assert earnings(sitting, Side.BLACK) == [capture, capture, bonus, capture, bonus]


@pytest.mark.verdicts
def test_the_best_move_earns_two_and_a_blunder_nothing():
    good, bad = Sitting(HANGS_A_MAN), Sitting(HANGS_A_MAN)
    good.pick(*finish(judge([Position.from_fen(HANGS_A_MAN)]))[0].path)
    bad.pick(15, 18)
    assert (earnings(good), earnings(bad)) == ([(Reward.BEST_MOVE, 2)], [])


@pytest.mark.parametrize("path", [(10, 17, 26, 19, 10), (10, 19, 26, 17, 10)])
@pytest.mark.verdicts
def test_moves_that_tie_for_best_all_count(path):
    sitting = Sitting("B:W14,15,22,23:BK10")
    sitting.pick(*path)
    assert (Reward.BEST_MOVE, 2) in earnings(sitting)


@pytest.mark.verdicts
def test_a_short_capture_is_not_best_when_a_long_one_wins():
    sitting = Sitting("B:W6,14,15,22,23:BK10")
    sitting.pick(10, 1)
    assert earnings(sitting) == [(Reward.CAPTURE, 1)]


@pytest.mark.verdicts
def test_a_move_made_before_the_judge_has_answered_is_still_judged_after_a_reload():
    best = finish(judge([Position.start()]))[0]
    sitting = Sitting()
    sitting.send(Drop(*best.path), think=False)
    assert sitting.tokens == (0, 0)
    sitting.reload()
    sitting.wait(100)
    assert sitting.tokens == (2, 0)


def test_both_sides_earn_one_every_thirty_seconds():
    sitting = Sitting()
    sitting.send(Tick(29_999))
    assert sitting.tokens == (0, 0)
    sitting.send(Tick(60_001))
    assert sitting.tokens == (3, 3)


def test_the_clock_stops_when_the_game_ends():
    sitting = Sitting("B:W26:B22")
    sitting.pick(22, 31)
    before = sitting.tokens
    sitting.send(Tick(90_000))
    assert sitting.tokens == before == (3, 0)


def test_the_bot_earns_one_for_every_move():
    sitting = Sitting("B:W32:B4")
    for move, bot_tokens in [((4, 8), 1), ((8, 12), 2)]:
        sitting.pick(*move)
        sitting.wait_for_bot()
        assert sitting.tokens[1] == bot_tokens


def test_a_restart_keeps_reds_tokens_and_resets_the_bots():
    sitting = rich()
    sitting.send(Tick(30_000))
    sitting.send(Restart())
    assert sitting.tokens == (101, 0)


@pytest.mark.parametrize(
    ("power", "cost"), [(Power.HINT, 2), (Power.FREEZE, 3), (Power.EXTRA_TURN, 6)]
)
def test_hint_freeze_and_extra_turn_are_paid_when_pressed(power, cost):
    sitting = rich()
    sitting.press(power)
    assert sitting.tokens[0] == 100 - cost


@pytest.mark.parametrize(
    ("power", "taps", "cost"), [(Power.POP, [22], 5), (Power.SHIFT, [22, 18], 8)]
)
def test_pop_and_shift_are_paid_when_used_and_can_be_cancelled(power, taps, cost):
    sitting = rich()
    for cancel in (lambda: sitting.press(power), lambda: sitting.send(Cancel())):
        sitting.press(power)
        sitting.pick(*taps[:-1])
        cancel()
        assert (sitting.view.board.aiming, sitting.tokens[0]) == (None, 100)
    sitting.press(power)
    sitting.pick(*taps)
    assert (sitting.view.turn, sitting.tokens[0]) == (Side.RED, 100 - cost)


@pytest.mark.parametrize("power", Power)
def test_a_power_needs_tokens_and_the_turn(power):
    assert Sitting().press(power) == "too_few_tokens"
    sitting = rich()
    sitting.pick(11, 15)
    assert sitting.press(power) == "not_your_turn"


@pytest.mark.verdicts
def test_a_hint_shows_the_best_move_and_forfeits_its_reward():
    sitting = rich()
    sitting.press(Power.HINT)
    assert sitting.view.board.hint == finish(judge([Position.start()]))[0].path
    assert sitting.press(Power.HINT) == "already_hinted"
    sitting.pick(*sitting.view.board.hint)
    assert (sitting.tokens[0], sitting.view.board.hint) == (98, ())


@pytest.mark.verdicts
def test_a_hint_follows_a_board_that_a_power_changed():
    sitting = rich("B:W18,31,32:B1,15")
    sitting.press(Power.HINT)
    assert sitting.view.board.hint == (15, 22)
    sitting.press(Power.POP)
    sitting.pick(18)
    assert sitting.view.board.hint in [move.path for move in sitting.state.game.moves]
    assert sitting.tokens[0] == 100 - 2 - 5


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
    sitting = Sitting("B:W:B1")  # Over, so that no playtime token blurs the count.
    sitting.redeem(code)
    sitting.send(Tick(59_999))
    assert sitting.redeem(code) == "cooling_down"
    sitting.send(Tick(1))
    sitting.redeem(code)
    assert sitting.tokens[0] == 2 * amount


@pytest.mark.parametrize("code", ["", "king me", "pleas", "<b>"])
def test_an_unknown_code_says_only_that_and_starts_no_cooldown(code):
    sitting = Sitting()
    sitting.redeem(code)
    assert (sitting.refusal.text, sitting.view.cooldown_seconds) == ("Code not found.", 0)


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
    sitting = Sitting()
    for code in codes.split():
        sitting.redeem(code)
        assert sitting.view.cooldown_seconds == 60
        sitting.send(Tick(60_000))
    assert sitting.view.board.mods == mods


@pytest.mark.parametrize("power", [Power.FREEZE, Power.EXTRA_TURN])
@pytest.mark.verdicts
def test_the_judge_counts_on_an_armed_second_move(power):
    sitting = rich("B:W18:B4,11")
    sitting.press(Power.HINT)
    assert sitting.view.board.hint != (11, 15)  # It would be captured.
    sitting.press(power)
    assert sitting.view.board.hint == (11, 15)  # Now it captures first.
