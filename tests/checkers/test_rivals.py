from functools import reduce

import pytest

from bonkcade.checkers import RIVALS, Position, Side, best_move
from bonkcade.checkers.bot.bitboard import to_bits
from bonkcade.checkers.bot.levels import LEVELS, choose_move
from bonkcade.checkers.bot.sight import Sight
from bonkcade.checkers.bot.styles import Style, styled_move
from bonkcade.checkers.rules.game import Game
from bonkcade.checkers.rules.notation import parse_action
from bonkcade.checkers.tokens.token_game import TokenGame
from bonkcade.checkers.tokens.tuning import BOT_POWER_COST, Level
from bonkcade.core.rng import Rng
from bonkcade.core.search import finish

IDS = [rival.id for rival in RIVALS]
BY_ID = dict(zip(IDS, RIVALS, strict=True))


def test_the_table_runs_from_pip_to_master():
    assert (len(IDS), IDS[0], IDS[-1]) == (10, "pip", "master")
    assert [level for level in LEVELS if level in IDS] == IDS
    assert sorted(LEVELS) == sorted({*IDS, *Level}) == sorted(BOT_POWER_COST)
    assert all(len(rival.about) <= 45 and len(rival.challenge.text) <= 40 for rival in RIVALS)


@pytest.mark.parametrize("rival", IDS)
def test_a_rival_plays_legally_even_with_no_time(rival):
    position = Position.start()
    assert best_move(position, rival, seconds=0) in position.legal_moves()


@pytest.mark.parametrize(
    ("fen", "safe", "tempting", "blind"),
    [
        ("B:WK14,32:B13,4", "4-8", "13-17", Sight(sees_backward_jumps=False)),
        ("B:W19,32:B11,4", "4-8", "11-15", Sight(unwatched_percent=100)),
    ],
)
def test_a_blind_spot_hides_a_jump_that_is_otherwise_seen(fen, safe, tempting, blind):
    position = Position.from_fen(fen)
    moves = [position.find_move(safe), position.find_move(tempting)]
    lure = to_bits(position.after(moves[1]))
    styles = [Style(1000, sight, lambda _, after: after == lure, 40) for sight in (Sight(), blind)]
    choices = [str(finish(styled_move(each, [position], moves, Rng(0), bool))) for each in styles]
    assert choices == [safe, tempting]


def test_the_fifth_rival_finishes_two_kings_against_one():
    game = Game.begin(Position.from_fen("B:WK32:BK1,K2"))
    while not game.outcome:
        level = IDS[4] if game.turn is Side.RED else "myrtle"
        game = game.play(finish(choose_move(level, game.history, game.moves, Rng(0))))
    assert game.outcome.winner is Side.RED


@pytest.mark.parametrize(
    ("rival", "fen", "actions", "winner", "met"),
    [
        ("pip", "B:W14,23,32:B9", "9x18x27", 0, True),
        ("vix", "B:W14,23,32:B9", "9x18x27", 1, False),
        ("dash", "B:W12:B25", "25-29", 0, True),
        ("myrtle", "B:WK4:B25,26,27", "25-29 4-8 26-30 8-4 27-31", 0, True),
        ("edna", "B:W5:B2,K6", "6-1", 0, True),
        ("bruno", "B:W32:B10,14,18,19", "10-15", 0, True),
        ("baa", "W:W18:B1,2,3,14", "18x9", 0, False),
    ],
)
def test_a_challenge_turns_on_one_move(rival, fen, actions, winner, met):
    def is_met(played):
        game = reduce(Game.play, map(parse_action, played), Game.begin(Position.from_fen(fen)))
        return BY_ID[rival].challenge.met(TokenGame(game, Rng(0)), winner)

    assert (is_met(actions.split()[:-1]), is_met(actions.split())) == (not met, met)
