"""Tags, whose names are the same in any letter case, and the result among them."""

import re
from collections.abc import Mapping

from bonkcade.core.files.shapes import RESULT
from bonkcade.core.files.spelling import plain

# PGN's seven required tags in their order, each with its way of saying "unknown".
ROSTER = {
    "Event": "?",
    "Site": "?",
    "Date": "????.??.??",
    "Round": "?",
    "White": "?",
    "Black": "?",
    "Result": "*",
}
RESULTS = ("1-0", "0-1", "1/2-1/2")
STANDARD_NAMES = {name.lower(): name for name in (*ROSTER, "FEN", "SetUp", "Variant", "GameType")}


def is_known(value: str) -> bool:
    return bool(value.strip().strip("?.*-"))


def standard_result(result: str) -> str:
    """`½–½` is `1/2-1/2`, and `1 : 0` is `1-0`."""
    tight = plain(result).replace(" ", "").replace("--", "-").replace(":", "-")
    return "1/2-1/2" if tight.startswith(("½", "1/2", "0.5", "0,5")) else tight


def result_name(header: Mapping[str, str]) -> str:
    """The Result tag's name, as this game spells it."""
    if "Result" in header:  # The quick way, for a file of many games.
        return "Result"
    return next((name for name in header if name.lower() == "result"), "Result")


def with_result(header: Mapping[str, str], terminator: str | None) -> dict[str, str]:
    """The result that ends the moves stands in for a tag that is missing or gives none."""
    name = result_name(header)
    written = header.get(name, "")
    if terminator and not is_known(written):
        return {**header, name: standard_result(terminator)}
    if written not in RESULTS and re.fullmatch(RESULT, plain(written).strip(), re.VERBOSE):
        return {**header, name: standard_result(written)}
    return dict(header)


def unterminated(header: Mapping[str, str]) -> dict[str, str]:
    """For a game that is cut short, as what they said of its end isn't true of what is left."""
    ending = ("result", "termination", "plycount")
    kept = {name: value for name, value in header.items() if name.lower() not in ending}
    return {**kept, "Result": "*", "Termination": "unterminated"}
