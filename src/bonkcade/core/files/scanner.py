"""Gathers a text's tokens into drafts: what lies between one game's tags and its result."""

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field

from bonkcade.core.files.asides import Asides, Piece
from bonkcade.core.files.positions import bare_positions, with_turn
from bonkcade.core.files.semicolons import SIGHT, Semicolon, judge
from bonkcade.core.files.shapes import ANY_MOVE, BRACES, RESULT
from bonkcade.core.files.spelling import plain, unmarked
from bonkcade.core.files.tags import STANDARD_NAMES
from bonkcade.core.files.tokens import MAX_NESTING, NEXT_GAME, TOKEN, nested_comment_end
from bonkcade.core.text import Text, _

_TOKENS_PER_SLICE = 1000
_MOST_TOKENS = 250_000  # In one draft.

_TERMINATOR = re.compile(
    rf"""
    (?<![\w/-]) (?<!\d:)
    (?: {RESULT} | \* (?![ ]*+(?:[2-9]|\d\d++)\.) )  # Before a later move, a star is a mark.
    """,
    re.VERBOSE,
)
# A pattern that starts with a set of characters is sought several times as fast.
_MAYBE_TERMINATOR = re.compile(r"[012½*](?<![\w/-].)(?!\d|\.[^5])")
_BRACKETED_RESULT = re.compile(
    rf"""
    [(\[] [ ]? (?P<result>{RESULT}) [^()\[\]\d\n]{{0,40}}+ [)\]]
    (?! [ ]*+{ANY_MOVE} | \s*+ (?: [{{($;] | (?:[2-9]|\d\d++)[ .)] | 1\.\. ) )  # The game goes on.
    """,
    re.VERBOSE,
)
_MOVE = re.compile(rf"(?<![^\W\d]){ANY_MOVE}", re.VERBOSE)
_CONTENT = re.compile(r"\w")
_ESCAPE = re.compile(r'\\(["\\])')
_LINE_BREAK = re.compile(r" ?\n\s*+")


@dataclass(slots=True)
class Draft:
    """It may hold several games with no tags, or only prose."""

    asides: Asides
    tags: dict[str, str] = field(default_factory=dict)  # Names are in lower case.
    header: dict[str, str] = field(default_factory=dict)  # Names are as they were spelled.
    parts: list[str] = field(default_factory=list)
    length: int = 0  # Of the parts, with a space after each.
    tokens: int = 0  # To the nearest slice.
    title: str = ""  # The line above a position that has no tag.
    terminator: str | None = None
    flaw: Text | None = None
    depth: int = 0  # Of variations.
    gap: bool = False  # A blank line or a comment has come since the first tag.
    separating: bool = False  # A semicolon has stood between two moves.

    def add_tag(self, name: str, value: str) -> None:
        """The first of two with the same name counts."""
        key = sys.intern(name.lower())
        if key not in self.tags:
            self.tags[key] = self.header[sys.intern(name)] = value

    def set_position(self, fen: str) -> None:
        self.tags.pop("fen", None)
        self.header = {name: value for name, value in self.header.items() if name.lower() != "fen"}
        self.add_tag("FEN", fen)

    def add_part(self, text: str) -> None:
        self.parts.append(text)
        self.length += len(text) + 1

    def add_aside(self, piece: Piece, start: int, end: int) -> None:
        if not self.flaw:
            self.asides.add(piece, max(self.length - 1, 0), start, end)

    def take_title(self, above: str) -> None:
        """All that has come so far only led up to a position."""
        self.title, self.parts, self.length = "" if _MOVE.search(above) else above, [], 0
        self.asides.clear()

    def recent_text(self) -> str:
        return "".join(part[-SIGHT:] for part in self.parts[-8:])[-SIGHT:]


class Scanner:
    def __init__(self, text: str) -> None:
        self._original = text  # Tags keep their own dashes and spaces.
        self._text = plain(text)
        self._at = 0
        self._unbalanced_until = 0  # Braces before here are known not to nest.
        self._captioned_until = 0  # Words before here are about an earlier position.
        self._draft = Draft(Asides(text))
        self._last: Draft | None = None  # It is held back, as a comment may follow its result.
        self._just_ended = False  # No blank line has come since that.

    @property
    def percent(self) -> int:
        return 100 * self._at // len(self._text)

    def drafts(self) -> Iterator[Draft | None]:
        """None is a chance to pause."""
        while self._at < len(self._text):
            for _token in range(_TOKENS_PER_SLICE):
                if not (token := TOKEN.match(self._text, self._at)):
                    break
                self._at = token.end()
                yield from self._take(token)
            self._draft.tokens += _TOKENS_PER_SLICE
            if self._draft.tokens > _MOST_TOKENS:
                yield from self._give_up(_("it is too long for one game"))
            yield None
        yield from self._finish()
        if self._last:
            yield self._last

    def _take(self, token: re.Match[str]) -> Iterator[Draft]:
        draft = self._draft
        match token.lastgroup:
            case "tag":
                value = self._as_written(token, "unescaped" if token["value"] is None else "value")
                yield from self._take_tag(token["name"], value)
                self._draft.gap |= token["space"].count("\n") > 1
            case "loose_tag" if self._is_tag(token["loose_name"]):
                value = self._as_written(token, "loose_value").rstrip(" '“”»\u2019")
                yield from self._take_tag(token["loose_name"], value)
            case "comment":
                yield from self._take_comment(token)
            case "semicolon":
                self._take_semicolon()
            case "open" | "bracketed" if result := self._bracketed_result(token.start()):
                draft.terminator, self._at = result["result"], result.end()
                yield from self._finish()
            case "remark":
                self._keep_comment(token.start() + 1, token.end())
            case "open":
                draft.add_aside(Piece.OPEN, *token.span())
                yield from self._open_variation()
            case "close" if draft.depth:
                draft.add_aside(Piece.CLOSE, *token.span())
                draft.depth -= 1
            case "loose_tag" | "bracketed" if draft.parts and " " in token[0]:
                self._keep_comment(*token.span())
            case _ if draft.depth:
                draft.add_aside(Piece.TEXT, *token.span())
            case "setup":
                yield from self._take_setup(token["quoted"] or token["bare"] or "")
            case "loose_tag" | "bracketed" if not draft.parts and re.match(r"\[1 ?\.", token[0]):
                yield from self._take_moves(token[0])
            case "text" | "close":
                yield from self._take_text(*token.span())

    def _as_written(self, token: re.Match[str], group: str) -> str:
        value = self._original[token.start(group) : token.end(group)]
        value = _LINE_BREAK.sub(" ", value) if "\n" in value else value
        return _ESCAPE.sub(r"\1", value) if "\\" in value else value

    def _bracketed_result(self, at: int) -> re.Match[str] | None:
        """Such as `(1-0)`, after a game's last move."""
        draft, found = self._draft, _BRACKETED_RESULT.match(self._text, at)
        if not found or draft.depth or not _MOVE.search(draft.recent_text()):
            return None
        below = self._text[found.end() : found.end() + SIGHT].lstrip()
        return None if draft.tags and _MOVE.match(below) else found

    def _is_tag(self, name: str) -> bool:
        """Without its straight quotes, a tag looks like any remark in square brackets."""
        draft = self._draft
        if name.lower() in STANDARD_NAMES:
            return not draft.parts or name.lower() not in ("white", "black") or self._begins_tags()
        return not draft.parts and (bool(draft.tags) or self._begins_tags())

    def _begins_tags(self) -> bool:
        return bool(re.match(r"\s*\n\[[A-Z]|\s*\n1\.", self._text[self._at : self._at + 20]))

    def _take_tag(self, name: str, value: str) -> Iterator[Draft]:
        draft = self._draft
        if draft.parts or draft.depth or (draft.gap and name.lower() in draft.tags):
            yield from self._finish()
        self._draft.add_tag(name, value)

    def _take_comment(self, token: re.Match[str]) -> Iterator[Draft]:
        self._draft.gap = bool(self._draft.tags)
        if token[0][-1] != "}":
            yield from self._finish(_("a comment is never closed"))
            return
        if token[0].count("{") > 1 and token.start() >= self._unbalanced_until:
            end, balanced = nested_comment_end(self._text, token.start())
            if balanced:
                self._at = end
            else:
                self._unbalanced_until = end
                # Typed text is likelier to have lost a `}` than to hold a lone `{` after a move.
                if not self._draft.tags and _MOVE.search(token[0]) and self._draft.parts:
                    self._draft.flaw = self._draft.flaw or _("a comment is never closed")
        self._keep_comment(token.start() + 1, self._at - 1)

    def _keep_comment(self, start: int, end: int) -> None:
        draft, trails = self._draft, self._just_ended or self._at == len(self._text)
        if self._last and trails and not (draft.tags or draft.parts or draft.depth):
            draft = self._last
        draft.add_aside(Piece.COMMENT, start, end)

    def _open_variation(self) -> Iterator[Draft]:
        self._draft.depth += 1
        if self._draft.depth > MAX_NESTING:
            yield from self._give_up(_("its variations nest more than {n} deep", n=MAX_NESTING))

    def _give_up(self, flaw: Text) -> Iterator[Draft]:
        self._at = next(NEXT_GAME.finditer(self._text, self._at)).start()
        yield from self._finish(flaw)

    def _take_semicolon(self) -> None:
        draft, at = self._draft, self._at
        aside, _newline, after = self._text[at : at + 2 * SIGHT].partition("\n")
        if draft.depth:  # Only its closing bracket matters, which a comment would hide.
            is_comment = not _MOVE.search(aside[:12]) or ")" not in aside
        else:
            before = draft.recent_text()
            use = judge(before, aside, after, bool(draft.tags), draft.separating)
            is_comment = use is not Semicolon.SEPARATOR
            if use is Semicolon.UNCLEAR and not draft.flaw:
                draft.flaw = _(
                    'it isn\'t clear whether the semicolon before "{text}" starts a comment. '
                    "Take it out, or put the comment in {open}braces{close}",
                    text=aside.strip()[:20],
                    **BRACES,
                )
            elif use is Semicolon.SEPARATOR and not draft.flaw:
                draft.separating = True
                draft.add_part(";")
        if is_comment:
            end = self._text.find("\n", at)
            self._at = end if end >= 0 else len(self._text)
            self._keep_comment(at, self._at)

    def _take_setup(self, fen: str) -> Iterator[Draft]:
        """A game has one start, so the play after a later setup is a game of its own."""
        draft = self._draft
        if _MOVE.search(draft.recent_text()):
            flaw = _("a /FEN/ setup changes the position, and begins the next game")
            yield from self._finish(flaw)
            self._draft.tags, self._draft.header = dict(draft.tags), dict(draft.header)
        self._draft.set_position(fen)

    def _take_text(self, start: int, end: int) -> Iterator[Draft]:
        for position in bare_positions(self._text, start, end):
            yield from self._take_moves(self._text[start : position.start])
            above = self._draft.recent_text().strip().rpartition("\n")[2]
            if "fen" in self._draft.tags or _MOVE.search(self._draft.recent_text()):
                yield from self._finish()
            self._draft.take_title(above)
            fen, self._captioned_until = with_turn(self._text, position, self._captioned_until)
            self._draft.set_position(fen)
            if position.name:
                self._draft.add_tag("Event", position.name)
            start, self._at = position.end, max(self._at, position.end)
        yield from self._take_moves(self._text[start:end])

    def _take_moves(self, text: str) -> Iterator[Draft]:
        text, start = text if text.isspace() else unmarked(text), 0
        for found in _MAYBE_TERMINATOR.finditer(text):
            if found.start() < start or not (terminator := _TERMINATOR.match(text, found.start())):
                continue
            self._add(text[start : terminator.start()])
            self._draft.terminator, start = terminator[0], terminator.end()
            yield from self._finish()
        self._add(text[start:])

    def _add(self, text: str) -> None:
        draft = self._draft
        draft.gap |= bool(draft.tags) and text.count("\n") > 1
        self._just_ended &= text.count("\n") < 2
        if not draft.flaw and (draft.parts or _CONTENT.search(text)):
            draft.add_part(text)

    def _finish(self, flaw: Text | None = None) -> Iterator[Draft]:
        draft, self._draft = self._draft, Draft(Asides(self._original))
        draft.flaw = (
            draft.flaw or flaw or (_("a variation is never closed") if draft.depth else None)
        )
        if draft.tags or draft.parts or draft.flaw:
            if self._last:
                yield self._last
            self._last, self._just_ended = draft, True
