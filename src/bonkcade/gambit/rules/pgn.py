"""Games as PGN. Goofy games carry `[Variant "Goofy"]`."""

import re
from collections.abc import Iterable, Iterator, Mapping

from bonkcade.core.files.lines import Line, follow, move_number, refused
from bonkcade.core.files.sheets import Kind as SheetKind
from bonkcade.core.files.sheets import Sheet, read_sheets
from bonkcade.core.files.writing import write_sheet
from bonkcade.gambit.rules.board import (
    CASTLE_TO,
    KIND_BITS,
    KINDS,
    KING,
    TURN,
    Board,
    Step,
    after,
    to_move,
)
from bonkcade.gambit.rules.fen import FenError, without_stale_rights
from bonkcade.gambit.rules.moves import in_check, steps
from bonkcade.gambit.rules.pieces import SQUARE_NAMES, Move, Rules, Side
from bonkcade.gambit.rules.position import Position

_CLASSIC_NAMES = (
    "",
    "standard",
    "standard chess",
    "chess",
    "normal",
    "classic",
    "classical",
    "from position",
)
_SPELLINGS = str.maketrans("♔♕♖♗♘♚♛♜♝♞0×–", "KQRBNKQRBNOx-", "♙♟+#")
_MOVE = re.compile(
    r"([KQRBNPkqrn])?([a-h])?([1-8])?[-x:]?([a-h][1-8])[=/(]?([QRBNKqrbnk])?\)?(?:ep)?[-=/±]*"
)


def read_pgn(data: bytes | str) -> Iterator[Line[Position, Move]]:
    """Each game of a PGN file, or a lone FEN. Raises `FileError` if the whole file is refused."""
    return map(read_game, read_sheets(data))


def read_game(sheet: Sheet) -> Line[Position, Move]:
    variant, fen = sheet.tag("variant"), sheet.tag("fen").rstrip(".")
    if sheet.kind not in (SheetKind.CHESS, None):
        other = "draughts" if sheet.kind is SheetKind.DRAUGHTS else "another game"
        return refused(sheet, f"it is {other}, not chess")
    if variant.lower() not in (*_CLASSIC_NAMES, Rules.GOOFY):
        return refused(sheet, f"it is {variant[:30]}, a variant that isn't played here")
    rules = Rules.GOOFY if variant.lower() == Rules.GOOFY or "~" in fen else Rules.CLASSIC
    try:
        start = (
            Position.from_fen(without_stale_rights(fen), rules) if fen else Position.start(rules)
        )
    except FenError as error:
        return refused(sheet, f"its position can't be played: {error}")
    return follow(sheet, start, _meanings, move_number(_first_ply(start)))


def write_pgn(start: Position, moves: Iterable[Move | str], tags: Mapping[str, str] = {}) -> str:
    """`tags` can give the players, the result and so on. Raises `IllegalMoveError`."""
    setup = {"Variant": "Goofy"} if start.rules is Rules.GOOFY else {}
    if start != Position.start(start.rules):
        setup |= {"SetUp": "1", "FEN": start.fen()}
    position, written = start, []
    for move in moves:
        written.append(position.san(move))
        position = position.play(move)
    return write_sheet({**tags, **setup}, written, _first_ply(start))


def _first_ply(start: Position) -> int:
    return 2 * (start.number - 1) + (start.turn is Side.BLACK)


def _meanings(position: Position, word: str) -> list[tuple[Move, Position]]:
    if word in ("--", "Z0", "0000", "@@@@"):
        raise ValueError("is a pass, which the rules don't allow")
    board = position.board
    if position.king(position.turn) is None:
        raise ValueError("comes after the king was taken")
    found = _matching(board, word.translate(_SPELLINGS))
    safe = [step for step in found if not in_check(after(board, step), board[TURN])]
    legal = safe if position.rules is Rules.CLASSIC else found
    if not legal:
        raise ValueError("leaves the king in check" if found else "is not a legal move")
    if len(legal) > 1:
        raise ValueError("could be more than one move")
    return [(to_move(legal[0]), position.after(legal[0]))]


def _matching(board: Board, word: str) -> list[Step]:
    """The steps that fit a word in SAN, long algebraic notation or UCI."""
    loud, quiet = steps(board)
    if word.upper() in ("O-O", "O-O-O", "OO", "OOO"):
        way = 2 if word.upper().count("O") == 2 else -2
        return [step for step in quiet if _is_castling(board, step) and step[1] - step[0] == way]
    if not (parts := _MOVE.fullmatch(word)):
        raise ValueError("is not a move")
    letter, file, rank, target, promotion = (part or "" for part in parts.groups())
    letter = letter.upper() or ("" if file and rank else "P")
    file = file or (target[0] if letter == "P" and not set(word) & set("x:") else "")
    square = SQUARE_NAMES.index(target)
    if promotion == "N" and (letter not in "P" or target[1] not in "18"):
        promotion = ""  # It marks a novelty.
    return [
        step
        for step in loud + quiet
        if (
            step[1] == square
            or (rank and _is_castling(board, step) and CASTLE_TO[step[1]].rook == square)
        )
        and file in SQUARE_NAMES[step[0]]
        and rank in SQUARE_NAMES[step[0]]
        and letter in KINDS[board[step[0]] & KIND_BITS].letter
        and promotion.upper() in (KINDS[step[2]].letter if step[2] else "")
    ]


def _is_castling(board: Board, step: Step) -> bool:
    return board[step[0]] & KIND_BITS == KING and abs(step[1] - step[0]) == 2
