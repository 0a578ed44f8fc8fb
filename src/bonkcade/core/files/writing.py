"""Writes one game as tags and numbered moves."""

import re
from collections.abc import Mapping, Sequence
from itertools import zip_longest

from bonkcade.core.files.lines import move_number
from bonkcade.core.files.tags import RESULTS, ROSTER, STANDARD_NAMES, standard_result

_WIDTH = 79
# These describe the start and the rules, which the game itself knows best.
_SETUP_NAMES = ("fen", "setup", "variant", "gametype")


def result_tag(over: bool, first_player_won: bool | None) -> str:
    return {True: "1-0", False: "0-1", None: "1/2-1/2"}[first_player_won] if over else "*"


def with_setup(tags: Mapping[str, str], setup: Mapping[str, str]) -> dict[str, str]:
    """`setup` takes the place of whatever `tags` say about the start and the rules."""
    kept = {name: value for name, value in tags.items() if name.lower() not in _SETUP_NAMES}
    return {**kept, **setup}


def noted(moves: Sequence[str], notes: Sequence[str]) -> list[str]:
    return [move + note for move, note in zip_longest(moves, notes, fillvalue="")]


def write_sheet(
    tags: Mapping[str, str], moves: Sequence[str], first_ply: int, terminator: str | None = None
) -> str:
    """The moves end with `terminator`, or else with the result."""
    tags, number, lines = ROSTER | _each_once(tags), move_number(first_ply), [""]
    if (result := standard_result(tags["Result"])) in RESULTS:
        tags["Result"] = result
    numbered = (
        move if ply and (first_ply + ply) % 2 else f"{number(ply)} {move}"
        for ply, move in enumerate(moves)
    )
    # A comment can break between any two of its words. A number stays with its move.
    words = (word for each in numbered for word in re.findall(r"(?:^\d+\.+ )?\S+", each))
    for word in (*words, terminator or (result if result in RESULTS else "*")):
        lines += [""] * (len(lines[-1]) + len(word) >= _WIDTH)
        lines[-1] = f"{lines[-1]} {word}".lstrip()
    head = [f'[{name} "{_escaped(value)}"]' for name, value in tags.items()]
    return "\n".join([*head, "", *lines, ""])


def _each_once(tags: Mapping[str, str]) -> dict[str, str]:
    """Of two names that differ only in case, the later one's value counts."""
    spellings = dict(STANDARD_NAMES)
    return {spellings.setdefault(name.lower(), name): value for name, value in tags.items()}


def _escaped(value: str) -> str:
    return " ".join(value.split()).replace("\\", "\\\\").replace('"', '\\"')
