"""Writes one game as tags and numbered moves."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import zip_longest

from bonkcade.core.files.lines import move_number
from bonkcade.core.files.spelling import printable
from bonkcade.core.files.tags import RESULTS, ROSTER, STANDARD_NAMES, standard_result

_WIDTH = 79
# These describe the start and the rules, which the game itself knows best.
_SETUP_NAMES = ("fen", "setup", "variant", "gametype")
# What stays on one line: a number and its move, a command such as `[%clk 0:03:00]`, and a word
# and any next one that would begin a line as a tag, an escape or a quotation does.
_UNBROKEN = re.compile(
    r"(?: \[%[^\[\]{}]{0,200}+\] | (?<![^\s(])\d++\.++[ ] | [ ](?=[\[%>]) | \S )++", re.VERBOSE
)
_INNER_BRACES = str.maketrans("{}", "()")


def with_setup(tags: Mapping[str, str], setup: Mapping[str, str]) -> dict[str, str]:
    """`setup` takes the place of whatever `tags` say about the start and the rules."""
    kept = {name: value for name, value in tags.items() if name.lower() not in _SETUP_NAMES}
    return {**kept, **setup}


def braced(words: str) -> str:
    """As a comment, which can hold no brace."""
    return f"{{{' '.join(words.translate(_INNER_BRACES).split())}}}"


def noted(moves: Sequence[str], notes: Sequence[str]) -> list[str]:
    return [move + note for move, note in zip_longest(moves, notes, fillvalue="")]


def numbered(moves: Sequence[str], first_ply: int, draughts: bool) -> Iterator[str]:
    """PGN numbers the second player's move too, if a comment or a variation comes before it."""
    number = move_number(first_ply)
    for ply, move in enumerate(moves):
        follows_on = ply and (draughts or not moves[ply - 1].endswith(("}", ")")))
        yield move if follows_on and (first_ply + ply) % 2 else f"{number(ply)} {move}"


def write_sheet(
    tags: Mapping[str, str],
    moves: Sequence[str],
    first_ply: int,
    preface: str = "",
    draughts: bool = False,
) -> str:
    """PGN ends with the result, and PDN 3.0 with a star."""
    tags, lines = ROSTER | _each_once(tags), [""]
    if (result := standard_result(tags["Result"])) in RESULTS:
        tags["Result"] = result
    terminator = result if result in RESULTS and not draughts else "*"
    movetext = _one_line(" ".join([preface, *numbered(moves, first_ply, draughts), terminator]))
    for word in _UNBROKEN.findall(movetext):
        lines += [""] * (bool(lines[-1]) and len(lines[-1]) + len(word) >= _WIDTH)
        lines[-1] = f"{lines[-1]} {word}".lstrip()
    return "\n".join([*map(_tag, tags, tags.values()), "", *lines, ""])


def _each_once(tags: Mapping[str, str]) -> dict[str, str]:
    """Of two names that differ only in case, the later one's value counts."""
    spellings = dict(STANDARD_NAMES)
    return {spellings.setdefault(name.lower(), name): value for name, value in tags.items()}


def _tag(name: str, value: str) -> str:
    name = re.sub(r"[^\w-]", "_", name)
    value = _one_line(value).replace("\\", "\\\\").replace('"', '\\"')
    return f'[{name} "{value}"]'


def _one_line(text: str) -> str:
    return " ".join(printable(text).split())
