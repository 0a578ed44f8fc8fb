import pytest

from bonkcade.core.rng import Rng
from bonkcade.core.search import Budget, finish
from bonkcade.gambit import Position, Side, best_move
from bonkcade.gambit.bot import levels
from bonkcade.gambit.bot.levels import LEVELS, choose_move
from bonkcade.gambit.bot.search import Searcher, evaluate
from bonkcade.gambit.rules.game import Game
from bonkcade.gambit.rules.position import Ending
from bonkcade.gambit.rules.variants import Rules

SERIOUS = ["normal", "hard", "master"]


def choice(fen, level, rules="classic", history=(), seed=0, nodes=5000):
    position = Position.from_fen(fen, rules)
    return str(finish(choose_move(level, position, history, Rng(seed), Budget(nodes))))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("rules", Rules)
def test_a_bot_out_of_time_still_plays_a_legal_move(level, rules):
    position = Position.start(rules).play("e2e4")
    assert best_move(position, level, seconds=0) in position.legal_moves()


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_takes_the_king(level):
    assert choice("4k3/8/8/8/8/8/8/Kq2R3 w", level, "goofy") == "e1e8"


@pytest.mark.parametrize("level", SERIOUS)
def test_a_king_in_danger_is_saved_before_a_queen_is_taken(level):
    assert choice("k3r3/8/8/8/7q/8/8/4K2R w", level, "goofy").startswith("e1")


@pytest.mark.parametrize("level", LEVELS)
def test_a_doomed_goofy_bot_still_moves(level):
    assert choice("R6k/8/6K1/8/8/8/8/8 b", level, "goofy").startswith("h8")


@pytest.mark.parametrize("level", SERIOUS)
def test_it_mates_instead_of_stalemating(level):
    assert choice("7k/8/6K1/8/8/8/8/5Q2 w", level) == "f1f8"


@pytest.mark.parametrize("level", ["hard", "master"])
def test_it_gives_up_a_queen_for_mate_in_two(level):
    assert choice("5r1k/6pp/7N/3Q4/8/8/8/K7 w", level) == "d5g8"


def test_a_lost_bot_goes_for_a_repetition():
    before = Position.from_fen("7k/8/8/8/8/8/3Q4/K7 b")
    for retreat in ("h8g8", "h8g7"):
        assert choice(before.fen(), "hard", history=[before.play(retreat)]) == retreat


@pytest.mark.parametrize("level", ["hard", "master"])
@pytest.mark.parametrize("fen", ["8/8/8/4k3/8/8/8/KQ6 w", "8/8/8/4k3/8/8/8/KR6 w"])
def test_a_bare_king_is_mated(fen, level):
    game = Game.begin(Position.from_fen(fen))
    while not game.outcome:
        game = game.play(choice(game.position.fen(), level, history=game.history))
    assert (game.outcome.winner, game.outcome.ending) == (Side.WHITE, Ending.CHECKMATE)


def test_easy_sometimes_overlooks_a_threat_but_usually_takes_a_gift():
    queen_attacked = "rnb1kbnr/pppp1ppp/8/4p3/7q/5NP1/PPPPPP1P/RNBQKB1R b"
    saved = [choice(queen_attacked, "easy", seed=seed).startswith("h4") for seed in range(40)]
    assert 15 < sum(saved) < 38
    taken = [choice(queen_attacked[:-1] + "w", "easy", seed=seed)[2:] for seed in range(40)]
    assert set(taken) == {"h4"}


def test_a_seed_repeats_and_other_seeds_vary():
    openings = [choice(Position.start().fen(), "normal", seed=seed) for seed in (0, *range(12))]
    assert openings[0] == openings[1]
    assert len(set(openings)) > 2


def test_the_evaluation_favours_neither_colour():
    ranks = "r1b2rk1/pp3ppp/2n5/3Q4/8/5N2/PP3PPP/2KR4"
    mirrored = "/".join(reversed(ranks.swapcase().split("/")))
    white, black = Position.from_fen(f"{ranks} w"), Position.from_fen(f"{mirrored} b")
    assert evaluate(white.board) == evaluate(black.board) > 0


def test_bad_arguments_are_named():
    with pytest.raises(ValueError, match="unknown level 'boss'"):
        best_move(Position.start(), "boss")
    with pytest.raises(ValueError, match="no legal move"):
        best_move(Position.from_fen("R6k/8/6K1/8/8/8/8/8 b"))


def test_with_only_time_to_limit_it_master_keeps_its_table_from_move_to_move(monkeypatch):
    made, start = [], Position.start()
    monkeypatch.setattr(levels, "Searcher", lambda *given: made.append(given) or Searcher(*given))
    line = [start, start.play("e2e4"), start.play("e2e4").play("e7e5")]
    best_move(start, seconds=0)
    best_move(line[2], seconds=0, history=line[:2])
    assert len(made) == 1
    best_move(start.play("d2d4"), seconds=0, history=[start])
    assert len(made) == 2
    choice(line[2].fen(), "master", history=[start.play("d2d4")])
    assert len(made) == 3
