"""Picks out the moves that were played from the numbers and prose around them.

Move numbers are the check on this: text is passed over only if the next number shows that no move
was lost with it.
"""

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from bonkcade.core.files.shapes import BRACES, DESCRIPTIVE, ENDING, NEAR_MOVE, RESIGNATION
from bonkcade.core.files.words import Form, Word, words
from bonkcade.core.text import Text, _, phrase

MAX_WORD = 100
MAX_MOVETEXT = 200_000  # Far more than the longest game allowed, with a clock on every move.

_LONGEST_REMARK = 100  # Words.
_VERBS = {"is", "was", "would", "could", "should", "might", "seems", "looks", "instead"}
_NUMERALS = (Form.NUMBER, Form.DIGITS)
NOT_A_MOVE = _("move {move} is not a move")
_A_NUMBER = _("move {move} is a number, not a move")
_RUN_TOGETHER = _("move {move} is several moves run together, with no spaces")
# Words that must have been meant as moves, and what is wrong with each.
_MISWRITTEN_CHESS = {
    DESCRIPTIVE: _("move {move} is in descriptive notation, and only algebraic is read"),
    r"\d* (?:[KQRBN]?[a-h]?x?[a-h][1-8]\d*){2}": _RUN_TOGETHER,
    r"[KQRBND]$": _("move {move} is a piece's letter on its own"),
    r"[KQRBNa-h]x[a-h]?$ | [KQRBN][a-h]$ | [oO0]-[oO0] | [Cc]astles?$": NOT_A_MOVE,
}
_MISWRITTEN_DRAUGHTS = {
    r"[a-h]{2}[1-8]$": _(
        "move {move} is in the short notation of Russian draughts, not American checkers"
    ),
    r"\d\d?[-x]\d{3,4}[-x]\d": _RUN_TOGETHER,
}
_MISWRITTEN = {r"\d+$": _A_NUMBER, NEAR_MOVE: NOT_A_MOVE}
_PROSE = _("move {move} is not a move, and text between moves belongs in {open}braces{close}")
_MAYBE_PROSE = _(
    "move {move} is followed by {following}, so it may be only a remark. "
    "Any text between moves belongs in {open}braces{close}"
)
_NOT_ITS_NUMBER = _("move {move} is not the move's number. Take out any times or evaluations")
_STARTS_LATE = _("move {move} is due, but {found} comes first, and no FEN gives the position there")
_OUT_OF_ORDER = _(
    "move {move} is due, but {found} comes next, so a move is missing, repeated or out of order"
)
_SIGNS = re.compile(r"(?:\$\d++|\W)*+")


class MoveError(ValueError):
    """Why a game can't be followed past a move. `at` fills the message in, with its number."""

    def __init__(self, message: Text, word: str = "", **values: str | int) -> None:
        self._message, self._word, self._values = message.message, word, values

    def at(self, number: str, word: str = "") -> Text:
        move = " ".join(filter(None, (number, word or self._word)))
        return phrase(self._message, {"move": move, **BRACES, **self._values})


class Gap(NamedTuple):
    """What lies between two moves."""

    signs: str  # Straight after the first, such as `!?`.
    prose: str
    prose_at: int
    end: int


@dataclass
class MainLine:
    text: str
    words: list[Word]
    moves: list[str] = field(default_factory=list)
    played: list[int] = field(default_factory=list)  # Each move's place among the words.
    stop: MoveError | None = None  # Why the moves can't be followed any further.
    # Moves in the closing words, each with the stop that it causes if it could be played next.
    mentions: dict[str, MoveError] = field(default_factory=dict)

    def gaps(self, plies: int, cut: bool) -> Iterator[Gap]:
        """Before the first move, and after each of so many. Past a `cut`, no word is read."""
        before = [-1, *self.played[:plies]]
        rest = range(before[-1] + 1, len(self.words))
        unread = (at for at in rest if cut and self.words[at].form not in _NUMERALS)
        return map(self._gap, before, [*before[1:], next(unread, len(self.words))])

    def _gap(self, move: int, following: int) -> Gap:
        start = self.words[move].end if move >= 0 else 0
        signs, end = self.text[start : self._start_of(move + 1)], self._start_of(following)
        if not any(word.form is Form.TEXT for word in self.words[move + 1 : following]):
            return Gap(signs, "", start, end)
        is_numbered = following < len(self.words) and self.words[following - 1].form in _NUMERALS
        prose = _SIGNS.sub("", self.text[start : self._start_of(following - is_numbered)], 1)
        return Gap(signs, prose.rstrip(' \t\n,;|"'), self._start_of(move + 1), end)

    def _start_of(self, at: int) -> int:
        return (
            self.words[at].end - len(self.words[at].text) if at < len(self.words) else sys.maxsize
        )


@dataclass(frozen=True, slots=True)
class _Count:
    """The last move number, and the ply that it stood before."""

    number: int
    ply: int
    second: bool = False  # It was the second player's, as `3...` is.
    by_plies: bool = True  # So far, each ply may have had a number of its own.

    def after(self, word: Word, ply: int) -> "_Count | None":
        """None if that number isn't due at that ply."""
        new = _count_of(word, ply)
        numbers, plies = new.number - self.number, ply - self.ply
        if (numbers, plies) == (0, 0) or ((numbers, plies) == (1, 1) and self.by_plies):
            return new
        if (numbers, plies) == (0, 1) and not self.second:
            return replace(new, second=True, by_plies=False)
        in_step = 2 * numbers + new.second - self.second == plies
        if in_step or ((numbers, plies) == (1, 2) and not new.second):
            return replace(new, by_plies=False)
        return None


def _count_of(word: Word, ply: int) -> _Count:
    return _Count(int(word.text.rstrip(".):- ")), ply, second=word.text.count(".") > 1)


def main_line(movetext: str, draughts: bool, from_start: bool) -> MainLine:
    """`from_start` says that no position is given, so the first move is move 1."""
    line = _Reader(movetext[:MAX_MOVETEXT], draughts, from_start).read()
    if len(movetext) > MAX_MOVETEXT and not line.stop:
        cause = _("move {move} is past the limit of {most:,} characters a game")
        line.stop = MoveError(cause, most=MAX_MOVETEXT)
    return line


class _Reader:
    def __init__(self, text: str, draughts: bool, from_start: bool) -> None:
        self._words, self._draughts = words(text, draughts), draughts
        self._count = _Count(1, 0) if from_start else None
        self._line = MainLine(text, self._words)
        self._prose: int | None = None  # Where the text since the last move begins.
        self._resigned: int | None = None  # Where a word says so.

    def read(self) -> MainLine:
        line = self._line
        for at, word in enumerate(self._words):
            if word.form is Form.MOVE:
                line.stop = self._take_move(at)
            elif word.form is Form.TEXT or (word.form is Form.DIGITS and self._follows_due(at)):
                line.stop = self._take_text(at)
            if line.stop:
                return line
        line.stop = self._judge_ending()
        return line

    def _number_before(self, at: int) -> Word | None:
        return self._words[at - 1] if at and self._words[at - 1].form in _NUMERALS else None

    def _counted(self, number: Word, plies_ahead: int = 0) -> _Count | None:
        ply = len(self._line.moves) + plies_ahead
        return self._count.after(number, ply) if self._count else _count_of(number, ply)

    def _follows_due(self, at: int) -> bool:
        """Whether the number before this word promises the next move."""
        number = self._number_before(at)
        return bool(number and number.form is Form.NUMBER and self._counted(number))

    def _take_text(self, at: int) -> MoveError | None:
        text = self._words[at].text
        if self._resigned is None and _is(RESIGNATION, text):
            self._resigned = at
        if self._prose is not None:
            return None
        self._prose = at
        closes = self._words[at].starts_line and self._has_text_beside(at)
        if (cause := self._miswritten(text)) and (self._follows_due(at) or not closes):
            return MoveError(cause, _quoted(text))
        promised = self._follows_due(at) and not self._words[at].starts_line
        return self._blame_prose(at) if promised and not _is(ENDING, text) else None

    def _miswritten(self, text: str) -> Text | None:
        if len(text) > MAX_WORD:
            return _("move {move} is too long to be a move")
        shapes = (_MISWRITTEN_DRAUGHTS if self._draughts else _MISWRITTEN_CHESS) | _MISWRITTEN
        return next((cause for shape, cause in shapes.items() if _is(shape, text)), None)

    def _blame_prose(self, at: int) -> MoveError:
        word = self._words[at]
        if word.form is not Form.MOVE:
            return MoveError(_PROSE, _quoted(word.text))
        return MoveError(_MAYBE_PROSE, word.text, following=_quoted(self._words[at + 1].text))

    def _take_move(self, at: int) -> MoveError | None:
        word, number = self._words[at], self._number_before(at)
        count = number and self._counted(number)
        if self._prose is not None:
            resumes = number and count and number.starts_sentence and self._resigned is None
            if not resumes or self._is_subject(at):
                return None
        elif self._is_subject(at) and not (count and self._is_answered(at)):
            self._prose = at
            return None
        elif number and not count and not self._is_slip(at):
            return self._out_of_step(number, word)
        self._count, self._prose = count or self._count, None
        self._line.moves.append(word.text)
        self._line.played.append(at)
        return None

    def _has_text_beside(self, at: int) -> bool:
        following = self._words[at + 1 : at + 2]
        return any(word.form is Form.TEXT and not word.starts_line for word in following)

    def _is_subject(self, at: int) -> bool:
        """Whether a sentence begins with this move, as in `Nf6 was better`."""
        if not self._has_text_beside(at):
            return False
        word, following = self._words[at : at + 2]
        if following.text in _VERBS and not following.starts_sentence:
            return True
        return word.starts_line and self._expects_number() and not self._number_before(at)

    def _expects_number(self) -> bool:
        """Both sides have moved since the last one."""
        return self._count is not None and len(self._line.moves) - self._count.ply == 2

    def _is_answered(self, at: int) -> bool:
        """Whether the next numbered move is the reply to this one, which was therefore played."""
        for later in range(at + 1, min(at + _LONGEST_REMARK, len(self._words))):
            if self._words[later].form is Form.MOVE and (number := self._number_before(later)):
                here = _count_of(self._words[at - 1], 0)
                reply = _count_of(number, 1)
                return here.second != reply.second and reply.number == here.number + here.second
        return False

    def _is_slip(self, at: int) -> bool:
        """A wrong number is only a slip if the next one is right."""
        following = (word for word in self._words[at : at + 6] if word.form is not Form.DIGITS)
        for plies, word in enumerate(following):
            if word.form is not Form.MOVE:
                return word.form is Form.NUMBER and self._counted(word, plies) is not None
        return False

    def _out_of_step(self, number: Word, move: Word) -> MoveError:
        if number.form is Form.DIGITS:
            return MoveError(_NOT_ITS_NUMBER, _quoted(number.text))
        cause = _OUT_OF_ORDER if self._line.moves else _STARTS_LATE
        return MoveError(cause, found=_quoted(f"{number.text} {move.text}"))

    def _judge_ending(self) -> MoveError | None:
        """Words may close a game, but not if more of the game could be among them."""
        if self._prose is None:
            return self._stray_digits()
        first, rest = self._words[self._prose], range(self._prose, len(self._words))
        mentions = [at for at in rest if self._words[at].form is Form.MOVE]
        stop = self._blame_prose(self._prose)
        if self._resigned is not None:
            return stop if self._outlasts_resignation(self._resigned, mentions) else None
        if not first.starts_line and not any(_is(ENDING, self._words[at].text) for at in rest):
            could_be_a_typo = len(rest) == 1 and (first.text.islower() or len(first.text) < 4)
            return stop if mentions or (could_be_a_typo and not self._expects_number()) else None
        loose = (self._words[at].text for at in mentions if not self._citation(at))
        self._line.mentions = dict.fromkeys(loose, stop)
        return stop if any(map(self._may_be_play, mentions)) else None

    def _outlasts_resignation(self, resigned: int, mentions: list[int]) -> bool:
        """Its own sentence may give the moves that would have come: `in view of Ba4 b5`."""
        explained = False
        for at, word in enumerate(self._words[resigned + 1 :], resigned + 1):
            if word.starts_line or (word.starts_sentence and self._words[at - 1].form is Form.TEXT):
                return any(self._may_be_play(later) for later in mentions if later >= at)
            if word.form is Form.MOVE and not explained:
                return True
            explained |= word.form is Form.TEXT
        return False

    def _citation(self, at: int) -> Word | None:
        """The number that a remark gives this move, as in `I regret 2. Nf3 Nc6`."""
        at -= self._words[at - 1].form is Form.MOVE
        number = self._number_before(at)
        on_its_line = number and not self._words[at].starts_line
        return number if number and on_its_line and "." in number.text else None

    def _may_be_play(self, at: int) -> bool:
        """Of a move in the closing words: whether it is set down as a game's moves are."""
        if not (number := self._citation(at)):
            return at > (self._prose or 0) and self._words[at - 1].form is Form.MOVE
        if number.starts_line and self._number_before(at) and not self._has_text_beside(at):
            return True
        return self._is_ahead(number) and (self._resigned is None or number.starts_line)

    def _is_ahead(self, number: Word) -> bool:
        if not self._count or self._counted(number):
            return True
        return _count_of(number, 0).number > self._count.number

    def _stray_digits(self) -> MoveError | None:
        """In draughts, they may be a last move that lacks its dash."""
        for word in reversed(self._words):
            if word.form is Form.MOVE:
                break
            if self._draughts and word.form is Form.DIGITS and not word.starts_line:
                return MoveError(_A_NUMBER, _quoted(word.text))
        return None


def _quoted(text: str) -> str:
    return f'"{text[:20]}{"…" * (len(text) > 20)}"'


def _is(shape: str, text: str) -> bool:
    return re.match(shape, text, re.VERBOSE) is not None
