"""A game, a puzzle or a run in an address's fragment: a letter, a version, a dash and the data.

The data is a save's JSON, deflated with zlib's checksum, in URL-safe base64.
"""

import binascii
import re
import zlib
from collections.abc import Callable
from enum import StrEnum
from typing import TypeVar

from bonkcade.core.session import RefusedError

T = TypeVar("T")

VERSION = 1
MOST_CHARACTERS = 32_000

_MOST_UNPACKED = 500_000  # Bytes.
_TO_URL, _FROM_URL = str.maketrans("+/", "-_", "=\n"), str.maketrans("-_", "+/")


class LinkKind(StrEnum):
    GAME = "g"
    PUZZLE = "p"
    RUN = "r"


def write_link(kind: LinkKind, text: str) -> str:
    data = binascii.b2a_base64(zlib.compress(text.encode(), 9)).decode().translate(_TO_URL)
    fragment = f"{kind}{VERSION}-{data}"
    if len(fragment) > MOST_CHARACTERS or len(text) > _MOST_UNPACKED:
        raise RefusedError("link_too_long", "This is too long for a link. Send it as a file.")
    return fragment


def read_link(kind: LinkKind, fragment: str, read: Callable[[str], T]) -> T:
    """`read` raises `ValueError` with the cause. A sentence's last marks aren't part of a link."""
    try:
        return read(_unpacked(kind, fragment.rstrip(".,;:!?)>")))
    except ValueError as error:
        raise RefusedError("bad_link", f"That link can't be opened: {error}.") from error


def _unpacked(kind: LinkKind, fragment: str) -> str:
    if len(fragment) > MOST_CHARACTERS:
        raise ValueError(f"it is longer than {MOST_CHARACTERS:,} characters")
    letter, version, data = (
        m.groups() if (m := re.fullmatch(r"(\w)(\d+)-(.*)", fragment)) else "   "
    )
    if letter != kind:
        raise ValueError("it is for another game")
    if version != str(VERSION):
        raise ValueError("it comes from a newer version of Bonkcade")
    try:
        inflater = zlib.decompressobj()
        packed = binascii.a2b_base64(f"{data.translate(_FROM_URL)}==")
        text = inflater.decompress(packed, _MOST_UNPACKED).decode()
    except (ValueError, zlib.error):
        text = ""
    if not (text and inflater.eof):
        raise ValueError("it is cut short or damaged, so ask for it again")
    return text
