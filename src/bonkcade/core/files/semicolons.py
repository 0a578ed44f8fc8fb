"""In PGN a semicolon starts a comment, but people and spreadsheets also put one between moves."""

import re
from enum import Enum, auto

from bonkcade.core.files.shapes import ANY_MOVE, ENDING, LETTER, NEAR_MOVE, RESULT
from bonkcade.core.files.spelling import unmarked

SIGHT = 200  # Characters that are looked at on each side.

_MOVE = re.compile(rf"(?<![^\W\d]){ANY_MOVE}", re.VERBOSE)
_PLAY = re.compile(
    rf"""
    [\s;"]*+
    (?: (?P<number>\d{{1,4}}+) (?P<dots>[.)\s;"]++) )?
    (?: (?P<result>{RESULT}|\*) | {ANY_MOVE} | (?(number){NEAR_MOVE}|(?!)) )
    """,
    re.VERBOSE,
)
_LAST_NUMBER = re.compile(r"(?s).*(?<![\w:-])\d++(?P<dots>[. ]++|\)|$)")
_PROSE = re.compile(rf"(?<!\w)(?!ep\b){LETTER}{{2,}}+(?![\w-])")
_ENDING = re.compile(rf"(?<!\w){ENDING}", re.VERBOSE)


class Semicolon(Enum):
    COMMENT = auto()
    SEPARATOR = auto()
    UNCLEAR = auto()


def judge(before: str, aside: str, after: str, tagged: bool, separating: bool) -> Semicolon:
    """`aside` is the rest of the semicolon's line, and `after` is the lines below.

    `separating` says that an earlier semicolon in this game stood between moves.
    """
    aside = unmarked(aside)
    first, *later = (_PLAY.match(cell) for cell in aside.split(";", 4))
    if not before.rpartition("\n")[2].strip():
        is_row = re.match(r";*\d+;", aside) and any(later)
        return Semicolon.SEPARATOR if is_row else Semicolon.COMMENT
    if not first or (first["result"] and aside[first.end() :].strip()):
        return Semicolon.SEPARATOR if any(later) and not tagged else Semicolon.COMMENT
    if separating or first["result"] or not (tagged or _MOVE.search(before)):
        return Semicolon.SEPARATOR
    resumed = _PLAY.match(after)
    counts = resumed and resumed["number"] and (resumed["number"] != "1" or ".." in resumed["dots"])
    if resumed and counts and (first["number"] or not any(later)):
        return _by_numbers(before, first, resumed)
    if any(later):
        return Semicolon.SEPARATOR
    return _by_looks(before, aside, bool(resumed and not resumed["number"]), tagged)


def _by_numbers(before: str, first: re.Match[str], resumed: re.Match[str]) -> Semicolon:
    """The next line's move number shows whether the moves after the semicolon were played."""
    if first["number"] and ".." not in first["dots"]:
        step = int(resumed["number"]) - int(first["number"])
        played = step > 0 or (step == 0 and ".." in resumed["dots"])
    elif last := _LAST_NUMBER.match(before):
        plies = len(_MOVE.findall(before, last.end())) + (".." in last["dots"])
        played = plies < 2 and ".." not in resumed["dots"]
    else:
        return Semicolon.UNCLEAR
    return Semicolon.SEPARATOR if played else Semicolon.COMMENT


def _by_looks(before: str, aside: str, goes_on: bool, tagged: bool) -> Semicolon:
    """A comment is usually in words and set off by a space. A separator is usually neither."""
    spaced = before[-1].isspace()
    if _PROSE.search(aside) and not _ENDING.search(aside):
        return Semicolon.COMMENT if spaced or tagged or goes_on else Semicolon.UNCLEAR
    if spaced:
        return Semicolon.COMMENT if goes_on else Semicolon.UNCLEAR
    return Semicolon.UNCLEAR if tagged and goes_on else Semicolon.SEPARATOR
