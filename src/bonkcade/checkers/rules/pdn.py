"""Games as PDN. In a result, `1-0` is a win for Red, who moves first."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from bonkcade.checkers.rules.board import SQUARES, Side, Square, square_name
from bonkcade.checkers.rules.fen import MAX_FEN_LENGTH, FenError
from bonkcade.checkers.rules.position import Move, Position, outcome_of
from bonkcade.checkers.rules.russian import is_russian_move, is_set_up_as_russian
from bonkcade.core.files.lines import ILLEGAL, ParsedGame, follow, move_number, refused
from bonkcade.core.files.mainline import MoveError, main_line
from bonkcade.core.files.notes import Notation, completed
from bonkcade.core.files.sheets import Kind, Sheet, read_sheets
from bonkcade.core.files.spelling import plain
from bonkcade.core.files.tags import result_name, with_result
from bonkcade.core.files.writing import noted, with_setup, write_sheet
from bonkcade.core.text import _

_OUR_TYPE = "21"
_OUR_NAMES = ("english", "american", "checkers", "standard", "from position")
# PDN's GameType numbers.
_OTHER_TYPES = {
    "20": _("international draughts, on a 10×10 board"),
    "22": _("Italian draughts"),
    "23": _("American pool checkers"),
    "24": _("Spanish draughts"),
    "25": _("Russian draughts"),
    "26": _("Brazilian draughts"),
    "27": _("Canadian draughts, on a 12×12 board"),
    "28": _("Portuguese draughts"),
    "29": _("Czech draughts"),
    "30": _("Turkish draughts"),
    "31": _("Thai draughts"),
    "40": _("Frisian draughts, on a 10×10 board"),
    "41": _("Spantsiretti draughts, on a 10×8 board"),
}
# Some count two points for a win.
_RESULTS = {"2-0": "1-0", "0-2": "0-1", "1-1": "1/2-1/2"}
_UPSIDE_DOWN = _(
    "it looks like Russian draughts, as its FEN has W's men nearer to rank 1 than B's. "
    'If it is American checkers, add [GameType "21"] above it'
)
_NAMES_RUSSIAN = re.compile(r"(?i)russian (?:draughts|checkers)|shashki|шашк")
_SQUARE = re.compile(r"[a-h][1-8]|\d+")
_COORDINATES = re.compile(r"(?i)[a-h][1-8]")
_FEN_IN_COORDINATES = re.compile(r"(?i): ?[BW]K?[a-h][1-8]")
_FEN_SQUARE = re.compile(r"(?<!:)[a-h][1-8]")
_NAMED_SQUARES = {square_name(square).lower(): square for square in SQUARES}
_CYRILLIC_FILES = str.maketrans("\u0430\u0441\u0435", "ace")
_BIG_BOARD_OPENING = re.compile(r"(?:1\.\s*)?3[1-5]-(?:2[6-9]|30)\b")
_BIG_BOARD = re.compile(r"(?<![\d$])(?:3[3-9]|4\d|50)[-x]\d|\d[-x](?:3[3-9]|4\d|50)(?!\d)")


def read_pdn(data: bytes | str) -> Iterator[ParsedGame[Position, Move]]:
    """Each game of a PDN file, or a lone FEN. Raises `FileError` if the whole file is refused."""
    return map(read_game, read_sheets(data))


def read_game(sheet: Sheet) -> ParsedGame[Position, Move]:
    if other := _other_game(sheet):
        return refused(sheet, _("it is {game}, not American checkers", game=other))
    name, fen = result_name(sheet.header), plain(sheet.tag("fen")[: MAX_FEN_LENGTH + 1])
    if result := _RESULTS.get(sheet.header.get(name, "")):
        sheet = replace(sheet, header={**sheet.header, name: result})
    in_coordinates = len(fen) <= MAX_FEN_LENGTH and _FEN_IN_COORDINATES.search(fen)
    is_tagged_ours = sheet.tag("gametype") or sheet.tag("variant")
    if in_coordinates and not is_tagged_ours and is_set_up_as_russian(fen):
        return refused(sheet, _UPSIDE_DOWN)
    try:
        numbered = _in_numbers(fen) if in_coordinates else fen
        start = Position.from_fen(numbered) if fen else Position.start()
    except FenError as error:
        return refused(sheet, _("its position can't be played: {cause}", cause=error))
    line = main_line(sheet.movetext, draughts=True, from_start=not fen)
    game = follow(sheet, line, start, _meanings, move_number(start.turn is Side.BLACK))
    notation = Notation(True, _meanings, lambda _at, move: str(move), Position.after, _result, 0)
    return completed(game, sheet, line, notation)


def write_pdn(
    start: Position,
    moves: Iterable[Move | str],
    tags: Mapping[str, str] = {},
    notes: Sequence[str] = (),
    preface: str = "",
) -> str:
    """`notes` follow the moves, and `preface` comes before them. Raises `IllegalMoveError`."""
    given = {name.lower(): value for name, value in tags.items()}
    setup = {"GameType": _OUR_TYPE}
    if "variant" in given:
        setup["Variant"] = "English"
    if start != Position.start():
        setup["FEN"] = start.fen()
    if "setup" in given:
        setup["SetUp"] = "1" if "FEN" in setup else "0"
    position, written = start, []
    for move in moves:
        position = position.play(move)
        written.append(str(move))
    tags = with_result(with_setup(tags, setup), _result(position))
    # Other readers trip on a game that begins with `1...`.
    return write_sheet(tags, noted(written, notes), 0, preface, draughts=True)


def _result(position: Position) -> str | None:
    if not (outcome := outcome_of([position])):
        return None
    return "1-0" if outcome.winner is Side.RED else "0-1"


def _other_game(sheet: Sheet) -> str | None:
    game_type, variant = sheet.tag("gametype").split(",")[0].strip(), sheet.tag("variant")
    if sheet.kind not in (Kind.DRAUGHTS, None):
        return _("chess") if sheet.kind is Kind.CHESS else _("another game")
    if game_type not in ("", _OUR_TYPE):
        return _OTHER_TYPES.get(game_type, f"GameType {game_type[:20]}")
    if variant and (not variant.lower().startswith(_OUR_NAMES) or "pool" in variant.lower()):
        names = (name for name in _OTHER_TYPES.values() if name.lower().startswith(variant.lower()))
        return next(names, variant[:30])
    if game_type:
        return None
    if len(_BIG_BOARD.findall(sheet.movetext, 0, 80)) > 1:
        return _OTHER_TYPES["20"]
    if _BIG_BOARD_OPENING.match(sheet.movetext) and not sheet.tag("fen"):
        return _OTHER_TYPES["20"]
    is_named = _NAMES_RUSSIAN.search(f"{sheet.title} {sheet.tag('event')}")
    in_coordinates = _FEN_IN_COORDINATES.search(sheet.tag("fen"))
    in_coordinates = in_coordinates or _COORDINATES.search(sheet.movetext, 0, 20)
    return _OTHER_TYPES["25"] if is_named and in_coordinates else None


def _in_numbers(fen: str) -> str:
    fen = fen.lower().replace(" ", "")
    for name in _FEN_SQUARE.findall(fen):
        if name not in _NAMED_SQUARES:
            raise FenError(
                _("it names {name}, a light square, where no piece can stand", name=name)
            )
    return _FEN_SQUARE.sub(lambda name: str(_NAMED_SQUARES[name[0]]), fen)


def _meanings(position: Position, word: str) -> list[tuple[Move, Position]]:
    """A jump may leave out squares on the way, and `x` and `-` are not told apart."""
    path = tuple(map(_square, _SQUARE.findall(word.lower().translate(_CYRILLIC_FILES))))
    legal = position.legal_moves()
    found = [move for move in legal if move.path == path] or [
        move for move in legal if _passes_through(move, path)
    ]
    if ":" in word and word[0].isdigit() and not any(move.captures for move in found):
        raise MoveError(
            _("move {move} is not a legal capture. If it is a time, take the times out")
        )
    if found:
        return [(move, position.after(move)) for move in found]
    if word[0].isalpha() and is_russian_move(position, path[0], path[-1]):
        raise MoveError(_("move {move} is a move of Russian draughts, not of American checkers"))
    if legal and legal[0].captures:
        capture = _written_like(word, legal[0])
        raise MoveError(_("move {move} is not legal, as {capture} captures"), capture=capture)
    raise MoveError(ILLEGAL)


def _square(name: str) -> Square:
    if name in _NAMED_SQUARES:
        return _NAMED_SQUARES[name]
    if not name.isdigit():
        cause = _("move {move} names {name}, a light square, where no piece can stand")
        raise MoveError(cause, name=name)
    if int(name) not in SQUARES:
        raise MoveError(_("move {move} names a square that isn't on an 8×8 board"))
    return int(name)


def _written_like(word: str, capture: Move) -> str:
    """In numbers or in coordinates, as the word is."""
    if word[0].isdigit():
        return str(capture)
    names = (square_name(square) for square in capture.path)
    return "x".join(names if word[0].isupper() else map(str.lower, names))


def _passes_through(move: Move, path: tuple[int, ...]) -> bool:
    stops = iter(move.path[1:-1])
    same_ends = (move.path[0], move.path[-1]) == (path[0], path[-1])
    return same_ends and all(square in stops for square in path[1:-1])
