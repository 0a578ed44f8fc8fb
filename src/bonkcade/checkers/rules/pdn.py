"""Games as PDN. In a result, `1-0` is a win for Red, who moves first."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from bonkcade.checkers.rules.board import SQUARES, Side
from bonkcade.checkers.rules.fen import FenError
from bonkcade.checkers.rules.position import Move, Position
from bonkcade.core.files.lines import Line, follow, move_number, refused
from bonkcade.core.files.sheets import Kind, Sheet, read_sheets
from bonkcade.core.files.writing import write_sheet

_DOUBLE_FORFEIT = " 0-0"  # A result here, but castling in PGN.
_OUR_TYPE = "21"
_OUR_NAMES = ("english", "american", "checkers", "standard", "from position")
# PDN's GameType numbers.
_OTHER_TYPES = {
    "20": "international draughts, on a 10×10 board",
    "22": "Italian draughts",
    "23": "American pool checkers",
    "24": "Spanish draughts",
    "25": "Russian draughts",
    "26": "Brazilian draughts",
    "27": "Canadian draughts, on a 12×12 board",
    "28": "Portuguese draughts",
    "29": "Czech draughts",
    "30": "Turkish draughts",
    "31": "Thai draughts",
    "40": "Frisian draughts, on a 10×10 board",
}
_PATH = re.compile(r"[0-9]{1,2}(?: ?[-–x×:] ?[0-9]{1,2})+")
_BIG_BOARD = re.compile(r"(?<![\d$])(?:3[3-9]|4\d|50)[-x]\d|\d[-x](?:3[3-9]|4\d|50)(?!\d)")


def read_pdn(data: bytes | str) -> Iterator[Line[Position, Move]]:
    """Each game of a PDN file, or a lone FEN. Raises `FileError` if the whole file is refused."""
    return map(read_game, read_sheets(data))


def read_game(sheet: Sheet) -> Line[Position, Move]:
    if other := _other_game(sheet):
        return refused(sheet, f"it is {other}, not American checkers")
    try:
        start = Position.from_fen(fen) if (fen := sheet.tag("fen")) else Position.start()
    except FenError as error:
        return refused(sheet, f"its position can't be played: {error}")
    sheet = replace(sheet, movetext=sheet.movetext.removesuffix(_DOUBLE_FORFEIT))
    return follow(sheet, start, _meanings, move_number(start.turn is Side.BLACK))


def write_pdn(start: Position, moves: Iterable[Move | str], tags: Mapping[str, str] = {}) -> str:
    """`tags` can give the players, the result and so on. Raises `IllegalMoveError`."""
    setup = {"GameType": _OUR_TYPE} | ({} if start == Position.start() else {"FEN": start.fen()})
    position, written = start, []
    for move in moves:
        position = position.play(move)
        written.append(str(move))
    return write_sheet({**tags, **setup}, written, first_ply=0)  # Other readers trip on `1...`.


def _other_game(sheet: Sheet) -> str | None:
    game_type, variant = sheet.tag("gametype").split(",")[0].strip(), sheet.tag("variant")
    if sheet.kind not in (Kind.DRAUGHTS, None):
        return "chess" if sheet.kind is Kind.CHESS else "another game"
    if game_type not in ("", _OUR_TYPE):
        return _OTHER_TYPES.get(game_type, f"GameType {game_type[:20]}")
    if variant and not variant.lower().startswith(_OUR_NAMES):
        return variant[:30]
    if not game_type and len(_BIG_BOARD.findall(sheet.movetext, 0, 80)) > 1:
        return _OTHER_TYPES["20"]
    return None


def _meanings(position: Position, word: str) -> list[tuple[Move, Position]]:
    """A jump may leave out squares on the way, and `x` and `-` are not told apart."""
    if not _PATH.fullmatch(word):
        raise ValueError("is not a move")
    path = tuple(map(int, re.findall(r"\d+", word)))
    if any(square not in SQUARES for square in path):
        raise ValueError("names a square that isn't on an 8×8 board")
    legal = position.legal_moves()
    found = [move for move in legal if move.path == path] or [
        move for move in legal if _passes_through(move, path)
    ]
    if not found:
        forced = legal and legal[0].captures
        raise ValueError(
            f"is not legal, as {legal[0]} captures" if forced else "is not a legal move"
        )
    return [(move, position.after(move)) for move in found]


def _passes_through(move: Move, path: tuple[int, ...]) -> bool:
    stops = iter(move.path[1:-1])
    same_ends = (move.path[0], move.path[-1]) == (path[0], path[-1])
    return same_ends and all(square in stops for square in path[1:-1])
