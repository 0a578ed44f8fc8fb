"""Moves that leave much unsaid, and links that hold a position or a game."""

from urllib.parse import quote, quote_plus

import pytest

from bonkcade import checkers, gambit

FEN = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1"
IN_A_PATH = FEN.replace(" ", "_")
SCANDINAVIAN = "e2e4 d7d5 e4d5 d8d5 b1c3"


def games(text, read=gambit.read_pgn):
    return [(" ".join(map(str, game.moves)), game.error) for game in read(text)]


@pytest.mark.parametrize("capture", ["ed", "exd", "e:d", "ed!", "ED", "EXD"])
@pytest.mark.parametrize(
    "text",
    [
        "1. e4 d5 2. {} Qxd5 3. Nc3",
        "1.e4 d5 2.{} Qxd5 3.Nc3 *",
        "e4 d5 {} Qxd5 Nc3",
        "e4\nd5\n{}\nQxd5\nNc3",
        "1. e4 d5; 2. {} Qxd5; 3. Nc3",
        "1,e4,d5\n2,{},Qxd5\n3,Nc3",
    ],
)
def test_a_pawn_s_capture_may_give_only_its_files(text, capture):
    assert games(text.format(capture)) == [(SCANDINAVIAN, None)]


@pytest.mark.parametrize(
    ("text", "last"),
    [
        ("1. e4 a6 2. e5 d5 3. ed e.p.", "e5d6"),
        ("1. d4 e5 2. c3 ed and White resigned", "e5d4"),
        ("1. e4 d5 2. ed c6 3. dc Nf6 4. cb e6 5. baQ", "b7a8q"),
        ("1. e4 d5 2. ed c6 3. dc Sf6 4. cb e6 5. ba=T", "b7a8r"),
        ("1. d4 d5 2. c4 e6 3. Nc3 c6 4. cd ed", "e6d5"),
        ("1. e4 d5\n2. ed\n1. e4 d5\n2. ed", "e4d5"),
        ("1. d4 e5\nPartie de la semaine", "e7e5"),
        ("1. d4 e5\nde Groot won, 3 de mayo de 2024", "e7e5"),
        ("Torneo 3 de mayo\n1. d4 e5", "e7e5"),
    ],
)
def test_such_a_capture_is_told_from_a_word(text, last):
    assert {(moves.split()[-1], error) for moves, error in games(text)} == {(last, None)}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1. e4 e5 2. ed", "move 2. ed is not a legal move"),
        ('[FEN "4k3/8/3p4/4P3/3p4/4P3/8/4K3 w"] 1. ed', "move 1. ed could be more than one move"),
        ("1. e4 e5 2. Se2", "one game in German and another in Czech or Slovak"),
    ],
)
def test_a_move_that_fits_none_or_several_is_named(text, cause):
    [(_, error)] = games(text)
    assert cause in error


@pytest.mark.parametrize(
    ("text", "last"),
    [
        ("1. e4 e5 2. Sf3 Sc6 3. Gc4 Gc5 4. He2 Sf6 5. G:f7+", "c4f7"),
        ("1. e4 e5 2. Hh5 g6 3. h4 gxh5", "g6h5"),
        ("1. e4 e5 2. Sc4 Sc5", "f8c5"),
        ("1. Hf3 a5 2. b4 Ba6 3. bxa5 Bb6 4. a4 Bxb1", "b6b1"),
        ("1. a4 b5 2. Hf3 c6 3. Ba2 bxa4 4. b3 Hf6 5. Bxa4", "a2a4"),
    ],
)
def test_a_central_european_letter_is_told_from_a_file_s(text, last):
    [(moves, error)] = games(text)
    assert (moves.split()[-1], error) == (last, None)


@pytest.mark.parametrize(
    "link",
    [
        f"https://lichess.org/analysis/{IN_A_PATH}",
        f"lichess.org/analysis/standard/{IN_A_PATH}?color=black#0",
        f"https://lichess.org/analysis/fromPosition/{quote(FEN)}",
        f"https://lichess.org/editor/{IN_A_PATH}?color=white",
        f"https://lichess.org/analysis?fen={quote(FEN, safe='')}",
        f"https://www.chess.com/analysis?tab=analysis&fen={quote_plus(FEN)}&flip=true",
        f"Is Nf6 good here? [Look](https://lichess.org/analysis/{IN_A_PATH}).",
        "https://lichess.org/analysis/pgn/e4",
    ],
)
def test_a_link_that_holds_a_position_opens_it(link):
    [game] = gambit.read_pgn(link)
    assert (game.end.fen(), game.error) == (FEN, None)


@pytest.mark.parametrize(
    "link",
    [
        "https://lichess.org/analysis/pgn/e4_d5_exd5_Qxd5_Nc3?color=black#3",
        "https://lichess.org/analysis/pgn/1.e4+d5+2.exd5+Qxd5+3.Nc3",
        f"https://www.chess.com/analysis?pgn={quote_plus('1. e4 d5 2. exd5 Qxd5 3. Nc3 *')}",
    ],
)
def test_a_link_that_holds_moves_opens_them(link):
    assert games(link) == [(SCANDINAVIAN, None)]


def test_a_link_s_variant_counts():
    assert "atomic, a variant" in games(f"https://lichess.org/analysis/atomic/{IN_A_PATH}")[0][1]
    [goofy] = gambit.read_pgn(f"https://example.org/gambit/?rules=goofy&fen={quote(FEN)}")
    assert goofy.start.rules == "goofy"
    [ours] = checkers.read_pdn("https://example.org/checkers/?fen=W%3AW32%3AB1,2")
    assert ours.start.fen() == "W:W32:B1,2"


def test_a_link_beside_a_game_changes_nothing():
    link = f"https://lichess.org/analysis/{IN_A_PATH}"
    assert games(f'[Site "{link}"]\n{link}\n1. d4 {{{link}}} d5') == [("d2d4 d7d5", None)]
