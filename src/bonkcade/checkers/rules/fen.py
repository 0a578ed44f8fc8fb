"""Positions as PDN's FEN text, in which Red, the first player, is `B` and Black is `W`."""

import re
from collections.abc import Iterator, Mapping

from bonkcade.checkers.rules.board import MAX_PIECES, SQUARES, Piece, Side, Square

MAX_FEN_LENGTH = 400

_SIDES = {"W": Side.BLACK, "B": Side.RED}
_LETTERS = {side: letter for letter, side in _SIDES.items()}


class FenError(ValueError):
    """The text is malformed, or describes an impossible position."""


def write_fen(turn: Side, pieces: Mapping[Square, Piece]) -> str:
    lists = [
        letter
        + ",".join(
            f"{'K' if piece.king else ''}{square}"
            for square, piece in sorted(pieces.items())
            if piece.side is side
        )
        for letter, side in _SIDES.items()
    ]
    return ":".join([_LETTERS[turn], *lists])


def parse_fen(text: str) -> tuple[Side, dict[Square, Piece]]:
    """Accepts any case, spacing and order, ranges such as `1-12`, quotes and a closing dot."""
    if len(text) > MAX_FEN_LENGTH:
        raise FenError(f"a FEN has at most {MAX_FEN_LENGTH} characters")
    turn, *lists = "".join(text.upper().split()).strip("\ufeff\"'.").split(":")
    lists = [listed for listed in lists if not re.fullmatch(r"[HF]\d+", listed)]  # Move counters.
    if turn not in _SIDES:
        raise FenError("a FEN starts with B or W, the side to move, and a colon")
    if sorted(listed[:1] for listed in lists) != ["B", "W"]:
        raise FenError("a FEN has one W list and one B list of squares, as in B:W21,22:B1,K2")
    pieces: dict[Square, Piece] = {}
    for listed in lists:
        for square, piece in _parse_list(_SIDES[listed[0]], listed[1:]):
            if square in pieces:
                raise FenError(f"square {square} is listed twice")
            pieces[square] = piece
    _check_possible(pieces)
    return _SIDES[turn], pieces


def _parse_list(side: Side, listed: str) -> Iterator[tuple[Square, Piece]]:
    for item in filter(None, listed.split(",")):
        first, dash, last = item.removeprefix("K").partition("-")
        low, high = _parse_square(first, item), _parse_square(last if dash else first, item)
        if high < low:
            raise FenError(f"the range {item} runs backwards")
        for square in range(low, high + 1):
            yield square, Piece(side, king=item.startswith("K"))


def _parse_square(digits: str, item: str) -> Square:
    if not (digits.isascii() and digits.isdigit()):
        raise FenError(f"{item[:12]!r} is not a square number")
    if int(digits) not in SQUARES:
        raise FenError(f"there is no square {digits[:12]}; they run from 1 to 32")
    return int(digits)


def _check_possible(pieces: Mapping[Square, Piece]) -> None:
    if not pieces:
        raise FenError("the board is empty")
    for letter, side in _SIDES.items():
        if sum(piece.side is side for piece in pieces.values()) > MAX_PIECES:
            raise FenError(f"{letter} has more than {MAX_PIECES} pieces")
    for square, piece in pieces.items():
        if piece.is_crowned_on(square):
            raise FenError(f"the man on {square} is on its crowning row and should be K{square}")
