"""Links that spell a position or a game out, as those of an analysis board do. None is followed."""

import re
from collections.abc import Iterator

from bonkcade.core.files.spelling import LINK

_LINK = re.compile(LINK, re.VERBOSE | re.IGNORECASE)
_ESCAPES = re.compile(r"(?:%[0-9a-fA-F]{2})++")
_HELD = re.compile(
    r"""
      /analysis/pgn/ (?P<moves>[^?\#]++)
    | [?&]pgn= (?P<pgn>[^&\#]++)
    | (?: [?&]fen=
        | /(?:analysis|editor)/ (?:(?P<variant>\w++)/)? (?=(?:[\w~]{1,16}+(?:/|%2[fF])){7})
      ) (?P<fen>[^?&\#]++)
    """,
    re.VERBOSE,
)
_VARIANT = re.compile(r"[?&](?:variant|rules)=(\w++)")
_USUAL = ("fromposition", "pure", "powers")


def games_in_links(text: str) -> Iterator[str]:
    """Each as a file would have it."""
    for link in _LINK.findall(text):
        if not (held := _HELD.search(link.rstrip(".,;:!?)]*"))):
            continue
        named = _VARIANT.search(link)
        variant = held["variant"] or (named[1] if named else "")
        tags = f'[Variant "{variant}"]\n' if variant and variant.lower() not in _USUAL else ""
        if held["fen"]:
            yield f'{tags}[FEN "{_unescaped(held["fen"]).replace("_", " ")}"]'
        else:
            yield tags + _unescaped(held["pgn"] or held["moves"].replace("_", " "))


def _unescaped(part: str) -> str:
    """`urllib.parse` would add to every page's first download."""
    return _ESCAPES.sub(
        lambda run: bytes.fromhex(run[0].replace("%", "")).decode(errors="replace"),
        part.replace("+", " "),
    )
