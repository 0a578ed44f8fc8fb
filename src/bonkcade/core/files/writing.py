"""Writes one game as tags and numbered moves."""

from collections.abc import Mapping, Sequence

from bonkcade.core.files.lines import move_number

_WIDTH = 79
_UNKNOWN = {
    "Event": "?",
    "Site": "?",
    "Date": "????.??.??",
    "Round": "?",
    "White": "?",
    "Black": "?",
    "Result": "*",
}


def result_tag(over: bool, first_player_won: bool | None) -> str:
    return {True: "1-0", False: "0-1", None: "1/2-1/2"}[first_player_won] if over else "*"


def write_sheet(tags: Mapping[str, str], moves: Sequence[str], first_ply: int) -> str:
    tags, number, lines = {**_UNKNOWN, **tags}, move_number(first_ply), [""]
    numbered = (
        move if ply and (first_ply + ply) % 2 else f"{number(ply)} {move}"
        for ply, move in enumerate(moves)
    )
    for word in (*numbered, tags["Result"]):
        lines += [""] * (len(lines[-1]) + len(word) >= _WIDTH)
        lines[-1] = f"{lines[-1]} {word}".lstrip()
    head = [f'[{name} "{_escaped(value)}"]' for name, value in tags.items()]
    return "\n".join([*head, "", *lines, ""])


def _escaped(value: str) -> str:
    return " ".join(value.split()).replace("\\", "\\\\").replace('"', '\\"')
