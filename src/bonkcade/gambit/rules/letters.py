"""Piece letters in other languages and in either case, and what a written move then says."""

# ruff: noqa: RUF001 - Russian notation mixes in Cyrillic letters that look like Latin ones.

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bonkcade.core.files.mainline import NOT_A_MOVE, MoveError
from bonkcade.core.text import _


def _alphabet(letters: str) -> dict[str, str]:
    """From the letters for a king, queen, rook, bishop and knight, to the English ones."""
    figurines = zip("♔♕♖♗♘♙♚♛♜♝♞♟", "KQRBNP" * 2, strict=True)
    return dict(zip(letters, "KQRBN", strict=True)) | dict(figurines)


ENGLISH = _("English")
_ALPHABETS: dict[str, dict[str, str]] = {
    ENGLISH: _alphabet("KQRBN") | {"P": "P"},
    _("German"): _alphabet("KDTLS"),
    _("Dutch"): _alphabet("KDTLP"),
    _("French"): _alphabet("RDTFC"),
    _("Spanish or Italian"): _alphabet("RDTAC"),
    _("Portuguese"): _alphabet("RDTBC"),
    _("Polish"): _alphabet("KHWGS"),
    _("Czech or Slovak"): _alphabet("KDVSJ"),
    _("Hungarian"): _alphabet("KVBFH"),
    _("Russian"): _alphabet("♔ФЛСК") | {"C": "B", "K": "N"},
}
_RUSSIAN_KING = re.compile("^[KkКк][pPрР]")
_MARKED = re.compile("([ND]) ")
_LOOKALIKES = str.maketrans("асеАЕхХоО", "aceAExxoO", " ()")
_FILES = "abcdefgh"
_MOVE = re.compile(
    r"""
    (?P<initial>[^\d:x-])??
    (?P<file>[a-h])? (?P<rank>[1-8])? (?P<link>[-x:]*)
    (?P<target>[a-h][1-8])
    [=/]? (?P<promotion>\D)?
    """,
    re.VERBOSE | re.IGNORECASE,
)
_FILES_ONLY = re.compile(r"(?i)([a-h])[x:]?([a-h])=?(\D)?")
_FOREIGN = _("move {move} has the piece letter {letter}, but the game's language isn't clear")
_NO_PIECE = _("move {move} has the letter {letter}, which is no piece in a language that is read")


class Description(NamedTuple):
    """What a word says about a move. A part that it leaves out is empty."""

    piece: str  # An English letter.
    file: str
    rank: str
    target: str  # A square, or only a file.
    promotion: str


class _Parts(NamedTuple):
    first: str  # The letter that it starts with, if that isn't the target's. A piece or a file.
    file: str  # A second letter before the target.
    rank: str
    captures: bool
    target: str
    promotion: str

    @property
    def fits_a_file(self) -> bool:
        """Whether the first letter could be where the move starts, and not a piece."""
        if self.file or not self.first or self.first.lower() not in _FILES:
            return False
        return bool(self.rank) or abs(ord(self.first.lower()) - ord(self.target[0].lower())) == 1


def castling_way(word: str) -> int:
    """The files that the king crosses to the right, or 0 if the word isn't castling."""
    rings = word.translate(_LOOKALIKES).upper().replace("0", "O").replace("-", "")
    return {"OO": 2, "OOO": -2}.get(rings, 0)


def _parts(word: str) -> _Parts | None:
    found = _MOVE.fullmatch(_RUSSIAN_KING.sub("♔", word).translate(_LOOKALIKES))
    if not found:
        short = _FILES_ONLY.fullmatch(word)
        return short and _Parts(short[1], "", "", True, short[2], short[3] or "")
    initial, file, rank, link, target, promotion = found.groups("")
    first, file = (initial, file) if initial else (file, "")
    return _Parts(first, file.lower(), rank, bool(link.strip("-")), target, promotion)


@dataclass(frozen=True, slots=True)
class Lettering:
    """How one game names its pieces."""

    language: str
    small_pieces: bool  # It has moves like `nf3`, so `bxc6` may be a bishop's.
    capital_files: bool  # It has moves like `E4`, so `Bxc6` may be a pawn's.
    english_pieces: bool  # It has moves like `Nf3`, so a `D` is no queen.

    def descriptions(self, word: str) -> list[list[Description]]:
        """In groups that are equally likely, the likeliest first. Raises `MoveError`."""
        if marked := _MARKED.match(word):
            return self._after_mark(marked[1], word[2:])
        if not (parts := _parts(word)):
            raise MoveError(NOT_A_MOVE)
        first, target = parts.first, parts.target.lower()
        promotion = self._piece(parts.promotion) if parts.promotion else ""
        if not first:
            file = "" if parts.captures else target[0]
            return [[Description("P", file, parts.rank, target, promotion)]]
        as_file = Description(
            "" if parts.rank else "P", first.lower(), parts.rank, target, promotion
        )
        if len(target) == 1:
            return [[as_file]]
        repeats_target = first.lower() == target[0] and not (parts.rank or parts.captures)
        is_file = not parts.file and first.lower() in _FILES and not repeats_target
        is_piece = first.upper() in self._letters
        is_piece &= self.small_pieces or not (first.islower() and parts.rank)  # As in `b1c3`.
        if is_file and not is_piece and (parts.fits_a_file or first.islower()):
            return [[as_file]]
        piece = self._piece(first)
        file = parts.file or (target[0] if piece == "P" and not parts.captures else "")
        as_piece = Description(piece, file, parts.rank, target, promotion)
        if not is_file:
            return [[as_piece]]
        if self.small_pieces if first.islower() else self.capital_files:
            return [[as_piece, as_file]]
        return [[as_file], [as_piece]] if first.islower() else [[as_piece]]

    def _after_mark(self, mark: str, word: str) -> list[list[Description]]:
        """`N a6` is a novelty's mark and a pawn's move, or else a knight's. `D` marks a diagram."""
        plain = [each for group in self.descriptions(word) for each in group]
        piece = self._letters.get(mark) or ("Q" if mark == "D" and not self.english_pieces else "")
        if not piece or not (parts := _parts(mark + word)):
            return [plain]
        return [[*plain, Description(piece, parts.file, parts.rank, parts.target.lower(), "")]]

    @property
    def _letters(self) -> Mapping[str, str]:
        return _ALPHABETS[self.language]

    def _piece(self, letter: str) -> str:
        if letter.upper() in self._letters:
            return self._letters[letter.upper()]
        is_foreign = any(letter.upper() in alphabet for alphabet in _ALPHABETS.values())
        raise MoveError(_FOREIGN if is_foreign else _NO_PIECE, letter=letter)


def letterings(words: Sequence[str]) -> list[Lettering]:
    """English, and then each other language that the words give a reason to try."""
    moves = [parts for word in words if not _MARKED.match(word) and (parts := _parts(word))]
    pieces = [move.first for move in moves if move.first and not move.fits_a_file]
    # A small letter that is also a file's may be a slip, so one alone is no sign of a language.
    unsure = [letter for letter in pieces if letter in _FILES]
    signs = {letter for letter in pieces if letter not in _FILES or len(unsure) > 1}
    signs |= {move.first for move in moves if move.first.isupper()}
    signs |= {move.promotion for move in moves}
    foreign = {letter.upper() for letter in signs} - set("KQRBN")
    if any(map(_RUSSIAN_KING.match, words)):
        foreign.add("К")
    languages = [
        language
        for language, alphabet in _ALPHABETS.items()
        if language == ENGLISH or foreign & _own_letters(language, alphabet)
    ]
    small = any(map(str.islower, pieces)) and not any(move.first == "B" for move in moves)
    capitals = {move.first for move in moves} & set("EGH")
    capital = any(move.target[0].isupper() for move in moves)
    english = any(letter in ("Q", "B", "N") for letter in pieces)
    return [
        Lettering(language, small, capital or bool(capitals - {*_ALPHABETS[language]}), english)
        for language in languages
    ]


def _own_letters(language: str, alphabet: Mapping[str, str]) -> set[str]:
    """A Latin letter stands in for a Russian one only beside others that are Cyrillic."""
    letters = {letter for letter in alphabet if letter.isalpha()}
    return {letter for letter in letters if language != "Russian" or not letter.isascii()}
