"""Positions as FEN, and moves in standard algebraic notation.

A tiny king is `K~` or `k~` in a FEN, the usual mark of a promoted piece, and `K` in a move.
"""

import re

from bonkcade.core.text import Text, _
from bonkcade.gambit.rules import board as packed
from bonkcade.gambit.rules.board import CASTLES, KIND_BITS, SQUARE_NAMES, TURN, Board, Kind, Square
from bonkcade.gambit.rules.possible import can_keep
from bonkcade.gambit.rules.variants import VARIANTS, ChessVariant, legal_among, variant_of

MAX_FEN_LENGTH = 200

_DEFAULT_FIELDS = ("w", "-", "-", "0", "1")


class FenError(ValueError):
    """The text is malformed, or describes an impossible position."""


def _symbol(piece: packed.Piece) -> str:
    letter = piece.kind.letter if piece.side is packed.Side.WHITE else piece.kind.letter.lower()
    return f"{letter}~" if piece.kind is Kind.TINY_KING else letter


_SYMBOLS = {code: _symbol(piece) for code, piece in packed.PIECES.items()}
_CODES = {symbol: code for code, symbol in _SYMBOLS.items()}


def write_fen(board: Board, quiet_plies: int, number: int) -> str:
    ranks = (board[start : start + 8] for start in range(56, -1, -8))
    spelled = "/".join("".join(_SYMBOLS.get(code, "1") for code in rank) for rank in ranks)
    placement = re.sub("1+", lambda gap: str(len(gap[0])), spelled)
    rights = "".join(castle.letter for castle in CASTLES if board[packed.CASTLING] & castle.right)
    en_passant = SQUARE_NAMES[board[packed.EN_PASSANT]] if board[packed.EN_PASSANT] else "-"
    turn = "b" if board[TURN] else "w"
    return f"{placement} {turn} {rights or '-'} {en_passant} {quiet_plies} {number}"


def parse_fen(text: str, variant: ChessVariant) -> tuple[Board, int, int]:
    """The board, the plies since a capture or a pawn's move, and the move number.

    Accepts quotes, any spacing, underscores for spaces, and missing fields after the first.
    It ignores castling and en passant if the variant has none.
    """
    if len(text) > MAX_FEN_LENGTH:
        raise FenError(_("a FEN has at most {most} characters", most=MAX_FEN_LENGTH))
    fields = text.replace("_", " ").strip().strip("\ufeff\"'").split()
    if not 1 <= len(fields) <= 6:
        raise FenError(_("a FEN has one to six fields, and this has {count}", count=len(fields)))
    placement, turn, rights, en_passant, quiet_plies, number = (
        *fields,
        *_DEFAULT_FIELDS[len(fields) - 1 :],
    )
    squares, colour = _parse_placement(placement), _parse_turn(turn)
    castling = _parse_rights(rights) & sum(castle.right for castle in variant.castles)
    passed = _parse_en_passant(en_passant, colour) * variant.has_en_passant
    rules = variant.has_en_passant, VARIANTS.index(variant)
    board = bytes((*squares, colour, castling, passed, *rules))
    quiet = _parse_counter(quiet_plies, _("the halfmove clock"))
    move_number = max(_parse_counter(number, _("the move number")), 1)
    if cause := next(variant.impossibilities(board), None):
        raise FenError(cause)
    return board, quiet, move_number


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
        raise FenError(_("a FEN lists 8 ranks, split by slashes, and this has {n}", n=len(ranks)))
    cells = bytearray()
    for number, rank in enumerate(reversed(ranks), 1):
        for symbol in re.findall("[Kk]~|.", rank):
            if symbol in _CODES:
                cells.append(_CODES[symbol])
            elif symbol in "12345678":
                cells += bytes(int(symbol))
            else:
                text, n = repr(symbol), number
                cause = _("{text} on rank {n} is not a piece or a gap of 1 to 8", text=text, n=n)
                raise FenError(cause)
        if (count := len(cells) - 8 * (number - 1)) != 8:
            raise FenError(_("rank {rank} has {count} squares, not 8", rank=number, count=count))
    return cells


def _parse_turn(text: str) -> int:
    if text.lower() not in ("w", "b"):
        raise FenError(_("the side to move is w or b, not {text}", text=repr(text[:12])))
    return packed.WHITE if text.lower() == "w" else packed.BLACK


def _parse_rights(text: str) -> int:
    named = [castle.right for castle in CASTLES if castle.letter in text]
    if text != "-" and len(named) != len(text):
        shown = repr(text[:12])
        raise FenError(_("castling rights are a dash or some of KQkq, not {text}", text=shown))
    return sum(named)


def _parse_en_passant(text: str, colour: int) -> int:
    if text == "-":
        return 0
    rank, shown = "3" if colour else "6", repr(text[:12])
    if text.lower() not in SQUARE_NAMES or text[1] != rank:
        cause = _("the en passant square is a dash or on rank {n}, not {text}", n=rank, text=shown)
        raise FenError(cause)
    return SQUARE_NAMES.index(text.lower())


def _parse_counter(text: str, name: Text) -> int:
    if not re.fullmatch("[0-9]{1,6}", text):
        shown = repr(text[:12])
        cause = _("{name} is a whole number of up to 6 digits, not {text}", name=name, text=shown)
        raise FenError(cause)
    return int(text)


def write_san(board: Board, step: packed.Step) -> str:
    return _action(board, step) + variant_of(board).mark(packed.after(board, step))


def _action(board: Board, step: packed.Step) -> str:
    origin, target, promotion = step
    kind, name = board[origin] & KIND_BITS, SQUARE_NAMES[target]
    if kind == packed.KING and abs(target - origin) == 2:
        return "O-O" if target > origin else "O-O-O"
    if kind == packed.PAWN:
        capture = f"{SQUARE_NAMES[origin][0]}x" if origin % 8 != target % 8 else ""
        return capture + name + (f"={packed.KINDS[promotion].letter}" if promotion else "")
    capture = "x" if board[target] else ""
    return _letter(board, origin) + _which(board, origin, target) + capture + name


def _which(board: Board, origin: Square, target: Square) -> str:
    """As much of the origin as tells the piece from its rivals."""
    if board.count(board[origin], 0, TURN) == 1 and _letter(board, origin) != "K":
        return ""
    rivals = [
        SQUARE_NAMES[other]
        for other, _target, _promotion in legal_among(board, lambda step: step[1] == target)
        if other != origin and _letter(board, other) == _letter(board, origin)
    ]
    name = SQUARE_NAMES[origin]
    if not rivals:
        return ""
    return next((part for part in name if all(part not in rival for rival in rivals)), name)


def _letter(board: Board, square: Square) -> str:
    return packed.KINDS[board[square] & KIND_BITS].letter
