"""Splits text into games, each with its tags and its main line. It knows no game's rules."""

import re
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from functools import partial
from itertools import chain, islice, pairwise

from bonkcade.core.files.addresses import games_in_links
from bonkcade.core.files.asides import Comment, Variation
from bonkcade.core.files.scanner import Draft, Scanner
from bonkcade.core.files.shapes import ANY_MOVE, DESCRIPTIVE, FILE
from bonkcade.core.files.spelling import LINK, unquoted, visible
from bonkcade.core.files.starts import Passage, passages
from bonkcade.core.files.tags import is_known, with_result
from bonkcade.core.files.text import FileError, as_text
from bonkcade.core.text import Text, _

MAX_GAMES = 100_000

_SHEETS_PER_SLICE = 200
_OPENING = 60  # Characters of movetext that tell which game it is.
_LONGEST_TITLE = 200
_LONGEST_EXPLAINED = 5000  # Characters that are searched for why a text holds no game.
_LONGEST_LINKED = 100_000  # And for links that hold one.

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
    flaw: Text | None = None  # What cut the movetext short.
    # The tags under their names as spelled. The movetext's result fills in for a missing one.
    header: dict[str, str] = field(default_factory=dict)
    title: str = ""  # The text just above the moves.
    asides: Callable[[], list[Comment | Variation]] = field(default=list, compare=False)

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
    """Raises `FileError` if the whole file is refused, and does so before it gives any game."""
    return _all_or_none(as_text(data))


def _all_or_none(text: str) -> Iterator[Sheet]:
    yield from [found for found in scan(text) if isinstance(found, Sheet)]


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
                raise FileError(_("it holds more than {most:,} games", most=MAX_GAMES))
            yield sheet
            if not count % _SHEETS_PER_SLICE:
                yield scanner.percent
    if count:
        return
    if not (last_resort := _linked(text[:_LONGEST_LINKED]) or ([mentioned] if mentioned else [])):
        raise FileError(flaw or _why_no_game(text[:_LONGEST_EXPLAINED]))
    yield from last_resort


def _linked(text: str) -> list[Sheet]:
    drafts = (draft for game in games_in_links(text) for draft in Scanner(game).drafts() if draft)
    return [sheet for draft in drafts for sheet, _sure in _sheets(draft)]


def _sheets(draft: Draft) -> Iterator[tuple[Sheet, bool]]:
    """Each with whether it is surely a game. Tags belong to the first, and a flaw to the last."""
    tags, header, caption, begins = draft.tags, draft.header, draft.title, 0
    for (passage, terminator), (following, _ending) in pairwise(
        chain(_games(draft), [(None, None)])
    ):
        assert passage
        terminator = terminator or (None if following else draft.terminator)
        movetext, title = passage.movetext.strip(), passage.title.strip()[-_LONGEST_TITLE:]
        flaw = None if following else draft.flaw
        origin = passage.start + len(passage.movetext) - len(passage.movetext.lstrip())
        ends = passage.start + len(passage.movetext) + 1 if following else sys.maxsize
        asides = partial(draft.asides.between, begins, ends, origin) if draft.asides else list
        header = with_result(header, terminator)
        sheet = Sheet(tags, movetext, flaw, header, caption or title, asides)
        is_one_move = bool(terminator) and not title and " " not in movetext
        yield sheet, bool(tags) or passage.sure or is_one_move
        tags, header, caption, begins = {}, {}, "", ends


def _games(draft: Draft) -> Iterator[tuple[Passage, str | None]]:
    """`0-0` ends a game too, unless it is chess. Each comes with that result, if it has it."""
    tags = draft.tags
    for passage in passages(" ".join(draft.parts), tagged=bool(tags)):
        text = passage.movetext
        forfeits = list(islice(_DOUBLE_FORFEIT.finditer(text), MAX_GAMES))
        if not forfeits or Sheet(tags, text[: forfeits[0].start()]).kind is Kind.CHESS:
            yield passage, None
        else:
            yield passage._replace(movetext=text[: forfeits[0].start()]), "0-0"
            for last, ending in zip(forfeits, [*forfeits[1:], None], strict=True):
                for later in passages(text[last.end() : ending and ending.start()], tagged=False):
                    start = passage.start + last.end() + later.start
                    yield later._replace(start=start), "0-0" if ending else None
        tags = {}


def _why_no_game(text: str) -> Text:
    if re.search(LINK, text, re.VERBOSE | re.IGNORECASE):
        return _(
            "it is a link, and links aren't followed. Open it, download or copy the game's PGN or "
            "PDN from the page's Share or Export menu, and open that"
        )
    if re.search(rf"(?<!\w){ANY_MOVE}", text, re.VERBOSE):
        return _("it holds no game or position, only text that mentions a move")
    return _("it holds no game or position") if text else _("it is empty")
