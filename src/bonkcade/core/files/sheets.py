"""Splits text into games, each with its tags and its main line. It knows no game's moves."""

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum

from bonkcade.core.files.text import FileError, as_text

MAX_GAMES = 100_000
MAX_NESTING = 100

_TOKENS_PER_SLICE = 1000
# Every branch consumes all that it looks at, which keeps reading linear.
_TOKEN = re.compile(
    r"""
      \[\s*+(?P<name>[\w-]++)\s*+"(?P<value>(?:[^"\\\n]++|\\.?|"(?![ \t]*+\]))*+)(?:"[ \t]*+\])?
    | \[(?P<loose_name>[A-Z]\w++)\ ++['“”„]?+(?P<loose_value>[^\]\[\n]{0,200}+)\]
    | (?P<comment>\{(?:[^}\n]++|\n(?!\[Event\s|\n\[\w+\s"))*+\}?)
    | (?P<aside>;[^\n]*+|^%[^\n]*+)
    | (?P<bracket>[()])
    | (?P<plain>(?:[^\[{;()%]++|(?<=[18])\([QRBN]\))++|.)
    """,
    re.VERBOSE | re.MULTILINE | re.DOTALL,
)
_RESULT = r"(?<![\w/–-])(?:1 ?[-–] ?0|0 ?[-–] ?1|1/2(?:[-–]1/2)?|½[-–]½|2-0|0-2|1-1|\*)(?![\w/–-])"
_AFRESH = r"\n[ \t]*+\n(?=1 ?\.(?!\.))"  # A blank line, and move 1 again.
_BREAK = re.compile(f"({_RESULT}|{_AFRESH})")
_NEXT_GAME = re.compile(rf'^\[\w++\s*+"|{_AFRESH}|\Z', re.MULTILINE)
_ANY_TAG = re.compile(r'"\]|\[FEN ')
_FIRST_MOVE = re.compile(r"(?<!\S)1 ?\.")
_BARE_FEN = re.compile(
    r"""^(?:FEN:? *+)?["']?((?:[\w~]{1,16}/){2}[\w~]{0,16}/|[BW] ?: ?[BW])([^\n"']*+)["']?$""",
    re.MULTILINE | re.IGNORECASE,
)
_OWN_FORMAT = re.compile(r'\{\s*"(?:format|version|data)"\s*:')
_CHESS_MOVE = re.compile(r"(?<![a-z])[a-h]?x?[a-h][1-8]|O-O")
_DRAUGHTS_MOVE = re.compile(r"(?<!\w)[1-9]\d? ?[-–x×:] ?[1-9]\d?(?![\d/-])")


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

    @property
    def kind(self) -> Kind | None:
        if _OWN_FORMAT.match(self.movetext):
            return Kind.OURS
        if self.tags.get("gametype", "0") != "0":
            return Kind.DRAUGHTS
        if fen := self.tags.get("fen"):
            return Kind.CHESS if "/" in fen else Kind.DRAUGHTS if ":" in fen else None
        if _CHESS_MOVE.search(self.movetext, 0, 20):
            return Kind.CHESS
        return Kind.DRAUGHTS if _DRAUGHTS_MOVE.search(self.movetext, 0, 20) else None

    def tag(self, name: str) -> str:
        """Empty if it is missing, or only says that it is unknown."""
        value = self.tags.get(name, "").strip()
        return value if value.strip("?.*-") else ""


def read_sheets(data: bytes | str) -> Iterator[Sheet]:
    """Raises `FileError` if the whole file is refused, or holds no game."""
    return (found for found in scan(as_text(data)) if isinstance(found, Sheet))


def scan(text: str) -> Iterator[Sheet | int]:
    """The games, and now and then the percentage read, which is a chance to pause."""
    text, count = text.strip(), 0
    if _OWN_FORMAT.match(text):
        yield Sheet({}, text)
        return
    if not _ANY_TAG.search(text):  # With no tags, a FEN stands alone on its line.
        text = _BARE_FEN.sub(r'[FEN "\1\2"]\n\n', text)
    for found in _Scanner(text).games():
        count += isinstance(found, Sheet)
        if count > MAX_GAMES:
            raise FileError(f"it holds more than {MAX_GAMES:,} games")
        yield found
    if not count:
        raise FileError("it holds no game or position" if text else "it is empty")


@dataclass
class _Draft:
    tags: dict[str, str] = field(default_factory=dict)
    parts: list[str] = field(default_factory=list)
    depth: int = 0
    gap: bool = False  # A blank line or a comment has come since the first tag.


class _Scanner:
    def __init__(self, text: str) -> None:
        self._text, self._at, self._draft = text, 0, _Draft()

    def games(self) -> Iterator[Sheet | int]:
        while self._at < len(self._text):
            for _ in range(_TOKENS_PER_SLICE):
                if token := _TOKEN.match(self._text, self._at):
                    self._at = token.end()
                    yield from self._take(token)
            yield 100 * self._at // len(self._text)
        yield from self._finish()

    def _take(self, token: re.Match[str]) -> Iterator[Sheet]:
        draft, text = self._draft, token[0]
        if name := token["name"] or token["loose_name"]:
            name = sys.intern(name.lower())
            value = token["value"] or (token["loose_value"] or "").rstrip(" '“”")
            if draft.parts or draft.depth or (draft.gap and name in draft.tags):
                yield from self._finish()
            self._draft.tags.setdefault(name, re.sub(r'\\(["\\])', r"\1", value))
        elif token["comment"]:
            draft.gap = bool(draft.tags)
            if text[-1] != "}":
                yield from self._finish("a comment is never closed")
        elif token["bracket"]:
            draft.depth = draft.depth + 1 if text == "(" else max(draft.depth - 1, 0)
            if draft.depth > MAX_NESTING:
                self._at = next(_NEXT_GAME.finditer(self._text, self._at)).start()
                yield from self._finish(f"its variations nest more than {MAX_NESTING} deep")
        elif token["plain"] and not draft.depth:
            yield from self._take_moves(token)

    def _take_moves(self, token: re.Match[str]) -> Iterator[Sheet]:
        self._draft.gap |= bool(self._draft.tags) and token[0].count("\n") > 1
        for index, piece in enumerate(_BREAK.split(token[0])):
            if index % 2 and (piece.strip() or self._draft.parts):
                yield from self._finish()
            elif piece.strip():
                self._draft.parts.append(piece)

    def _finish(self, flaw: str | None = None) -> Iterator[Sheet]:
        """Prose between games has no tags and no moves, and is passed over."""
        draft, self._draft = self._draft, _Draft()
        flaw = flaw or ("a variation is never closed" if draft.depth else None)
        if draft.tags or draft.parts:
            text = " ".join(draft.parts).strip()
            first = None if draft.tags else _FIRST_MOVE.search(text)  # After any title.
            sheet = Sheet(draft.tags, text[first.start() :] if first else text, flaw)
            if draft.tags or sheet.kind:
                yield sheet
