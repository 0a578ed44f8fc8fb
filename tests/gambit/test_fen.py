import chess
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bonkcade.gambit import FenError, Position

START = chess.STARTING_FEN
KINGS = "4k3/8/8/8/8/8/8/4K3"


@pytest.mark.parametrize(
    "text",
    [
        f"\ufeff{START}\r\n",
        f' "{START}" ',
        START.replace(" ", " \t "),
        START.replace(" ", "_"),
        START.replace("KQkq", "qkQK").replace(" w", "/ W"),
        START.removesuffix(" 0 1"),
        START.replace("0 1", "0 0"),
    ],
)
def test_other_spellings_give_the_same_position(text):
    assert Position.from_fen(text).fen() == START


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "one to six fields"),
        (f"{START} extra", "this has 7"),
        ("8/" * 200, "at most 200 characters"),
        ("8/8/8 w", "8 ranks"),
        ("4k3/8/8/8/8/8/8/4K4", "rank 1 has 9 squares"),
        ("4k2/8/8/8/8/8/8/4K3", "rank 8 has 7 squares"),
        ("4k3/8/8/8/3x4/8/8/4K3", "'x' on rank 4"),
        (f"{KINGS} white", "w or b"),
        (f"{KINGS} w KK", "some of KQkq"),
        (f"{KINGS} w - e3", "on rank 6"),
        (f"{KINGS} w - - -1 1", "halfmove clock"),
        (f"{KINGS} w - - 0 ²", "move number"),
        ("8/8/8/8/8/8/8/4K3 b", "Black has no king"),
        ("4k3/8/8/8/8/8/8/2K1K3", "White has 2 kings"),
        ("4k3/8/8/8/8/8/8/2K~1K3", "no tiny kings"),
        ("P3k3/8/8/8/8/8/8/4K3", "pawn can't stand on a8"),
        ("4k3/8/8/8/8/P7/PPPPPPPP/4K3", "more than 8 pawns"),
        ("4k3/8/8/8/8/N7/NNNNNNNN/NNNNKNNN", "more than 16 pieces"),
        ("4k3/8/8/8/8/8/PPPPPPPP/QQ2K3", "more promoted pieces than missing pawns"),
        ("4k3/8/8/8/8/8/PPPPPPPP/B1B1K3", "more promoted pieces than missing pawns"),
        (f"{KINGS} w K", "right K needs the king on e1 and its rook on h1"),
        (f"{KINGS} w - e6", "no pawn has just passed e6"),
        ("4k3/8/8/8/8/8/4R3/4K3 w", "Black is in check, but it is White's turn"),
        ("8/8/8/8/8/8/4k3/4K3 w", "Black is in check"),
        ("4k3/8/3N1N2/8/8/8/8/4K3 b", "no move could check Black from d6 and f6"),
        ("R3k2R/8/8/8/8/8/8/4K3 b", "from a8 and h8"),
    ],
)
def test_a_malformed_or_impossible_fen_is_refused_with_its_cause(text, cause):
    with pytest.raises(FenError, match=cause):
        Position.from_fen(text)


def test_goofy_rules_allow_a_missing_king_only_to_the_side_that_just_lost_it():
    assert Position.from_fen("8/8/8/8/8/8/8/4K3 b", "goofy").legal_moves() == []
    with pytest.raises(FenError, match="Black has no king"):
        Position.from_fen("8/8/8/8/8/8/8/4K3 w", "goofy")


def test_unknown_rules_are_refused():
    with pytest.raises(ValueError, match="goofy or classic, not 'atomic'"):
        Position.from_fen(START, rules="atomic")


@given(st.integers(0, len(START)), st.integers(0, 3), st.text("kKqPp1238/ wb-e6~é", max_size=3))
def test_a_damaged_fen_is_refused_or_is_one_that_python_chess_accepts(at, cut, patch):
    try:
        position = Position.from_fen(START[:at] + patch + START[at + cut :])
    except FenError:
        return
    assert chess.Board(position.fen()).is_valid()
