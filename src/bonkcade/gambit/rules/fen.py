"""Positions as FEN text. A tiny king is `K~` or `k~`, the usual mark of a promoted piece."""

import re

from bonkcade.gambit.rules.board import (
    BLACK,
    CASTLES,
    CASTLING,
    CLASSIC,
    EN_PASSANT,
    PIECES,
    TURN,
    WHITE,
    Board,
)
from bonkcade.gambit.rules.pieces import SQUARE_NAMES, Kind, Piece, Rules, Side
from bonkcade.gambit.rules.possible import can_keep, impossibility

START_FEN = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
MAX_FEN_LENGTH = 200

_MAX_COUNTER_DIGITS = 6
_DEFAULT_FIELDS = ("w", "-", "-", "0", "1")


class FenError(ValueError):
    """The text is malformed, or describes an impossible position."""


def _symbol(piece: Piece) -> str:
    letter = piece.kind.letter if piece.side is Side.WHITE else piece.kind.letter.lower()
    return f"{letter}~" if piece.kind is Kind.TINY_KING else letter


_SYMBOLS = {code: _symbol(piece) for code, piece in PIECES.items()}
_CODES = {symbol: code for code, symbol in _SYMBOLS.items()}


def write_fen(board: Board, quiet_plies: int, number: int) -> str:
    ranks = (board[start : start + 8] for start in range(56, -1, -8))
    spelled = "/".join("".join(_SYMBOLS.get(code, "1") for code in rank) for rank in ranks)
    placement = re.sub("1+", lambda gap: str(len(gap[0])), spelled)
    rights = "".join(castle.letter for castle in CASTLES if board[CASTLING] & castle.right)
    en_passant = SQUARE_NAMES[board[EN_PASSANT]] if board[EN_PASSANT] else "-"
    turn = "b" if board[TURN] else "w"
    return f"{placement} {turn} {rights or '-'} {en_passant} {quiet_plies} {number}"


def parse_fen(text: str, rules: Rules) -> tuple[Board, int, int]:
    """The board, the plies since a capture or a pawn's move, and the move number.

    Accepts quotes, any spacing, underscores for spaces, and missing fields after the first.
    Goofy rules ignore castling and en passant.
    """
    if len(text) > MAX_FEN_LENGTH:
        raise FenError(f"a FEN has at most {MAX_FEN_LENGTH} characters")
    fields = text.replace("_", " ").strip().strip("\ufeff\"'").split()
    if not 1 <= len(fields) <= 6:
        raise FenError(f"a FEN has one to six fields, and this has {len(fields)}")
    placement, turn, rights, en_passant, quiet_plies, number = (
        *fields,
        *_DEFAULT_FIELDS[len(fields) - 1 :],
    )
    cells = _parse_placement(placement) + bytes(4)
    cells[TURN] = _parse_turn(turn)
    special = _parse_rights(rights), _parse_en_passant(en_passant, cells[TURN])
    if rules is Rules.CLASSIC:
        cells[CASTLING], cells[EN_PASSANT], cells[CLASSIC] = *special, 1
    counters = _parse_counter(quiet_plies, "halfmove clock"), _parse_counter(number, "move number")
    if cause := impossibility(bytes(cells)):
        raise FenError(cause)
    return bytes(cells), counters[0], max(counters[1], 1)


def without_stale_rights(text: str) -> str:
    """Position editors often leave `KQkq` in, wherever the kings and rooks stand."""
    fields = text.split()
    if len(text) > MAX_FEN_LENGTH or len(fields) < 3 or not re.fullmatch("[KQkq]+", fields[2]):
        return text
    cells = _parse_placement(fields[0].lstrip("\"'"))
    held = (c.letter for c in CASTLES if c.letter in fields[2] and can_keep(bytes(cells), c))
    return " ".join([*fields[:2], "".join(held) or "-", *fields[3:]])


def _parse_placement(placement: str) -> bytearray:
    ranks = placement.removesuffix("/").split("/")
    if len(ranks) != 8:
        raise FenError(f"a FEN lists 8 ranks, split by slashes, and this has {len(ranks)}")
    cells = bytearray()
    for number, rank in enumerate(reversed(ranks), 1):
        for symbol in re.findall("[Kk]~|.", rank):
            if symbol in _CODES:
                cells.append(_CODES[symbol])
            elif symbol in "12345678":
                cells += bytes(int(symbol))
            else:
                raise FenError(f"{symbol!r} on rank {number} is not a piece or a gap of 1 to 8")
        if len(cells) != 8 * number:
            raise FenError(f"rank {number} has {len(cells) - 8 * (number - 1)} squares, not 8")
    return cells


def _parse_turn(text: str) -> int:
    if text.lower() not in ("w", "b"):
        raise FenError(f"the side to move is w or b, not {text[:12]!r}")
    return WHITE if text.lower() == "w" else BLACK


def _parse_rights(text: str) -> int:
    named = [castle.right for castle in CASTLES if castle.letter in text]
    if text != "-" and len(named) != len(text):
        raise FenError(f"castling rights are a dash or some of KQkq, not {text[:12]!r}")
    return sum(named)


def _parse_en_passant(text: str, colour: int) -> int:
    if text == "-":
        return 0
    rank = "3" if colour else "6"
    if text.lower() not in SQUARE_NAMES or text[1] != rank:
        raise FenError(f"the en passant square is a dash or on rank {rank}, not {text[:12]!r}")
    return SQUARE_NAMES.index(text.lower())


def _parse_counter(text: str, name: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) <= _MAX_COUNTER_DIGITS):
        limit = f"a whole number of up to {_MAX_COUNTER_DIGITS} digits"
        raise FenError(f"the {name} is {limit}, not {text[:12]!r}")
    return int(text)
