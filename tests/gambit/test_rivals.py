from functools import reduce
from itertools import pairwise, product

import pytest

from bonkcade.core import loader
from bonkcade.core.rng import Rng
from bonkcade.core.search import Budget, finish
from bonkcade.gambit import RIVALS, Position, Side
from bonkcade.gambit.bot.glance import at_a_glance
from bonkcade.gambit.bot.levels import LEVELS, Level, choose_move, page_nodes
from bonkcade.gambit.bot.sight import Sight
from bonkcade.gambit.bot.style import Style
from bonkcade.gambit.rules.board import BLACK, WHITE
from bonkcade.gambit.rules.game import Game
from bonkcade.gambit.rules.variants import Rules

IDS = [rival.id for rival in RIVALS]
BY_ID = dict(zip(IDS, RIVALS, strict=True))


def choice(level, position, seed=0, history=(), nodes=None):
    budget = Budget(nodes or page_nodes(level))
    return str(finish(choose_move(level, position, history, Rng(seed), budget)))


def played(start, moves):
    return reduce(Game.play, moves.split(), Game.begin(start))


def test_the_table_runs_from_crumb_to_master():
    assert (len(IDS), IDS[0], IDS[-1]) == (10, "crumb", "master")
    assert [level for level in LEVELS if level in IDS] == IDS
    assert sorted(LEVELS) == sorted({*IDS, *Level})
    assert all(0 < upper.rating - lower.rating <= 300 for lower, upper in pairwise(RIVALS))
    assert all(len(rival.about) <= 45 and len(rival.challenge.text) <= 40 for rival in RIVALS)


@pytest.mark.parametrize("rules", Rules)
@pytest.mark.parametrize("rival", IDS[:-1])
def test_a_repertoire_is_legal_and_varies(rival, rules):
    start = Position.start(rules)
    for line in ",".join(BY_ID[rival].style.repertoire).split(","):
        assert played(start, line).length == len(line.split())
    for position in (start, start.play("e2e4"), start.play("d2d4")):
        assert len({choice(rival, position, seed) for seed in range(20)}) > 1


def test_long_diagonal_and_backward_captures_are_overlooked_most():
    def misses(colour, origin, target):
        board, style = bytes(64) + bytes([colour]), Style(0, 0, 0, carelessness=50)
        return sum(not Sight(style, Rng(n)).notices(board, (origin, target, 0)) for n in range(300))

    pawn, file, diagonal = misses(WHITE, 0, 9), misses(WHITE, 0, 40), misses(WHITE, 0, 45)
    assert 0 < pawn < file < diagonal < misses(BLACK, 0, 45)


def test_the_search_overlooks_what_a_glance_does():
    sight = Sight(Style(0, 0, 0, carelessness=70), Rng(3))
    missed = [
        not sight.notices(bytes(64) + bytes([colour]), (origin, target, 0))
        for colour, target, origin in product((WHITE, BLACK), range(64), range(64))
    ]
    assert list(sight.overlooked()) == missed
    assert 0.2 < sum(missed) / len(missed) < 0.5


def test_a_glance_passes_over_what_it_fears_unless_time_is_up():
    board, biases = Position.start().board, {(8, 16, 0): 300, (9, 17, 0): 200, (10, 18, 0): 100}

    def fear(board, step):
        return {8: 250, 9: 50}[step[0]]  # The third can't be best, so it isn't asked about.

    assert finish(at_a_glance(board, biases, fear, Budget())) == (9, 17, 0)
    assert finish(at_a_glance(board, biases, fear, Budget(None, lambda: True))) == (8, 16, 0)


def test_easys_lapses_come_and_go_under_one_seed():
    queen_attacked = "rnb1kbnr/pppp1ppp/8/4p3/7q/5NP1/PPPPPP1P/RNBQKB1R b - - 0"
    positions = (Position.from_fen(f"{queen_attacked} {number}") for number in range(5, 25))
    assert {choice("easy", position).startswith("h4") for position in positions} == {True, False}


def test_gobbles_takes_a_guarded_pawn_unless_he_sees_that_his_king_is_attacked():
    def bites(fen):
        position = Position.from_fen(fen, "goofy")
        return sum(choice("gobbles", position, seed) == "d8d4" for seed in range(40))

    assert bites("3q3k/8/8/8/3P4/4P3/8/K7 b") == 40
    assert 0 < bites("3q3k/8/7R/8/3P4/4P3/8/K7 b") < 40


def test_a_rival_who_only_glances_usually_finds_a_plain_mate():
    position = Position.from_fen("6k1/5ppp/8/8/8/8/8/K3R3 w")
    wobbles, crumb = (
        sum(choice(rival, position, seed) == "e1e8" for seed in range(20))
        for rival in ("wobbles", "crumb")
    )
    assert crumb < 10 < wobbles


@pytest.mark.parametrize("level", IDS)
def test_only_the_top_three_wait_for_the_network(level, monkeypatch):
    awaited, arrives = [], loader.arrives
    monkeypatch.setattr(loader, "arrives", lambda file: awaited.append(file) or arrives(file))
    for fen in ("4k3/pp3r2/8/8/8/8/PP3R2/4K3 w", "8/8/8/4k3/8/8/8/KR6 w"):
        choice(level, Position.from_fen(fen), nodes=100)
    assert bool(awaited) == (level in IDS[-3:])


def test_a_careless_rival_misses_a_far_threat_more_than_a_near_one():
    def saves(fen):
        position = Position.from_fen(fen, "goofy")
        return sum(choice("duchess", position, seed).startswith("h8") for seed in range(100))

    assert saves("k6r/pp6/8/8/8/8/8/B3K3 b") + 5 < saves("k6r/pp4P1/7P/8/8/8/8/4K3 b")


@pytest.mark.parametrize("rules", Rules)
@pytest.mark.parametrize("level", ["swapsy", "normal"])
def test_a_rook_is_enough_to_win(level, rules):
    game = Game.begin(Position.from_fen("8/8/8/4k3/8/8/8/KR6 w", rules))
    while not game.outcome:
        nodes = None if game.turn is Side.WHITE else 250
        game = game.play(choice(level, game.position, game.length, game.history, nodes))
    assert game.outcome.winner is Side.WHITE


def test_a_rival_with_the_network_crowns_its_pawn_in_a_goofy_ending():
    position = Position.from_fen("8/1P6/1K6/8/8/8/7k/8 w", "goofy")
    game = Game.begin(position)
    while game.length < 8:
        game = game.play(choice("flambe", game.position, 0, game.history, nodes=1000))
    assert any(ply.move.promotion for ply in game.plies)


SHUFFLE = "a1b1 h8g8 b1c1 g8h8 c1d1 h8g8"
FOUR_BITES = "7k/8/8/pppp4/8/8/8/R6K w", "a1a5 h8g8 a5b5 g8h8 b5c5 h8g8 c5d5"


@pytest.mark.parametrize("rules", Rules)
@pytest.mark.parametrize(
    ("rival", "fen", "moves", "winner", "met"),
    [
        ("crumb", *FOUR_BITES, 0, True),
        (
            "gobbles",
            FOUR_BITES[0].replace("pppp4", "ppppp3"),
            f"{FOUR_BITES[1]} g8h8 d5e5",
            1,
            False,
        ),
        ("duchess", "7k/8/8/q7/8/8/8/R6K w", "a1a5", 0, True),
        ("swapsy", "7k/8/8/q7/8/8/8/R6K w", "a1a5", 1, False),
        ("neigh", "7k/8/8/nn6/8/8/8/R5NK w", "a1a5 h8g8 a5b5", 0, True),
        ("lou", "7k/8/8/r7/8/8/8/R6K w", "a1a5", 1, False),
        ("flambe", "7k/7p/8/8/8/8/8/K7 w", f"{SHUFFLE} d1e1", 0, False),
        ("granny", "6k1/8/1p6/q7/8/8/8/Q6K w", "a1a5 b6a5", 1, True),
    ],
)
def test_a_challenge_turns_on_one_move(rival, fen, moves, winner, met, rules):
    game, challenge = played(Position.from_fen(fen, rules), moves), BY_ID[rival].challenge
    assert (challenge.met(game.earlier[-1], winner), challenge.met(game, winner)) == (not met, met)


@pytest.mark.parametrize(("rules", "move"), [("classic", "a7a8q"), ("goofy", "a7a8")])
def test_only_your_own_promotion_meets_masters_challenge(rules, move):
    game = played(Position.from_fen("8/P7/7k/8/8/8/8/4K3 w", rules), move)
    assert [BY_ID["master"].challenge.met(game, winner) for winner in (0, 1)] == [True, False]


def test_wobbles_must_be_found_in_35_moves():
    game, met = Game.begin(Position.start()), []
    while game.length < 71:
        game = game.play(choice("crumb", game.position, game.length))
        met.append(BY_ID["wobbles"].challenge.met(game, 0))
    assert met == [True] * 70 + [False]
