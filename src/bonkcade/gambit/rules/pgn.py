"""Games as PGN. Goofy games carry `[Variant "Goofy"]`."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeAlias

from bonkcade.core.files.lines import MAX_PLIES, ParsedGame, follow, move_number, refused
from bonkcade.core.files.mainline import MAX_MOVETEXT, MainLine, main_line
from bonkcade.core.files.sheets import Kind as SheetKind
from bonkcade.core.files.sheets import Sheet, read_sheets
from bonkcade.core.files.spelling import plain
from bonkcade.core.files.writing import noted, with_setup, write_sheet
from bonkcade.gambit.rules.board import (
    CASTLE_TO,
    KIND_BITS,
    KINDS,
    KING,
    PAWN,
    TURN,
    Board,
    Step,
    after,
    to_move,
)
from bonkcade.gambit.rules.chess960 import is_chess960, may_be_chess960, with_standard_rights
from bonkcade.gambit.rules.fen import MAX_FEN_LENGTH, FenError, without_stale_rights
from bonkcade.gambit.rules.letters import Description, Lettering, castling_way, letterings
from bonkcade.gambit.rules.moves import in_check, steps
from bonkcade.gambit.rules.pieces import SQUARE_NAMES, Move, Rules, Side
from bonkcade.gambit.rules.position import Position

_Game: TypeAlias = ParsedGame[Position, Move]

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
_CHESS960 = "it is Chess960, a variant that isn't played here"
_SPACED_FIRST_MOVE = re.compile(r"(?i)[\d\W]*(?:[a-h]2|N?[bg]1) - [a-h][34]")
_SPACED_DASH = re.compile(r"(?i)(?<=[a-h][1-8]) - (?=[a-h][1-8])")
_BLACKS_NUMBER = re.compile(r"\d+ ?\. ?\.")
_SYMBOL = re.compile(r"[^\w\s♔-♟:-]+")
_TWO_MOVES = re.compile(r"(.*[1-8])([a-hA-H][1-8])")


def read_pgn(data: bytes | str) -> Iterator[ParsedGame[Position, Move]]:
    """Each game of a PGN file, or a lone FEN. Raises `FileError` if the whole file is refused."""
    return map(read_game, read_sheets(data))


def read_game(sheet: Sheet) -> ParsedGame[Position, Move]:
    variant, fen = sheet.tag("variant"), _standard_fen(sheet.tag("fen"))
    if sheet.kind not in (SheetKind.CHESS, None):
        other = "draughts" if sheet.kind is SheetKind.DRAUGHTS else "another game"
        return refused(sheet, f"it is {other}, not chess")
    if variant.lower() not in (*_CLASSIC_NAMES, Rules.GOOFY):
        return refused(sheet, f"it is {variant[:30]}, a variant that isn't played here")
    rules = Rules.GOOFY if variant.lower() == Rules.GOOFY or "~" in fen else Rules.CLASSIC
    if rules is Rules.CLASSIC and is_chess960(fen):
        return refused(sheet, _CHESS960)
    if fen and " " not in fen and _BLACKS_NUMBER.match(sheet.movetext):
        fen += " b"
    try:
        start = (
            Position.from_fen(without_stale_rights(fen), rules) if fen else Position.start(rules)
        )
    except FenError as error:
        return refused(sheet, f"its position can't be played: {error}")
    line = main_line(_closed_up(sheet.movetext), draughts=False, from_start=not fen)
    game = _in_its_language(sheet, line, start)
    if rules is Rules.CLASSIC and may_be_chess960(fen) and _stops_at_castling(game, line):
        return refused(sheet, _CHESS960)
    return game


def write_pgn(
    start: Position,
    moves: Iterable[Move | str],
    tags: Mapping[str, str] = {},
    notes: Sequence[str] = (),
) -> str:
    """`tags` name the players and so on. `notes` follow the moves. Raises `IllegalMoveError`."""
    given = {name.lower(): value for name, value in tags.items()}
    setup = {}
    if start.rules is Rules.GOOFY:
        setup["Variant"] = "Goofy"
    elif given.get("variant", "").lower() in _CLASSIC_NAMES[1:]:
        # Other readers know only these two of the names.
        setup["Variant"] = "From Position" if "position" in given["variant"].lower() else "Standard"
    if "gametype" in given:
        setup["GameType"] = "0"  # PDN's number for chess.
    if start != Position.start(start.rules):
        setup |= {"SetUp": "1", "FEN": start.fen()}
    elif "setup" in given:
        setup["SetUp"] = "0"
    position, written = start, []
    for move in moves:
        written.append(position.san(move))
        position = position.play(move)
    return write_sheet(with_setup(tags, setup), noted(written, notes), _first_ply(start))


def _standard_fen(fen: str) -> str:
    fen = plain(fen[: MAX_FEN_LENGTH + 1]).replace("_", " ").strip("\"'.")
    return with_standard_rights(fen) if len(fen) <= MAX_FEN_LENGTH else fen


def _closed_up(movetext: str) -> str:
    """`e2 - e4` is one move and `e4 - e5` is two. The first move shows which way a game has it."""
    spaced = len(movetext) <= MAX_MOVETEXT and _SPACED_FIRST_MOVE.match(movetext)
    return _SPACED_DASH.sub("-", movetext) if spaced else movetext


def _first_ply(start: Position) -> int:
    return 2 * (start.number - 1) + (start.turn is Side.BLACK)


def _in_its_language(sheet: Sheet, line: MainLine, start: Position) -> _Game:
    """The reading that gets furthest, unless two languages get as far with different moves."""

    def read(lettering: Lettering) -> _Game:
        meanings = partial(_meanings, lettering)
        return follow(sheet, line, start, meanings, move_number(_first_ply(start)))

    candidates = letterings(line.moves[:MAX_PLIES])
    games = {lettering.language: read(lettering) for lettering in candidates}
    language = max(games, key=lambda each: len(games[each].moves))
    best = games[language]
    for other, game in games.items():
        if len(game.moves) == len(best.moves) and game.moves != best.moves:
            cause = f"its piece letters make one game in {language} and another in {other}"
            return refused(sheet, f"{cause}. Write them as K, Q, R, B and N, with none for a pawn")
    if len(games) == 1 and len(best.moves) < len(line.moves):
        french = read(replace(candidates[0], language="French"))
        if len(french.moves) == len(line.moves) and "R" in line.moves[len(best.moves)].upper():
            hint = "If R is the king's letter in this game's language, write K"
            return replace(best, error=f"{best.error}. {hint}")
    return best


def _stops_at_castling(game: _Game, line: MainLine) -> bool:
    """Chess960 also writes castling as the king's move to its own rook's square."""
    if not game.end or len(game.moves) == len(line.moves):
        return False
    word, king = line.moves[len(game.moves)].lower(), game.end.king(game.end.turn)
    along_home_rank = re.fullmatch(r"k?([a-h]([18]))[-x]?[a-h]\2", word)
    return bool(
        castling_way(word) or (along_home_rank and along_home_rank[1] == SQUARE_NAMES[king or 0])
    )


def _meanings(lettering: Lettering, position: Position, word: str) -> list[tuple[Move, Position]]:
    """Two come back only if the first letter could be a piece or a file."""
    board = position.board
    if position.king(position.turn) is None:
        raise ValueError("comes after the king was taken")
    loud, quiet = steps(board)
    word, cause = _without_symbol(board, loud + quiet, word), "is not a legal move"
    for group in _candidates(lettering, board, loud + quiet, word):
        legal = [[step for step in found if _is_allowed(position, step)] for found in group]
        if any(len(found) > 1 for found in legal):
            raise ValueError("could be more than one move")
        if any(legal):
            return [(to_move(step), position.after(step)) for found in legal for step in found]
        if any(group):
            cause = "leaves the king in check"
            break
    if _is_two_moves(lettering, position, word):
        cause = "is two moves run together, with no space"
    raise ValueError(cause)


def _without_symbol(board: Board, possible: list[Step], word: str) -> str:
    """A symbol is only decoration if it stands apart, and no piece could make the move."""
    if not (symbol := _SYMBOL.match(word)):
        return word
    rest = word[symbol.end() :]
    reached = {SQUARE_NAMES[step[1]] for step in possible if board[step[0]] & KIND_BITS != PAWN}
    if rest[0] == " " and rest[-2:].lower() not in reached:
        return rest[1:]
    name = f'"{symbol[0]}"' if symbol[0].isprintable() else f"U+{ord(word[0]):04X}"
    raise ValueError(
        f"has the symbol {name}, which may stand for a piece. Write K, Q, R, B or N in its place, "
        "or take it out"
    )


def _is_two_moves(lettering: Lettering, position: Position, word: str) -> bool:
    """As `e4e5` is at the start of a game, though it looks like `e2e4`."""
    if not (halves := _TWO_MOVES.fullmatch(word)):
        return False
    try:
        [(_, position), *_] = _meanings(lettering, position, halves[1])
        return bool(_meanings(lettering, position, halves[2]))
    except ValueError:
        return False


def _candidates(
    lettering: Lettering, board: Board, possible: list[Step], word: str
) -> Iterator[list[list[Step]]]:
    """For each group of the word's descriptions, the steps that fit each."""
    if way := castling_way(word):
        yield [
            [step for step in possible if _is_castling(board, step) and step[1] - step[0] == way]
        ]
        return
    for group in lettering.descriptions(word):
        yield [_fitting(board, possible, description) for description in group]


def _fitting(board: Board, possible: list[Step], description: Description) -> list[Step]:
    piece, file, rank, target, promotion = description
    square = SQUARE_NAMES.index(target)
    if promotion == "N" and piece not in "P":
        promotion = ""  # It marks a novelty.
    return [
        step
        for step in possible
        if (
            step[1] == square
            or (rank and _is_castling(board, step) and CASTLE_TO[step[1]].rook == square)
        )
        and file in SQUARE_NAMES[step[0]]
        and rank in SQUARE_NAMES[step[0]]
        and piece in KINDS[board[step[0]] & KIND_BITS].letter
        and promotion in (KINDS[step[2]].letter if step[2] else "")
    ]


def _is_allowed(position: Position, step: Step) -> bool:
    board = position.board
    return position.rules is Rules.GOOFY or not in_check(after(board, step), board[TURN])


def _is_castling(board: Board, step: Step) -> bool:
    return board[step[0]] & KIND_BITS == KING and abs(step[1] - step[0]) == 2
