"""Splits text into games, each with its tags and its main line. It knows no game's rules."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import chain, pairwise

from bonkcade.core.files.scanner import Draft, Scanner
from bonkcade.core.files.shapes import ANY_MOVE, DESCRIPTIVE, FILE
from bonkcade.core.files.spelling import LINK, unquoted, visible
from bonkcade.core.files.starts import Passage, passages
from bonkcade.core.files.tags import is_known, with_result
from bonkcade.core.files.text import FileError, as_text
from bonkcade.core.files.tokens import MAX_NESTING as MAX_NESTING

MAX_GAMES = 100_000

_SHEETS_PER_SLICE = 200
_OPENING = 60  # Characters of movetext that tell which game it is.
_LONGEST_TITLE = 200
_LONGEST_EXPLAINED = 5000  # Characters that are searched for why a text holds no game.

_OWN_FORMAT = re.compile(r'\{\s*"(?:format|version|data)"\s*:')
_FIRST_MOVE = re.compile(
    rf"""
      (?P<draughts>
        (?<!\w) 0?[1-9]\d?+ [ ]?[-xX:]-?[ ]? 0?[1-9]\d?+ (?![\d/])
      | (?<![^\W\d]) (?i:  # No game of chess can start with any of these.
            {FILE}3 [-x:]{{0,2}} {FILE}[45]
          | [aceg]3 [ ]?[-x:][ ]? [bdfh]4
          | [bdfh][246] [-x:] [aceg][357] | [aceg]5 [-x:] [bdfh][46] | [bdfh]6[aceg]5
          | (?:ab|cb|cd|ed|ef|gf|gh)4
        )
      )
    | (?P<chess> {FILE}[1-8] | [oO]-[oO] | {DESCRIPTIVE} )
    """,
    re.VERBOSE,
)
_DOUBLE_FORFEIT = re.compile(r"0(?<![\w:-]0) ?- ?0(?![\w-]|\.\d)")  # Castling, in chess.


class Kind(StrEnum):
    CHESS = "chess"
    DRAUGHTS = "draughts"
    OURS = "ours"  # One of Bonkcade's own formats, whole in `movetext`.


@dataclass(frozen=True, slots=True)
class Sheet:
    """One game, as it was written down."""

    tags: dict[str, str]  # Names are in lower case.
    movetext: str  # The main line, without comments, variations or the result.
    flaw: str | None = None  # What cut the movetext short.
    # The tags under their names as spelled. The movetext's result fills in for a missing one.
    header: dict[str, str] = field(default_factory=dict)
    title: str = ""  # The text just above the moves.

    @property
    def kind(self) -> Kind | None:
        if _OWN_FORMAT.match(self.movetext):
            return Kind.OURS
        if self.tag("gametype").partition(",")[0].strip().isdigit():
            return Kind.CHESS if self.tag("gametype").startswith("0") else Kind.DRAUGHTS
        if fen := self.tag("fen"):
            return Kind.CHESS if "/" in fen else Kind.DRAUGHTS if ":" in fen else None
        first = _FIRST_MOVE.search(self.movetext, 0, _OPENING)
        return first and (Kind.CHESS if first["chess"] else Kind.DRAUGHTS)

    def tag(self, name: str) -> str:
        """Empty if it is missing, or only says that it is unknown."""
        value = self.tags.get(name, "").strip()
        return value if is_known(value) else ""


def read_sheets(data: bytes | str) -> Iterator[Sheet]:
    """Raises `FileError` if the whole file is refused, or holds no game."""
    return (found for found in scan(as_text(data)) if isinstance(found, Sheet))


def scan(text: str) -> Iterator[Sheet | int]:
    """The games, and now and then the percentage read, which is a chance to pause."""
    if _OWN_FORMAT.match(text := text.strip()):
        yield Sheet({}, text)
        return
    text = unquoted(visible(text)).strip()
    scanner, count, flaw, mentioned = Scanner(text), 0, None, None
    for draft in scanner.drafts():
        if draft is None:
            yield scanner.percent
            continue
        flaw = flaw or draft.flaw
        for sheet, sure in _sheets(draft):
            if not sure:
                mentioned = mentioned or sheet
                continue
            if (count := count + 1) > MAX_GAMES:
                raise FileError(f"it holds more than {MAX_GAMES:,} games")
            yield sheet
            if not count % _SHEETS_PER_SLICE:
                yield scanner.percent
    if count:
        return
    if not mentioned:
        raise FileError(flaw or _why_no_game(text[:_LONGEST_EXPLAINED]))
    yield mentioned


def _sheets(draft: Draft) -> Iterator[tuple[Sheet, bool]]:
    """Each with whether it is surely a game. Tags belong to the first, and a flaw to the last."""
    tags, header, caption = draft.tags, draft.header, draft.title
    for (passage, terminator), following in pairwise(chain(_games(draft), [(None, None)])):
        assert passage
        is_last = following[0] is None
        terminator = terminator or (draft.terminator if is_last else None)
        movetext, title = passage.movetext.strip(), passage.title.strip()[-_LONGEST_TITLE:]
        flaw = draft.flaw if is_last else None
        sheet = Sheet(tags, movetext, flaw, with_result(header, terminator), caption or title)
        is_one_move = bool(terminator) and not title and " " not in movetext
        yield sheet, bool(tags) or passage.sure or is_one_move
        tags, header, caption = {}, {}, ""


def _games(draft: Draft) -> Iterator[tuple[Passage, str | None]]:
    """`0-0` ends a game too, unless it is chess. Each comes with that result, if it has it."""
    tags = draft.tags
    for passage in passages(" ".join(draft.parts), tagged=bool(tags)):
        pieces = _DOUBLE_FORFEIT.split(passage.movetext, MAX_GAMES)
        if len(pieces) == 1 or Sheet(tags, pieces[0]).kind is Kind.CHESS:
            yield passage, None
        else:
            yield passage._replace(movetext=pieces[0]), "0-0"
            for index, piece in enumerate(pieces[1:], 2):
                for later in passages(piece, tagged=False):
                    yield later, "0-0" if index < len(pieces) else None
        tags = {}


def _why_no_game(text: str) -> str:
    if re.search(LINK, text, re.VERBOSE | re.IGNORECASE):
        return (
            "it is a link, and links aren't followed. Open it, download or copy the game's PGN or "
            "PDN from the page's Share or Export menu, and open that"
        )
    if re.search(rf"(?<!\w){ANY_MOVE}", text, re.VERBOSE):
        return "it holds no game or position, only text that mentions a move"
    return "it holds no game or position" if text else "it is empty"
