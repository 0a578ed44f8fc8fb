"""The coach's verdicts and reasons."""

import json
import re

import pytest
from typer.testing import CliRunner

from bonkcade.checkers import read_pdn
from bonkcade.cli import app
from bonkcade.core.coach.analysis import Analysis, is_as_good
from bonkcade.core.coach.lines import Line
from bonkcade.core.search import finish
from bonkcade.core.study import messages as study
from bonkcade.gambit import read_pgn
from bonkcade.gambit.coach.coach import ChessCoach
from bonkcade.gambit.table.board_game import Gambit
from tests.checkers.tab import CheckersTab
from tests.gambit.tab import GambitTab

GREEK_GIFT = (
    '[FEN "rnbq1rk1/pppn1ppp/4p3/3pP3/1b1P4/2NB1N2/PPP2PPP/R1BQK2R w KQ - 5 7"] 7. Bxh7+ Kxh7 '
    "8. Ng5+ Kg8 9. Qh5 Re8 10. Qxf7+ Kh8 11. Qh5+ Kg8 12. Qh7+ Kf8 13. Qh8+ Ke7 14. Qxg7# 1-0"
)
FRIED_LIVER = "1. e4 e5 2. Nf3 Nc6 3. Bc4 Nf6 4. Ng5 d5 5. exd5 Nxd5 6. Nxf7 Kxf7 7. Qf3+"
OPERA = (
    "1. e4 e5 2. Nf3 d6 3. d4 Bg4 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 Nf6 7. Qb3 Qe7 8. Nc3 c6 "
    "9. Bg5 b5 10. Nxb5 cxb5 11. Bxb5+ Nbd7 12. O-O-O Rd8 13. Rxd7 Rxd7 14. Rd1 Qe6 "
    "15. Bxd7+ Nxd7 16. Qb8+ Nxb8 17. Rd8# 1-0"
)


def grades(tab):
    return tuple(each.grade for _, each in sorted(tab.mode.analysis.judgements.items()))


def reviewed(text, new_tab=GambitTab, think=True):
    tab = new_tab()
    tab.send(study.OpenText(text), think)
    return tab


def panel_at(tab, index):
    tab.send(study.GoTo(index))
    return tab.screen.panel


@pytest.mark.parametrize(
    ("fen", "move", "words"),
    [
        ("6k1/5ppp/2b5/8/8/2N5/5PPP/6K1 w", "Ne4", "allows a free snack: Bxe4 takes the knight"),
        ("6k1/5ppp/8/8/3n4/8/P4PPP/3R2K1 w", "Rc1", "allows a fork: Ne2+ attacks the king and"),
        ("3r1k2/5ppp/8/8/8/8/2Q2PPP/4K3 w", "Qe4", "allows a pin: Re8 pins the queen to the king"),
        ("r3k3/7p/8/3N4/8/8/6PP/4K3 w", "h3", "misses a fork: Nc7+ attacks the king and the rook"),
        ("6k1/5ppp/8/8/8/8/5PPP/R5K1 w", "h3", "misses mate with Ra8#"),
        (
            "6k1/p4pp1/5n1p/8/8/5Q2/5PPP/6K1 w",
            "Qxf6",
            "allows a bargain: gxf6 wins the queen for a",
        ),
        ("6k1/5ppp/8/8/1n6/8/P1P2PPP/R3K3 w", "h3", "allows a fork: Nxc2+ attacks the king and"),
        ("3r2k1/5ppp/8/8/8/8/5PPP/R5K1 w", "Ra7", "lets Black force mate with Rd1#"),
        ("5k2/R7/8/8/8/8/8/1R4K1 w", "Kg2", "misses mate with Rb8#"),
        ("kbK5/pp6/1P6/8/8/8/8/R7 w", "bxa7", "misses mate, which Ra6 forces"),
        ("q2r2k1/5ppp/8/8/8/8/1P3PPP/2R3K1 w", "Rc7", "lets Black force mate with "),
        ("k7/2K5/8/1P6/8/8/8/8 w", "b6", "is stalemate"),
        ("7k/5K2/8/8/8/8/8/6Q1 w", "Qg6", "is stalemate, when "),
        ("7k/7p/8/8/8/8/2q5/K5R1 w", "Rg2", "misses a draw by stalemate, with Rg8+"),
    ],
)
@pytest.mark.verdicts
def test_a_mistake_is_explained_by_what_the_position_proves(fen, move, words):
    tab = reviewed(f'[FEN "{fen}"] 1. {move}')
    tab.send(study.GoTo(1, relative=False))
    after = tab.screen.panel
    tab.send(study.GoTo(0, relative=False))
    assert f"White's {move} {words}" in tab.screen.panel.sentence + after.sentence


@pytest.mark.verdicts
def test_giving_the_king_away_is_a_blunder_however_lost_the_game_was():
    game = '[Variant "Goofy"] [FEN "qq2k3/8/8/1p6/8/3K4/8/8 w"] 1. Kc4 bxc4'
    assert grades(reviewed(game)) == ("blunder", "best")


@pytest.mark.verdicts
def test_a_checkers_shot_is_named_and_celebrated():
    review = reviewed('[FEN "W:W22,27,29,30:B8,11,14,15"] 1. 27-23 15-18 22x15 11x27', CheckersTab)
    review = review.screen.panel
    assert "allows a two-for-one: D4–E5 forces a jump" in review.sentence
    assert review.highlights == (2,)


@pytest.mark.verdicts
def test_a_sound_sacrifice_is_praised_because_the_game_bears_it_out():
    tab = reviewed(GREEK_GIFT)
    tab.send(study.GoTo(1, relative=False))
    review = tab.screen.panel
    assert review.badge == "7. Bxh7+ · Brilliant!"
    assert set(grades(tab)[::2]) <= {"best", "good"}
    assert min(review.chances) > 60


@pytest.mark.parametrize(
    ("fen", "move", "level"),
    [
        ("7k/8/8/8/8/8/3NN3/6K1 w", "Kg2", True),
        ("7k/8/8/7P/8/8/4B3/6K1 w", "Kg2", True),
        ("7k/8/8/7P/8/8/3B4/6K1 w", "Kg2", False),
        ("7k/7p/8/8/8/8/3B4/6K1 w", "Kg2", True),
    ],
    ids=["two knights", "the wrong bishop", "the right bishop", "a lone bishop"],
)
@pytest.mark.verdicts
def test_a_known_draw_is_called_level(fen, move, level):
    chances = reviewed(f'[FEN "{fen}"] 1. {move}').screen.panel.chances
    assert all(abs(chance - 50) < 6 if level else chance > 70 for chance in chances)


@pytest.mark.parametrize("move", ["Ke8", "Kg8"])
@pytest.mark.verdicts
def test_the_fried_liver_is_met_with_the_king_on_e6(move):
    tab = reviewed(f"{FRIED_LIVER} {move}")
    assert grades(tab)[-1] in ("inaccuracy", "mistake", "blunder")
    assert tab.mode.analysis.findings[13].line[0] == "f7e6"


@pytest.mark.verdicts
def test_morphy_makes_no_mistake_in_the_opera_game():
    tab = reviewed(OPERA)
    review, marks = tab.screen.panel, grades(tab)
    assert not any(mistake.first_player for mistake in review.mistakes)
    assert set(marks[16::2]) == {"best"}  # From 9. Bg5 on.
    assert {"10. Nxb5", "14. Rd1", "16. Qb8+"} <= {review.labels[at] for at in review.highlights}
    assert marks[19] in ("mistake", "blunder")  # 10… cxb5 loses, and then nothing is better
    assert marks[21] in ("best", "good")  # than 11… Nbd7.
    assert "Nxd7 lets White force mate with Qb8+" in panel_at(tab, 30).sentence
    assert min(review.chances[9:]) > 55


@pytest.mark.parametrize(
    ("moves", "badge", "opening"),
    [
        ("e4 e5 Nf3 Nc6 Bc4 Bc5 b4", "4. b4", "Italian Game: Evans Gambit"),
        ("e4 e5 Bc4 Bc5 Nf3 Nc6 b4", "4. b4", "Italian Game: Evans Gambit"),
        ("e4 e5 Ke2", "2. Ke2", "Bongcloud Attack"),
        ("e4 e6 d4 d5 Nd2 dxe4 Nxe4", "4. Nxe4", "French Defense: Rubinstein Variation"),
    ],
)
@pytest.mark.verdicts
def test_a_book_move_gets_no_mark(moves, badge, opening):
    review = panel_at(reviewed(moves), 99)
    assert (review.badge, review.mistakes, review.highlights) == (f"{badge} · Book", (), ())
    assert review.sentence.startswith(f"{opening}. ")
    assert (review.verdict in ("best", "good"), review.why.enabled) == (True, False)


@pytest.mark.parametrize(
    ("move", "grade"), [("Rxe8", "best"), ("Bxe8", "best"), ("Qa4", "inaccuracy")]
)
def test_taking_the_king_is_best_with_either_piece(move, grade):
    tab = reviewed(f'[Variant "Goofy"] [FEN "R3k3/8/8/7B/8/8/Q7/4K3 w"] 1. {move}')
    assert grades(tab)[0] == grade


@pytest.mark.verdicts
def test_a_goofy_win_is_shown_until_the_king_is_taken():
    tab = reviewed('[Variant "Goofy"] [FEN "3r2k1/5ppp/8/8/8/8/5PPP/R5K1 w"] 1. Ra7')
    assert "Ra7 lets Black force a win with Rd1" in tab.screen.panel.sentence
    tab.send(study.ShowLine(step=99))
    assert (len(tab.sans), tab.view.outcome.winner) == (4, "black")


@pytest.mark.parametrize(
    ("moves", "gain"),
    [
        ("d1d5", 0),  # It stops before the reply.
        ("d1d5 d8d5", 0),
        ("d1d5 d8d5 g1f1 g8f8", -400),
        ("c4d5 g8f8 g1f1 d8d5 d1d5 f8e7 f1e2", 500),
        ("c4d5 g8f8 d5d6 f8e8 g1f1 d8d6 f1e2 e8e7", 0),  # The pawn is won back.
    ],
)
def test_a_line_proves_only_a_gain_that_lasts(moves, gain):
    start = Gambit.referee.begin("classic", "3r2k1/8/8/3p4/2P5/8/8/3R2K1 w")
    assert Line(Gambit.referee, ChessCoach(), start, moves.split()).gain == gain


@pytest.mark.parametrize(("move", "is_good"), [("b1b8", True), ("g1g2", False)])
def test_a_second_try_is_held_to_the_review_s_standard(move, is_good):
    before = Gambit.referee.begin("classic", "5k2/R7/8/8/8/8/8/1R4K1 w")
    assert finish(is_as_good(Gambit(), ChessCoach(), before, before.play(move))) is is_good


def test_the_command_prints_games_that_read_back_with_their_tags(tmp_path):
    path = tmp_path / "games.txt"
    path.write_text(
        '[White "Zoë"] [Result "0-1"] 1. f3 e5 2. g4 Qh4# 0-1\n\n'
        '[Event "Club"] [FEN "B:W21,23,31,32:B1,2,3,15"] 1. 15-18 23x14 *\n',
        "utf-8",
    )
    printed = CliRunner().invoke(app, ["review", str(path)])
    chess, checkers = read_pgn(printed.stdout), read_pdn(printed.stdout)
    first, (_, second) = next(chess), checkers
    assert (len(first.moves), first.header["White"], first.header["Result"]) == (4, "Zoë", "0-1")
    assert (len(second.moves), second.header["Event"]) == (2, "Club")
    assert re.search(r"2\. g4\?\? \{Blunder\.[^}]+\} \(2\. ", " ".join(printed.stdout.split()))
    assert (printed.exit_code, "Game 2" in printed.stderr) == (0, True)

    lines = CliRunner().invoke(app, ["review", str(path), "--json"]).stdout.splitlines()
    fools_mate, _ = map(json.loads, lines)
    assert [move["verdict"] for move in fools_mate["moves"]][2:] == ["blunder", "best"]
    assert [bool(move["better"]) for move in fools_mate["moves"]] == [False, False, True, False]
    assert (len(fools_mate["chances"]), fools_mate["chances"][-2:]) == (5, [0, 0])
    assert fools_mate["accuracy"][0] < fools_mate["accuracy"][1]


def test_the_command_names_what_is_wrong_and_reviews_as_far_as_it_can(tmp_path):
    path = tmp_path / "game.pgn"
    missing = CliRunner().invoke(app, ["review", str(path)])
    assert (missing.exit_code, missing.stdout, "No such file" in missing.stderr) == (1, "", True)
    path.write_text("1. e4 Ke7", "utf-8")
    cut = CliRunner().invoke(app, ["review", str(path)])
    assert (cut.exit_code, "1. e4" in cut.stdout, "Ke7 is not" in cut.stderr) == (1, True, True)


def test_a_pawn_is_not_blamed_when_the_line_wins_the_queen():
    referee, coach = Gambit().referee, ChessCoach()
    start = referee.begin("classic", "r1b1kbnr/pppp1Npp/8/8/2BnP3/8/PPPP1PqP/RNBQKR2 b Qkq - 1 6")
    line = Line(referee, coach, start, ["g2e4", "d1e2", "d4e2"]).states
    assert coach.motif(line[:3], "Qxe4+").name == "a free snack"
    assert coach.motif(line, "Qxe4+") is None


@pytest.mark.verdicts
def test_a_king_left_to_be_taken_is_called_that():
    tab = reviewed('[Variant "Goofy"]\n\n1. e4 f6 2. Qh5 a6 *')
    assert panel_at(tab, 3).sentence.startswith("Black's a6 leaves the king to be taken; g6 was")


@pytest.mark.parametrize(
    ("new_tab", "fen", "move", "words"),
    [
        (GambitTab, "6k1/8/5K2/8/6P1/8/8/R7 w", "Ke6", "Ke6 still wins, but Rh1 forces mate"),
        (CheckersTab, "B:WK30:BK10,K17", "10-7", "still wins, but G5–F6 forces a win sooner"),
        (CheckersTab, "W:WK26:BK10,K17", "26-22", "loses sooner, to G5×E7; E7–D8 holds out"),
    ],
)
@pytest.mark.verdicts
def test_a_move_that_only_changes_how_soon_a_game_ends_says_so(new_tab, fen, move, words):
    assert words in panel_at(reviewed(f'[FEN "{fen}"] 1. {move}', new_tab), 1).sentence


def test_a_fork_that_wins_a_pawn_is_not_blamed_for_the_loss_of_a_bishop():
    referee, coach = Gambit().referee, ChessCoach()
    start = referee.begin("classic", "rnb3kr/pp2n1pp/2pp4/8/4Pq2/1P1P4/P1P2PPP/RNB1KB1R b KQ")
    line = Line(referee, coach, start, ["f4c1", "e1e2", "c1c2"]).states
    assert coach.motif(line, "Qxc1+").name == "a free snack"


def test_a_line_does_not_stop_where_the_winning_piece_seems_to_be_lost():
    start = Gambit.referee.begin(
        "classic", "rn2kb1r/p3qppp/2p2n2/1p2p1B1/2B1P3/1QN5/PPP2PPP/R3K2R w"
    )
    line = Line(Gambit.referee, ChessCoach(), start, ["c3b5", "b8a6", "e1d1", "a6c5"])
    assert (line.proof(), line.shown_proof()) == (line.states[:2], line.states[:3])


@pytest.mark.verdicts
def test_a_missed_mate_costs_accuracy_however_won_the_game_is():
    game = Gambit()
    before = game.referee.begin("classic", "5k2/R7/8/8/8/8/8/1R4K1 w")
    analysis = Analysis(game, ChessCoach(), [before, game.referee.replay(before, "g1g2")])
    finish(analysis.run())
    assert analysis.accuracy(0) == 62
