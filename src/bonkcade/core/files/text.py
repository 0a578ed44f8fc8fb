"""A file's bytes as text, however it was saved."""

import json

MAX_FILE_BYTES = 20 * 2**20


class FileError(ValueError):
    """A whole file is refused. The message names the cause."""


def check_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise FileError(f"it is larger than {MAX_FILE_BYTES // 2**20} MB")


def as_text(data: bytes | str) -> str:
    """Bytes may be UTF-8, 16 or 32, with a byte-order mark or without, or Windows' Latin-1."""
    check_size(len(data))
    text = data if isinstance(data, str) else _decoded(data)
    text = text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n").rstrip("\0\x1a")
    if "\0" in text:
        raise FileError("it is not a text file")
    return text


def _decoded(data: bytes) -> str:
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding, "strict" if encoding == "utf-8" else "replace")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")
