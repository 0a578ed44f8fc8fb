"""Cuts movetext into moves, numbers and other text. Signs, times and evaluations are dropped."""

import re
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from bonkcade.core.files.shapes import (
    CHESS_MOVE,
    CHESS_SUFFIX,
    COLOUR,
    CROSS,
    DRAUGHTS_MOVE,
    FILE,
    FILES_ONLY,
    LETTER,
)

PASSES = ("--", "Z0", "0000", "@@@@")

# Before a word, two dashes are only punctuation.
_PASS = rf"(?<![\w+-]) (?:{'|'.join(PASSES)}) (?! [\w+>-] | [ ]{LETTER}{{1,30}}+(?![\d-]) )"
_UNIT = r"[ ]?(?: s | secs? | seconds? | ms | m | mins? | minutes? | h | cp | % )"
_FIGURE = rf"""
    (?: \d{{1,4}}+ [./] \d\d?+ [./] \d{{2,4}}+                              # A date.
      | \d{{1,3}}+ (?::\d\d){{1,2}}+ (?:\.\d++)?                            # A clock.
      | (?: \d{{1,6}}+ (?:[.,]\d++)? {_UNIT} ){{1,3}}+                       # A time taken.
      | (?: [-+]?\d{{1,4}}+\.\d++ | [-+]\d{{1,4}}+,\d\d?+ | 0,\d\d?+ ) (?:/\d++)? (?:{_UNIT})?
      | (?: [-+\#]{{1,2}} | [-+]?M ) \d{{1,5}}+ (?:/\d++|{_UNIT})? (?![.)])   # Points, or a mate.
      | \$\d++
    ) (?! \w | [-x:]\d )
"""
_ASIDE = rf"""
    (?: (?i: e\.?[ ]?p | en[ -]passant | ch | check | novelty ) | {COLOUR} | TN
      | (?<=[\w!?+\#=±])[ND] | [ND] (?![ ]x?[ ]?{FILE}[1-8](?![-x:]?{FILE}))  # Novelty, diagram.
    ) (?!\w)
"""

_PUNCTUATION = r"""\s.,;:|/\\()\[\]{}<>"'“”«»\u2018\u2019*~-"""
# Judgements, arrows, bullets and faces, which mean no piece unless they lead straight into a move.
_SIGNS = r"!?+\#=±‼⁉⁇⁈†‡©÷™\u2200-\u22ff\u2a00-\u2aff⌓□△○⟳←-⇿➔-➾•·„✓✔✅★👍👎👏🔥😀-🙏"
_SYMBOL = rf"[^\w♔-♟{_PUNCTUATION}]{{1,8}}+"
_ODD_SYMBOL = rf"[^\w♔-♟{_SIGNS}{_PUNCTUATION}]{{1,8}}+"
# A chess move that lacks a piece's letter keeps whatever could be standing in for one.
_MARKED_MOVE = rf"""
    (?! \$\d )
    (?: (?<![^{_PUNCTUATION}]) (?: {_SYMBOL} | {_ODD_SYMBOL}[ ] )
      | {_ODD_SYMBOL}
      | (?: (?<=\d\.) | (?<=\d\.[ ]) ) {_SYMBOL}[ ]  # After a number, there is no move to judge.
      | (?<=\s) (?<!\.\s) [ND][ ]
    )
    [a-h1-8]? (?: [-:] | {CROSS}[ ]? )? {FILE}[1-8] (?: (?! \w | [-:=]\w ) | (?={CHESS_SUFFIX}) )
"""


class Form(StrEnum):
    MOVE = "move"
    NUMBER = "number"  # A move's number, with a dot or a bracket.
    DIGITS = "digits"  # Perhaps a move's number.
    TEXT = "text"
    FILES = "files"  # A move or text, until the words around it have been seen.


class Word(NamedTuple):
    form: Form
    text: str
    before: str  # What lies between it and the word before.
    end: int

    @property
    def starts_line(self) -> bool:
        return "\n" in self.before

    @property
    def starts_sentence(self) -> bool:
        return any(mark in self.before for mark in "\n.!?:;")


def words(movetext: str, draughts: bool) -> list[Word]:
    listed, end = [], 0
    for found in _pattern(draughts).finditer(movetext):
        if form := found.lastgroup:
            listed.append(
                Word(Form(form), found[form], movetext[end : found.start()], found.end(form))
            )
            end = found.end()
    for at, word in enumerate(listed):
        if word.form is Form.FILES:
            listed[at] = word._replace(form=Form.MOVE if _is_played(listed, at) else Form.TEXT)
    return listed


def _is_played(listed: list[Word], at: int) -> bool:
    """Whether a word such as `de` stands where a pawn's capture would, and not in a sentence."""
    before = listed[at - 1].form if at and not listed[at].starts_line else None
    if before in (Form.MOVE, Form.NUMBER, Form.TEXT):
        return before is not Form.TEXT
    return not any(
        word.form is Form.TEXT and not word.starts_line for word in listed[at + 1 : at + 2]
    )


@cache
def _pattern(draughts: bool) -> re.Pattern[str]:
    # A clock can look like a capture, but it has a part that no square has.
    not_a_clock = r"(?! (?:\d\d?:){1,2}(?:3[3-9]|[45]\d|00) | (?:3[3-9]|[45]\d): )"
    move = not_a_clock + DRAUGHTS_MOVE if draughts else f"{_MARKED_MOVE} | {CHESS_MOVE}"
    # Old collections glue remarks to moves, and the letters of their notes: `8-11-B`.
    remark = rf"(?: -{LETTER}(?!\w) | {LETTER}*+ )" if draughts else ""
    files = "(?!)" if draughts else FILES_ONLY
    return re.compile(
        rf"""
          (?P<move> {move} | {_PASS} ) {remark}
        | (?P<files> {files} )
        | (?P<number>
            \d{{1,4}}+ (?: [ ]?[.)] (?:(?!\d)|(?={move})) (?:[ ]?\.)*+ | :(?!\d) | -(?={LETTER}) ) )
        | {_FIGURE}
        | {_ASIDE}
        | (?P<digits> \d{{1,9}}+ (?: (?![\w-]) | (?={move}) ) )
        | (?P<text> [\w♔-♟][\w'@-]*+ )
        """,
        re.VERBOSE,
    )
