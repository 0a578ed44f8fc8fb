"""Progress, packed small enough for a cookie. Safari spares those when it empties storage."""

import binascii
import re
import zlib

from bonkcade.core.saves import SaveError, SaveFormat
from bonkcade.core.text import _

COOKIE_KEYS = "cookie/"  # The page keeps these in cookies, where there is a server to set them.
MOST_CHARACTERS = 3000  # With the other headers, it fits a proxy's usual 4 KB.

_FORMAT = SaveFormat("progress-cookie", 1, dict[str, str])
_TO_COOKIE, _FROM_COOKIE = str.maketrans("+/", "-_", "=\n"), str.maketrans("-_", "+/")


def is_cookie(text: str) -> bool:
    return len(text) <= MOST_CHARACTERS and re.fullmatch(r"[\w-]+", text, re.ASCII) is not None


def pack(saves: dict[str, str]) -> str | None:
    """If they don't all fit, the last are left out."""
    entries = list(saves.items())
    while entries:
        deflated = zlib.compress(_FORMAT.write(dict(entries)).encode(), 9)
        if is_cookie(text := binascii.b2a_base64(deflated).decode().translate(_TO_COOKIE)):
            return text
        entries.pop()
    return None


def unpack(text: str) -> dict[str, str]:
    """Raises `SaveError`."""
    try:
        deflated = binascii.a2b_base64(f"{text.translate(_FROM_COOKIE)}==")
        inflated = zlib.decompressobj().decompress(deflated, _FORMAT.max_length).decode()
    except (ValueError, zlib.error) as error:
        raise SaveError(_("it is damaged")) from error
    return _FORMAT.read(inflated)
