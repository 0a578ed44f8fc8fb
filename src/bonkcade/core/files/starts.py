"""Finds where games start in text that no tag or result divides, and what is only a title."""

import re
from collections.abc import Iterator
from itertools import chain, islice, pairwise
from typing import NamedTuple

from bonkcade.core.files.shapes import ANY_MOVE, COLOUR, ENDING, LETTER, NEAR_MOVE, NUMBER

_SIGHT = 200  # Characters that are looked at around a possible start.
_TITLE_LINES = 4
# There is no pause while a start is sought, so the search has limits that no real file nears.
_MOST_FIRST_MOVES = 150_000
_LONGEST_TITLE = 100_000

_GAP = rf"(?: \$\d++ | [^\w♔-♟] | (?:T?N|D)(?!\w) | {COLOUR} ){{0,20}}+"
_FIRST_MOVE = re.compile(
    rf"""
    1 (?!\d) (?<![\w/]1) (?<!\d[.:-]1)
    (?: (?P<dot>[ ]?[.)]) (?![ ]?\.) | (?=[ \t\n,;|"]|[-:]?[^\W\d]|[-:][ ]) )
    {_GAP} (?: {ANY_MOVE} | (?(dot){NEAR_MOVE}\w{{0,80}}+|[a-hN]\w{{6,80}}+(?<=\d)) )
    """,
    re.VERBOSE,
)
_NEXT = re.compile(
    rf"""
      (?P<second> {_GAP} 2(?!\d) {_GAP} {ANY_MOVE} )
    | (?P<reply> {_GAP} {ANY_MOVE} )
    | (?P<prose> [^\w\n]{{0,8}}+ (?!(?:{COLOUR}[ ])?{ENDING}|{NEAR_MOVE}) {LETTER}{{2}} )
    """,
    re.VERBOSE,
)
_MOVES = re.compile(
    rf"""
    (?<![\w.:/-])
    (?: (?P<number> {NUMBER} | \d{{1,3}}+[ \t,;|] ) {_GAP} )?
    (?(number)|(?!\d++:))  # On its own, that is a time of day.
    {ANY_MOVE}
    (?P<more> {_GAP} (?:{NUMBER}{_GAP})? {ANY_MOVE} ){{0,3}}+
    """,
    re.VERBOSE,
)
_OPENING = r"(?: (?:[a-h][23]-?)?[a-h][34] | N[acfh]3 | (?:9|1[012])-1[3-6] )"
_NEW_GAME = re.compile(
    rf"""
    \n (?: \n
         | (?P<title>
             [^\w\n]{{0,8}}+
             (?: (?i:game|round|board|partie)[ ]\#?\d{{1,4}}+ | [^\n]{{1,40}}?[ ]vs?\.?[ ] )
             (?: [^\n]{{0,80}}? [\n:] )?
           ) \s{{0,20}}+
    ) (?= {_OPENING} ,?\s {ANY_MOVE} )
    """,
    re.VERBOSE,
)
_LONG_OPENING = re.compile(rf"(?<![\w.:/-]) {_OPENING} (?: {_GAP} {ANY_MOVE} ){{3}}", re.VERBOSE)
_BAD_FIRST_MOVE = re.compile(r"(?m)^\W{0,8}1 ?[.)].{0,40}\s*\Z")
_SECOND = re.compile(r"(?<![\w.])(?:2 ?[.)]|1 ?\.\.)")
_LAST_SYMBOL = re.compile(r"(?<!\S)[^\w\s]++ ?\Z")
_WORD = re.compile(r"\w")


class Passage(NamedTuple):
    title: str
    movetext: str
    start: int  # Of the movetext, in the whole text.
    sure: bool = True  # Otherwise it may be a sentence that only mentions a move.


def passages(text: str, tagged: bool) -> Iterator[Passage]:
    """One for each game. Tags belong to the first, so with them there is always one."""
    for passage in _by_numbers(text, tagged):
        yield from [passage] if tagged else _by_paragraphs(passage)


def _by_paragraphs(passage: Passage) -> Iterator[Passage]:
    """An opening with no number is another game, after a game's heading or a blank line."""
    title, text, start = passage.title, passage.movetext, 0
    for found in _NEW_GAME.finditer(text):
        line = text[max(found.start() - _SIGHT, 0) : found.start()].rpartition("\n")[2]
        heading = found["title"] or ""
        if not _holds_moves(heading) if heading else len(line.split()) > 2 and _holds_moves(line):
            yield Passage(title, text[start : found.start()], passage.start + start, passage.sure)
            title, start = heading, found.end()
    yield Passage(title, text[start:], passage.start + start, passage.sure)


def _by_numbers(text: str, tagged: bool) -> Iterator[Passage]:
    starts = _numbered_starts(text)
    first = next(starts, len(text))
    lead = _unnumbered(text[:first], tagged, alone=first == len(text)) if first else None
    if first == len(text):
        if lead or tagged:
            yield lead or Passage("", text, 0)
        return
    title = text[:first]
    if lead and lead.sure:
        movetext, title = _part_from_title(lead.movetext)
        yield Passage(lead.title, movetext, lead.start)
    for start, end in pairwise(chain([first], starts, [len(text)])):
        movetext = text[start:end]
        movetext, next_title = _part_from_title(movetext) if end < len(text) else (movetext, "")
        yield Passage(title, movetext, start)
        title = next_title


def _numbered_starts(text: str) -> Iterator[int]:
    """Each place where move 1 begins a game."""
    last = None
    for found in islice(_FIRST_MOVE.finditer(text), _MOST_FIRST_MOVES):
        before = text[max(found.start() - _SIGHT, 0) : found.start()]
        label = before.rpartition("\n")[2]
        if not found["dot"]:
            among_dots = last and last["dot"] and not before.endswith("\n\n")
            if among_dots or _WORD.search(label):
                continue  # It counts something else.
        if not (last and _numbers_the_reply(last, found)) and not _is_mention(found, label):
            last = found
            yield found.start()


def _numbers_the_reply(last: re.Match[str], found: re.Match[str]) -> bool:
    """As the second 1 does in `1. e4 1. e5 2. Nf3`."""
    if found.start() - last.end() > _SIGHT or _WORD.search(last.string, last.end(), found.start()):
        return False
    following = _NEXT.match(found.string, found.end())
    return bool(following and following["second"])


def _is_mention(found: re.Match[str], label: str) -> bool:
    """Whether a first move is part of a sentence, as in `Why I play 1. e4`."""
    text, following = found.string, _NEXT.match(found.string, found.end())
    if following and following["second"]:
        return False
    labelled = bool(_WORD.search(label))
    if labelled and _heads_its_own_game(found):
        return True
    introduced = labelled and not label.rstrip().endswith((":", ",", ";", '"'))
    if following and following["reply"]:
        following = _NEXT.match(text, following.end())
        return introduced and bool(following and following["prose"])
    goes_on = _SECOND.search(text, found.end(), found.end() + _SIGHT)
    if goes_on and not _FIRST_MOVE.search(text, found.end(), goes_on.start()):
        return False
    return introduced or bool(following and following["prose"])


def _heads_its_own_game(found: re.Match[str]) -> bool:
    """As `Sicilian: 1. e4 c5` does, above a game that begins with those moves."""
    line, _, below = found.string[found.start() : found.start() + 2 * _SIGHT].partition("\n")
    return "".join(below.split()).startswith("".join(line.split()))


def _unnumbered(text: str, tagged: bool, alone: bool) -> Passage | None:
    """A game whose first move isn't numbered 1, or else the first mention of a move.

    `alone` says that no numbered game follows, whose title this could be.
    """
    mention, at = None, 0
    while found := _MOVES.search(text, at, _LONGEST_TITLE):
        start = found.start()
        near = max(start - _SIGHT, 0)
        if _SECOND.search(found[0]) and (bad := _BAD_FIRST_MOVE.search(text, near, start)):
            return Passage(text[: bad.start()], text[bad.start() :], bad.start())
        label = text[near:start].rpartition("\n")[2].rstrip()
        apart = not _WORD.search(label) or (label.endswith(":") and not found["number"])
        following = _NEXT.match(text, found.end())
        in_prose = following and following["prose"] and len(found[0].split()) < 4
        if apart and (found["number"] or found["more"]) and not in_prose:
            # A move that was mentioned before may be this game's first.
            start = mention if mention is not None and tagged else start
            return _passage_from(text, start)
        opening = _LONG_OPENING.search(text, start, found.end() + _SIGHT)
        if opening and opening.start() < found.end() and alone and not tagged:
            return _passage_from(text, opening.start())
        if mention is None and (found["number"] or found["more"] or apart):
            mention = start
        at = start + len(found[0].partition("\n")[0])  # The next line may start afresh.
    return None if mention is None else _passage_from(text, mention)._replace(sure=False)


def _passage_from(text: str, start: int) -> Passage:
    """A symbol before the first move stays with it, as it may stand for a piece."""
    if symbol := _LAST_SYMBOL.search(text, max(start - _SIGHT, 0), start):
        start = symbol.start()
    return Passage(text[:start], text[start:], start)


def _part_from_title(text: str) -> tuple[str, str]:
    """The last few lines before a game are its title, unless they hold moves."""
    lines = text.rsplit("\n", _TITLE_LINES)
    kept = len(lines)
    while kept > 1 and not _holds_moves(lines[kept - 1]):
        kept -= 1
    return "\n".join(lines[:kept]), "\n".join(lines[kept:])


def _holds_moves(line: str) -> bool:
    found = _MOVES.search(line, 0, _SIGHT)
    if found and (found["number"] or found["more"]):
        return True
    return bool(
        re.fullmatch(rf"\W*+(?:{NUMBER})?{NEAR_MOVE}\S*+\s*+|\W*+[oO0]-\S++\s*+", line, re.X)
    )
