"""A file's bytes as text, however it was saved."""

from bonkcade.core import loader
from bonkcade.core.text import _

MAX_FILE_BYTES = 20 * 2**20
DECODER = "bonkcade.core.files.decoder"


class FileError(ValueError):
    """A whole file is refused. The message names the cause."""


def check_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise FileError(_("it is larger than {n} MB", n=MAX_FILE_BYTES // 2**20))


def as_text(data: bytes | str) -> str:
    check_size(len(data))
    text = data if isinstance(data, str) else loader.module(DECODER).decoded(data)
    text = text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n").rstrip("\0\x1a")
    if "\0" in text:
        raise FileError(_("it is not a text file"))
    return text
