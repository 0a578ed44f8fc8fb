"""Games as PGN. Goofy games carry `[Variant "Goofy"]`."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeAlias

from bonkcade.core.files.lines import MAX_PLIES, ParsedGame, follow, move_number, refused
from bonkcade.core.files.mainline import MAX_MOVETEXT, MainLine, main_line
from bonkcade.core.files.notes import Notation, completed
from bonkcade.core.files.sheets import Kind as SheetKind
from bonkcade.core.files.sheets import Sheet, read_sheets
from bonkcade.core.files.spelling import plain
from bonkcade.core.files.tags import with_result
from bonkcade.core.files.writing import noted, with_setup, write_sheet
from bonkcade.core.text import _, listed
from bonkcade.gambit.rules.board import SQUARE_NAMES, Move, Side
from bonkcade.gambit.rules.chess960 import is_chess960, may_be_chess960, with_standard_rights
from bonkcade.gambit.rules.letters import Lettering, castling_way, letterings
from bonkcade.gambit.rules.meanings import meanings_of
from bonkcade.gambit.rules.notation import MAX_FEN_LENGTH, FenError, without_stale_rights
from bonkcade.gambit.rules.position import Ending, Position, outcome_of
from bonkcade.gambit.rules.variants import GOOFY, VARIANTS

_Game: TypeAlias = ParsedGame[Position, Move]

_CHESS960 = _("it is Chess960, a variant that isn't played here")
_SPACED_FIRST_MOVE = re.compile(r"(?i)[\d\W]*(?:[a-h]2|N?[bg]1) - [a-h][34]")
_SPACED_DASH = re.compile(r"(?i)(?<=[a-h][1-8]) - ([a-h][1-8]\S*+)")
_BLACKS_NUMBER = re.compile(r"\d+ ?\. ?\.")


def read_pgn(data: bytes | str) -> Iterator[ParsedGame[Position, Move]]:
    """Each game of a PGN file, or a lone FEN. Raises `FileError` if the whole file is refused."""
    return map(read_game, read_sheets(data))


def read_game(sheet: Sheet) -> ParsedGame[Position, Move]:
    name, fen = sheet.tag("variant"), _standard_fen(sheet.tag("fen"))
    if sheet.kind is SheetKind.DRAUGHTS:
        return refused(sheet, _("it is draughts, not chess"))
    if sheet.kind is SheetKind.OURS:
        return refused(sheet, _("it is another game, not chess"))
    named = next((each for each in VARIANTS if name.lower() in each.pgn_names), None)
    if not named:
        return refused(sheet, _("it is {name}, a variant that isn't played here", name=name[:30]))
    variant = GOOFY if "~" in fen else named
    if variant.castles and is_chess960(fen):
        return refused(sheet, _CHESS960)
    if fen and " " not in fen and _BLACKS_NUMBER.match(sheet.movetext):
        fen += " b"
    try:
        start = Position.from_fen(without_stale_rights(fen or variant.start), variant.id)
    except FenError as error:
        return refused(sheet, _("its position can't be played: {cause}", cause=error))
    line = main_line(_closed_up(sheet.movetext), draughts=False, from_start=not fen)
    game, lettering = _in_its_language(sheet, line, start)
    if variant.castles and may_be_chess960(fen) and _stops_at_castling(game, line):
        return refused(sheet, _CHESS960)
    meanings = partial(meanings_of, lettering)
    notation = Notation(False, meanings, Position.san, Position.play, _result, _first_ply(start))
    return completed(game, sheet, line, notation)


def write_pgn(
    start: Position,
    moves: Iterable[Move | str],
    tags: Mapping[str, str] = {},
    notes: Sequence[str] = (),
    preface: str = "",
) -> str:
    """`notes` follow the moves, and `preface` comes before them. Raises `IllegalMoveError`."""
    given = {name.lower(): value for name, value in tags.items()}
    setup = {}
    if name := start.variant.pgn_tag(given.get("variant", "").lower()):
        setup["Variant"] = name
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
    tags = with_result(with_setup(tags, setup), _result(position))
    return write_sheet(tags, noted(written, notes), _first_ply(start), preface)


def _result(position: Position) -> str | None:
    """A draw that a player has to claim may not have been claimed."""
    outcome = outcome_of(position)
    if not outcome or outcome.ending is Ending.FIFTY_MOVES:
        return None
    return {Side.WHITE: "1-0", Side.BLACK: "0-1", None: "1/2-1/2"}[outcome.winner]


def _standard_fen(fen: str) -> str:
    fen = plain(fen[: MAX_FEN_LENGTH + 1]).replace("_", " ").strip("\"'.")
    return with_standard_rights(fen) if len(fen) <= MAX_FEN_LENGTH else fen


def _closed_up(movetext: str) -> str:
    """`e2 - e4` is one move and `e4 - e5` is two. The first move shows which way a game has it.

    The spaces are moved and not removed, so that comments keep their places.
    """
    spaced = len(movetext) <= MAX_MOVETEXT and _SPACED_FIRST_MOVE.match(movetext)
    return _SPACED_DASH.sub(r"-\1  ", movetext) if spaced else movetext


def _first_ply(start: Position) -> int:
    return 2 * (start.number - 1) + (start.turn is Side.BLACK)


def _in_its_language(sheet: Sheet, line: MainLine, start: Position) -> tuple[_Game, Lettering]:
    """The reading that gets furthest, unless two languages get as far with different moves."""

    def read(lettering: Lettering) -> _Game:
        meanings = partial(meanings_of, lettering)
        return follow(sheet, line, start, meanings, move_number(_first_ply(start)))

    games = {lettering: read(lettering) for lettering in letterings(line.moves[:MAX_PLIES])}
    lettering = max(games, key=lambda each: len(games[each].moves))
    best = games[lettering]
    for other, game in games.items():
        if len(game.moves) == len(best.moves) and game.moves != best.moves:
            cause = _(
                "its piece letters make one game in {one} and another in {other}. "
                "Write them as K, Q, R, B and N, with none for a pawn",
                one=lettering.language,
                other=other.language,
            )
            return refused(sheet, cause), lettering
    if best.error and len(games) == 1 and len(best.moves) < len(line.moves):
        french = read(replace(lettering, language="French"))
        if len(french.moves) == len(line.moves) and "R" in line.moves[len(best.moves)].upper():
            hint = _("If R is the king's letter in this game's language, write K")
            best = replace(best, error=listed((best.error, hint), ". "))
    return best, lettering


def _stops_at_castling(game: _Game, line: MainLine) -> bool:
    """Chess960 also writes castling as the king's move to its own rook's square."""
    if not game.end or len(game.moves) == len(line.moves):
        return False
    word, king = line.moves[len(game.moves)].lower(), game.end.king(game.end.turn)
    along_home_rank = re.fullmatch(r"k?([a-h]([18]))[-x]?[a-h]\2", word)
    return bool(
        castling_way(word) or (along_home_rank and along_home_rank[1] == SQUARE_NAMES[king or 0])
    )
