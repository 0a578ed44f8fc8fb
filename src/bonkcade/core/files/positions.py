"""Finds FENs and EPD records that stand in a text with no tag around them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_SIGHT = 200  # Characters on each side of a position that may say whose move it is.

_HINT = re.compile(r"/[\w~]{1,16}+/|:[ ]?[BWbw]")
_TURN = r"""
    (?i: \b (?:white|black) (?: [ ]to[ ](?:move|play|mate|win|draw) | [ ](?:moves|plays|mates)
                              | ['\u2019]s[ ](?:move|turn) | [ ](?:is[ ])?on[ ](?:the[ ])?move )
       | \b (?:turn|to[ ]move|to[ ]play):[ ]?(?:white|black)
    ) \b
"""
_TURN_ABOVE = re.compile(rf"(?s:.*) (?P<turn>{_TURN})", re.VERBOSE)
_TURN_BELOW = re.compile(rf"(?:[^\n/]*+\n)?? [^\n/]*? (?P<turn>{_TURN})", re.VERBOSE)
_POSITION = re.compile(
    r"""
      (?P<chess>
        (?<![\w/~.=%-])
        (?: (?:[\w~]{1,16}+/){5} | (?:[1-8pnbrqkPNBRQK~]{1,16}+/){3} ) [\w~/]{0,200}+
        (?: [ \t]++[wbWB]
          (?: [ \t]++(?:-|[KQA-Hkqa-h]{1,4}+)
            (?P<whole> [ \t]++(?:-|[a-hA-H][1-8]) (?P<counters>(?:[ \t]++\d++(?![.)]\s?\w)){1,2})?
            )?
          )? (?![\w-])
        )?
        # What follows a part of a FEN is taken with it, so that a mistake there is named.
        (?(whole) | (?: (?![ \t]*+\d++\.|[^\w\n]*+(?i:white|black)) [^\n"'*;]{1,200}+ )? )
      )
      (?P<operations>
        [ \t]*+ (?: ; | (?:[abdps]m|id|c\d|ce|pv|ac[dns]|hmvc|fmvn)[ ] | [a-zA-Z]\w{0,14}+
                        (?:[ ][^\n;]{0,80}+)?; )
        [^\n]*+
      )?
    | (?P<draughts>
        (?<![^\W_]) [BWbw][ ]?:[ ]?[BWbw] (?=[ ]?[Kk]?(?:[\d:]|[a-h][1-8][,:]))
        (?: (?![ ]\d++\.[. ]*+\w{1,2}[-x]|[ ][^\W\d]{3}) [^\n"'*_;{(%] ){0,500}+
      )
    """,
    re.VERBOSE,
)


class BarePosition(NamedTuple):
    start: int
    end: int
    fen: str
    name: str  # An EPD record's `id`.


def bare_positions(text: str, start: int, end: int) -> Iterator[BarePosition]:
    """Those that begin in this span. An EPD record runs on to the end of its line."""
    if not _HINT.search(text, start, end):
        return
    while start < end and (first := _POSITION.search(text, start, end)):
        found = _POSITION.match(text, first.start()) or first
        fen, operations = found["chess"] or found["draughts"], found["operations"] or ""
        if found["whole"] and not found["counters"]:
            fen += f" {_operand('hmvc', operations) or 0} {_operand('fmvn', operations) or 1}"
        start = found.end()
        yield BarePosition(found.start(), start, fen.strip(" _"), _operand("id", operations))


def with_turn(text: str, position: BarePosition, since: int) -> tuple[str, int]:
    """A board alone takes its side to move from words such as `Black to move`.

    Those before `since` belong to an earlier position. Also gives where this one's words end.
    """
    fen, start, end = position.fen, position.start, position.end
    if "/" not in fen or " " in fen:
        return fen, end
    found = _TURN_ABOVE.match(text, min(max(since, start - _SIGHT), start), start)
    if not (found := found or _TURN_BELOW.match(text, end, end + _SIGHT)):
        return fen, end
    return f"{fen} {'b' if 'black' in found['turn'].lower() else 'w'}", max(end, found.end())


def _operand(opcode: str, operations: str) -> str:
    found = re.search(rf'(?:^|;)\s*+{opcode} ++"?([^";]*)', operations[:2000])
    return found[1].strip() if found else ""
