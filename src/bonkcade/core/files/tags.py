"""Tags, whose names are the same in any letter case, and the result among them."""

from collections.abc import Mapping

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
STANDARD_NAMES = {name.lower(): name for name in (*ROSTER, "FEN", "SetUp", "Variant", "GameType")}


def is_known(value: str) -> bool:
    return bool(value.strip().strip("?.*-"))


def standard_result(result: str) -> str:
    """`½–½` is `1/2-1/2`, and `1 : 0` is `1-0`."""
    tight = plain(result).replace(" ", "").replace("--", "-").replace(":", "-")
    return "1/2-1/2" if tight.startswith(("½", "1/2", "0.5", "0,5")) else tight


def with_result(header: Mapping[str, str], terminator: str | None) -> dict[str, str]:
    """The result that ends the moves stands in for a tag that is missing or gives none."""
    name = "Result"
    if name not in header:
        name = next((each for each in header if each.lower() == "result"), name)
    if terminator is None or is_known(header.get(name, "")):
        return dict(header)
    return {**header, name: standard_result(terminator)}
