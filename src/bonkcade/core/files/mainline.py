"""Picks out the moves that were played from the numbers and prose around them.

Move numbers are the check on this: text is passed over only if the next number shows that no move
was lost with it.
"""

import re
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import NamedTuple

from bonkcade.core.files.shapes import DESCRIPTIVE, ENDING, NEAR_MOVE, RESIGNATION
from bonkcade.core.files.words import Role, Word, words

MAX_WORD = 100
MAX_MOVETEXT = 200_000  # Far more than the longest game allowed, with a clock on every move.

PROSE = "is not a move, and text between moves belongs in {braces}"

_LONGEST_REMARK = 100  # Words.
_VERBS = {"is", "was", "would", "could", "should", "might", "seems", "looks", "instead"}
_NUMERALS = (Role.NUMBER, Role.DIGITS)
# Words that must have been meant as moves, and what is wrong with each.
_MISWRITTEN = {
    rf"\S{{{MAX_WORD + 1}}}": "is too long to be a move",
    DESCRIPTIVE: "is in descriptive notation, and only algebraic is read",
    r"\d* (?:[KQRBN]?[a-h]?x?[a-h][1-8]\d*){2}": "is several moves run together, with no spaces",
    r"[KQRBND]$": "is a piece's letter on its own",
    r"\d+$": "is a number, not a move",
    NEAR_MOVE: "is not a move",
    r"[KQRBNa-h]x[a-h]?$ | [KQRBN][a-h]$ | [oO0]-[oO0] | [Cc]astles?$": "is not a move",
}


class Stop(NamedTuple):
    """The word at which the moves can't be followed any further."""

    word: str
    cause: str


@dataclass
class MainLine:
    moves: list[str] = field(default_factory=list)
    stop: Stop | None = None
    # Closing words, and a move in them. If that move can be played, the game may have gone on.
    closing: tuple[str, str] | None = None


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
    line = _Reader(list(words(movetext[:MAX_MOVETEXT], draughts)), draughts, from_start).read()
    if len(movetext) > MAX_MOVETEXT and not line.stop:
        line.stop = Stop("…", f"is past the limit of {MAX_MOVETEXT:,} characters a game")
    return line


class _Reader:
    def __init__(self, found: list[Word], draughts: bool, from_start: bool) -> None:
        self._words, self._draughts = found, draughts
        self._count = _Count(1, 0) if from_start else None
        self._line = MainLine()
        self._prose: int | None = None  # Where the text since the last move begins.
        self._resigned = False

    def read(self) -> MainLine:
        line = self._line
        for at, word in enumerate(self._words):
            if word.role is Role.MOVE:
                line.stop = self._take_move(at)
            elif word.role is Role.TEXT or (word.role is Role.DIGITS and self._follows_due(at)):
                line.stop = self._take_text(at)
            if line.stop:
                return line
        line.stop = self._judge_ending()
        return line

    def _number_before(self, at: int) -> Word | None:
        return self._words[at - 1] if at and self._words[at - 1].role in _NUMERALS else None

    def _counted(self, number: Word, plies_ahead: int = 0) -> _Count | None:
        ply = len(self._line.moves) + plies_ahead
        return self._count.after(number, ply) if self._count else _count_of(number, ply)

    def _follows_due(self, at: int) -> bool:
        """Whether the number before this word promises the next move."""
        number = self._number_before(at)
        return bool(number and number.role is Role.NUMBER and self._counted(number))

    def _take_text(self, at: int) -> Stop | None:
        text = self._words[at].text
        self._resigned |= _is(RESIGNATION, text)
        if self._prose is not None:
            return None
        self._prose = at
        closes = self._words[at].starts_line and self._has_text_beside(at)
        if (cause := self._miswritten(text)) and (self._follows_due(at) or not closes):
            return Stop(text, cause)
        promised = self._follows_due(at) and not self._words[at].starts_line
        return Stop(text, PROSE) if promised and not _is(ENDING, text) else None

    def _miswritten(self, text: str) -> str | None:
        if self._draughts and re.fullmatch("[a-h]{2}[1-8]", text):
            return "is in the short notation of Russian draughts, not American checkers"
        return next((cause for shape, cause in _MISWRITTEN.items() if _is(shape, text)), None)

    def _take_move(self, at: int) -> Stop | None:
        word, number = self._words[at], self._number_before(at)
        count = number and self._counted(number)
        if self._prose is not None:
            resumes = number and count and number.starts_sentence and not self._resigned
            if not resumes or self._is_subject(at):
                return None
        elif self._is_subject(at) and not (count and self._is_answered(at)):
            self._prose = at
            return None
        elif number and not count and not self._is_slip(at):
            return self._out_of_step(number, word)
        self._count, self._prose = count or self._count, None
        self._line.moves.append(word.text)
        return None

    def _has_text_beside(self, at: int) -> bool:
        following = self._words[at + 1 : at + 2]
        return any(word.role is Role.TEXT and not word.starts_line for word in following)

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
            if self._words[later].role is Role.MOVE and (number := self._number_before(later)):
                here = _count_of(self._words[at - 1], 0)
                reply = _count_of(number, 1)
                return here.second != reply.second and reply.number == here.number + here.second
        return False

    def _is_slip(self, at: int) -> bool:
        """A wrong number is only a slip if the next one is right."""
        for plies, word in enumerate(self._words[at : at + 3]):
            if word.role is not Role.MOVE:
                return word.role is Role.NUMBER and self._counted(word, plies) is not None
        return False

    def _out_of_step(self, number: Word, move: Word) -> Stop:
        if number.role is Role.DIGITS:
            return Stop(number.text, "is not the move's number. Take out any times or evaluations")
        if not self._line.moves:
            return Stop(move.text, f"is numbered {number.text} but no FEN gives the position there")
        return Stop(move.text, f"is numbered {number.text} so a move is missing or repeated")

    def _judge_ending(self) -> Stop | None:
        """Words may close a game, but not if more of the game could be among them."""
        if self._prose is None:
            return self._stray_digits()
        first, rest = self._words[self._prose], range(self._prose, len(self._words))
        mentions = [at for at in rest if self._words[at].role is Role.MOVE]
        numbers = [number for at in mentions if (number := self._number_before(at))]
        if self._resigned:
            goes_on = any(number.starts_line for number in numbers)
        elif not first.starts_line and not any(_is(ENDING, self._words[at].text) for at in rest):
            could_be_a_typo = len(rest) == 1 and (first.text.islower() or len(first.text) < 4)
            goes_on = bool(mentions) or (could_be_a_typo and not self._expects_number())
        elif numbers:
            goes_on = any(map(self._is_ahead, numbers))
        else:
            goes_on = any(other - one == 1 for one, other in pairwise(mentions))
        if mentions and not self._resigned and not self._number_before(mentions[0]):
            self._line.closing = first.text, self._words[mentions[0]].text
        return Stop(first.text, PROSE) if goes_on else None

    def _is_ahead(self, number: Word) -> bool:
        if not self._count or self._counted(number):
            return True
        return number.role is Role.NUMBER and _count_of(number, 0).number > self._count.number

    def _stray_digits(self) -> Stop | None:
        """In draughts, they may be a last move that lacks its dash."""
        for word in reversed(self._words):
            if word.role is Role.MOVE:
                break
            if self._draughts and word.role is Role.DIGITS and not word.starts_line:
                return Stop(word.text, "is a number, not a move")
        return None


def _is(shape: str, text: str) -> bool:
    return re.match(shape, text, re.VERBOSE) is not None
