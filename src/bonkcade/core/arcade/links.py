"""A game, a puzzle or a run in an address's fragment: a letter, a version, a dash and the data.

The data is deflated with zlib's checksum, in URL-safe base64. In version 1 it is a save's JSON.
In version 2, which only runs have, it is columns of bytes with a zero between them.
"""

import binascii
import re
import zlib
from collections.abc import Callable, Sequence
from enum import StrEnum
from typing import TypeVar

from bonkcade.core.session import RefusedError
from bonkcade.core.text import _

T = TypeVar("T")

MOST_CHARACTERS = 32_000
DAMAGED = _("it is cut short or damaged, so ask for it again")
FOR_ANOTHER_GAME = _("it is for another game")
TOO_NEW = _("it comes from a newer version of Bonkcade")

_SAVE, _COLUMNS = "1", "2"
_MOST_UNPACKED = 500_000  # Bytes.
_TO_URL, _FROM_URL = str.maketrans("+/", "-_", "=\n"), str.maketrans("-_", "+/")


class LinkKind(StrEnum):
    BOSS = "b"  # An army from Bonk Run.
    GAME = "g"
    MOVE = "m"  # A game by link, which has a format of its own.
    PUZZLE = "p"
    RUN = "r"


def write_link(kind: LinkKind, text: str) -> str:
    data = text.encode()
    return _fragment(kind, _SAVE, zlib.compress(data, 9), len(data))


def write_columns(kind: LinkKind, columns: Sequence[bytes]) -> str:
    """No column may hold a zero. Each is a block of its own, so that it gets its own code table."""
    deflater = zlib.compressobj(9, strategy=zlib.Z_FILTERED)  # Chance repeats aren't worth a match.
    packed = deflater.compress(columns[0])
    for column in columns[1:]:
        packed += deflater.flush(zlib.Z_BLOCK) + deflater.compress(b"\0" + column)
    return _fragment(kind, _COLUMNS, packed + deflater.flush(), len(b"\0".join(columns)))


def read_link(
    kind: LinkKind,
    fragment: str,
    read: Callable[[str], T],
    read_columns: Callable[[list[bytes]], T] | None = None,
) -> T:
    """A reader raises `ValueError` with the cause. A sentence's last marks are no part of it."""
    try:
        version, data = _parts(kind, fragment.rstrip(".,;:!?)>"))
        if version == _SAVE:
            return read(_inflated(data).decode(errors="replace"))
        if version == _COLUMNS and read_columns:
            return read_columns(_inflated(data).split(b"\0"))
        raise ValueError(TOO_NEW)
    except ValueError as error:
        raise bad_link(error) from error


def bad_link(cause: ValueError) -> RefusedError:
    return RefusedError("bad_link", _("That link can't be opened: {cause}.", cause=cause))


def _fragment(kind: LinkKind, version: str, packed: bytes, unpacked_size: int) -> str:
    fragment = f"{kind}{version}-{binascii.b2a_base64(packed).decode().translate(_TO_URL)}"
    if len(fragment) > MOST_CHARACTERS or unpacked_size > _MOST_UNPACKED:
        raise RefusedError("link_too_long", _("This is too long for a link. Send it as a file."))
    return fragment


def _parts(kind: LinkKind, fragment: str) -> tuple[str, str]:
    if len(fragment) > MOST_CHARACTERS:
        raise ValueError(_("it is longer than {n:,} characters", n=MOST_CHARACTERS))
    found = re.fullmatch(rf"{kind}(\d+)-(.*)", fragment)
    if not found:
        raise ValueError(FOR_ANOTHER_GAME)
    return found[1], found[2]


def _inflated(data: str) -> bytes:
    inflater = zlib.decompressobj()
    try:
        packed = binascii.a2b_base64(f"{data.translate(_FROM_URL)}==")
        unpacked = inflater.decompress(packed, _MOST_UNPACKED)
    except (ValueError, zlib.error):
        unpacked = b""
    if not (unpacked and inflater.eof):
        raise ValueError(DAMAGED)
    return unpacked
