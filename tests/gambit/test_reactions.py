from functools import reduce

import pytest

from bonkcade.core.board.rivals import DREW, HELLO, LOST, WON
from bonkcade.gambit import RIVALS, Position
from bonkcade.gambit.bot.cues import Cue
from bonkcade.gambit.bot.reactions import reaction
from bonkcade.gambit.rules.game import Game
from bonkcade.gambit.rules.variants import START_FEN, Rules

COMMON = {HELLO, WON, LOST, Cue.TOOK_FREE, Cue.LOST_FREE, Cue.TRADED, Cue.GAVE_CHECK, Cue.IN_CHECK}
RARE = {DREW, Cue.TOOK_QUEEN, Cue.LOST_QUEEN, Cue.FORKED, Cue.WAS_FORKED}
RARE |= {Cue.PROMOTED, Cue.YOU_PROMOTED}


def reactions(fen, moves, rules="classic"):
    """To the last move: by a rival that made it, and by one that didn't."""
    after = reduce(Game.play, moves.split(), Game.begin(Position.from_fen(fen, rules)))
    before, mover = after.earlier[-1], int(after.turn == "white")
    return reaction(before, after, mover), reaction(before, after, 1 - mover)


def cues(fen, moves, rules="classic"):
    return tuple(each and each.cue for each in reactions(fen, moves, rules))


@pytest.mark.parametrize("rules", Rules)
@pytest.mark.parametrize(
    ("fen", "moves", "its_own", "yours"),
    [
        ("4k3/7p/8/n7/8/8/8/R3K3 w", "a1a5", Cue.TOOK_FREE, Cue.LOST_FREE),
        ("4k3/8/1p6/q7/8/8/8/R3K3 w", "a1a5", Cue.TOOK_QUEEN, Cue.LOST_QUEEN),
        ("4k3/8/1p6/q7/8/8/8/Q5K1 w", "a1a5 b6a5", Cue.TRADED, Cue.TRADED),
        ("4k3/8/8/8/8/8/8/R3K3 w", "a1a8", Cue.GAVE_CHECK, Cue.IN_CHECK),
        ("r3k3/8/8/3N4/8/8/8/4K3 w", "d5c7", Cue.FORKED, Cue.WAS_FORKED),
        ("4k3/8/1p6/n7/8/8/8/R3K3 w", "a1a5", Cue.GRAB, None),
        ("4k3/8/1p6/q7/8/8/8/Q5K1 w", "a1a5", Cue.TRADE_BEGUN, None),
        ("4k3/8/8/8/P7/8/8/4K3 w", "a4a5", Cue.PAWN_PUSH, None),
        (START_FEN, "e2e4 e7e5 d1h5", Cue.QUEEN_OUT, None),
        (START_FEN, "e2e4 g8f6 a2a3 f6g4", Cue.KNIGHT_HOP, None),
        (START_FEN, "e2e4 e7e5 f1a6", Cue.BAIT, None),
        (START_FEN, "e2e4 e7e5 f1c4 a7a6 c4e2", Cue.RETREAT, None),
        ("3rk3/8/8/8/8/8/8/3RK3 w", "d1a1", Cue.TRADE_DECLINED, None),
        ("6k1/8/8/8/8/8/8/4KR2 w", "f1f6", Cue.STORM, None),
        (START_FEN, "e2e4", None, None),
    ],
)
def test_a_move_gets_the_cue_for_what_happened(fen, moves, its_own, yours, rules):
    assert cues(fen, moves, rules) == (its_own, yours)


@pytest.mark.parametrize(("rules", "move"), [("classic", "a7a8q"), ("goofy", "a7a8")])
def test_a_promotion_is_worth_a_word(rules, move):
    own, yours = reactions("8/P7/7k/8/8/8/8/4K3 w", move, rules)
    assert (own.cue, yours.cue, own.major) == (Cue.PROMOTED, Cue.YOU_PROMOTED, True)


def test_a_free_piece_is_worth_a_word_and_a_free_pawn_can_wait():
    assert reactions("4k3/7p/8/n7/8/8/8/R3K3 w", "a1a5")[0].major
    assert not reactions("4k3/7p/8/p7/8/8/8/R3K3 w", "a1a5")[0].major


def test_taking_back_is_not_taking_for_free():
    assert cues(START_FEN, "e2e4 d7d5 e4d5 d8d5") == (Cue.GRAB, None)


def test_a_pinned_piece_guards_nothing():
    assert cues("4k3/4b3/8/6p1/8/7N/8/4RK2 w", "h3g5")[0] == Cue.TOOK_FREE


def test_a_piece_that_can_be_taken_forks_nothing():
    assert cues("r3k3/8/3b4/3N4/8/8/8/4K3 w", "d5c7")[0] == Cue.GAVE_CHECK


def test_nothing_is_said_of_a_move_that_gives_up_the_king():
    assert cues("4r1k1/8/8/q7/8/8/8/R3K3 w", "a1a5", "goofy") == (None, None)


@pytest.mark.parametrize("rival", RIVALS, ids=lambda rival: rival.id)
def test_a_rival_has_brief_lines_for_every_cue(rival):
    assert set(rival.voice) >= COMMON | RARE
    for cue, lines in rival.voice.items():
        assert len(lines) >= (2 if cue in RARE else 3)
        assert all(len(line) <= 60 and line.isascii() for line in lines)


def test_no_line_is_shared():
    lines = [line for rival in RIVALS for lines in rival.voice.values() for line in lines]
    assert len(lines) == len(set(lines))


def test_each_habit_is_one_rivals_and_the_lowest_three_warn_you():
    speakers = {cue: [rival.id for rival in RIVALS if cue in rival.voice] for cue in Cue}
    assert speakers.pop(Cue.CAREFUL) == ["crumb", "gobbles", "duchess"]
    habits = [ids for cue, ids in speakers.items() if cue not in COMMON | RARE]
    assert habits == [[rival.id] for rival in RIVALS[:-1]]
