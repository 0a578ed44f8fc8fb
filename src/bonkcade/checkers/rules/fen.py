"""Positions as PDN's FEN text, in which Red, the first player, is `B` and Black is `W`."""

import re
from collections.abc import Iterator, Mapping

from bonkcade.checkers.rules.board import MAX_PIECES, SQUARES, Piece, Side, Square
from bonkcade.core.text import _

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
        raise FenError(_("a FEN has at most {most} characters", most=MAX_FEN_LENGTH))
    turn, *lists = "".join(text.upper().split()).strip("\ufeff\"'.").split(":")
    lists = [listed for listed in lists if not re.fullmatch(r"[HF]\d+", listed)]  # Move counters.
    if turn not in _SIDES:
        raise FenError(_("a FEN starts with B or W, the side to move, and a colon"))
    if sorted(listed[:1] for listed in lists) != ["B", "W"]:
        raise FenError(_("a FEN has one W list and one B list of squares, as in B:W21,22:B1,K2"))
    pieces: dict[Square, Piece] = {}
    for listed in lists:
        for square, piece in _parse_list(_SIDES[listed[0]], listed[1:]):
            if square in pieces:
                raise FenError(_("square {square} is listed twice", square=square))
            pieces[square] = piece
    _check_possible(pieces)
    return _SIDES[turn], pieces


def _parse_list(side: Side, listed: str) -> Iterator[tuple[Square, Piece]]:
    for item in filter(None, listed.split(",")):
        first, dash, last = item.removeprefix("K").partition("-")
        low, high = _parse_square(first, item), _parse_square(last if dash else first, item)
        if high < low:
            raise FenError(_("the range {range} runs backwards", range=item))
        for square in range(low, high + 1):
            yield square, Piece(side, king=item.startswith("K"))


def _parse_square(digits: str, item: str) -> Square:
    if not (digits.isascii() and digits.isdigit()):
        raise FenError(_("{text} is not a square number", text=repr(item[:12])))
    if int(digits) not in SQUARES:
        raise FenError(_("there is no square {text}; they run from 1 to 32", text=digits[:12]))
    return int(digits)


def _check_possible(pieces: Mapping[Square, Piece]) -> None:
    if not pieces:
        raise FenError(_("the board is empty"))
    for letter, side in _SIDES.items():
        if sum(piece.side is side for piece in pieces.values()) > MAX_PIECES:
            raise FenError(_("{side} has more than {most} pieces", side=letter, most=MAX_PIECES))
    for square, piece in pieces.items():
        if piece.is_crowned_on(square):
            cause = _("the man on {at} is on its crowning row and should be K{at}", at=square)
            raise FenError(cause)
