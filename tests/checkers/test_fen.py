from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bonkcade.checkers import FenError, Position


@pytest.mark.parametrize(
    "text",
    [
        "B:W21,22,K23:B1,K2",
        "b:w21,22,k23:b1,k2",
        " B : W 21, 22, K23 : B 1, K2 \r\n",
        "B:B1,K2:WK23,22,21",
        "B:W21-22,K23:B1,K2.",
        '\ufeff"B:W21,22,K23:B01,K02"',
    ],
)
def test_every_spelling_gives_the_same_position(text):
    assert Position.from_fen(text).fen() == "B:W21,22,K23:B1,K2"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "starts with B or W"),
        ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", "starts with B or W"),
        ("B:W21", "one W list and one B list"),
        ("B:W21:W22", "one W list and one B list"),
        ("B:W33:B1", "no square 33"),
        ("B:W0:B1", "no square 0"),
        ("B:Wx:B1", "'X' is not a square number"),
        ("B:W21:B21", "21 is listed twice"),
        ("B:W24-21:B1", "runs backwards"),
        ("B:W:B", "empty"),
        ("B:W21:B1-13", "more than 12"),
        ("B:W21:B30", "crowning row"),
        ("B:W21:B" + "1," * 1000, "at most 400"),
    ],
)
def test_a_bad_fen_is_refused_with_its_cause(text, cause):
    with pytest.raises(FenError, match=cause):
        Position.from_fen(text)


@given(st.from_regex(r"[BW]:W[K0-9,\-²]{0,9}:B[K0-9,\-.]{0,9}", fullmatch=True) | st.text())
def test_any_text_is_read_or_refused(text):
    with suppress(FenError):
        position = Position.from_fen(text)
        assert Position.from_fen(position.fen()) == position
