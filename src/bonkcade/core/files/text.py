"""A file's bytes as text, however it was saved."""

import re

MAX_FILE_BYTES = 20 * 2**20

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
ENCODINGS = (*_UNICODE, "utf-32", "utf-32-le", "utf-32-be", "cp1250", "cp1251", "cp1252")
# These say nothing of the encoding, and a few games' moves would drown out the names that do.
_ASCII_LINES = re.compile(rb"(?<![^\r\n])(?:[^\0\r\n\x80-\xff]*+(?:[\r\n]|\Z))++")

_UNPACK = "Unpack it, and open the file inside"
_COPY = "Copy the moves out of it, and paste them"
# By the extension that `filetype` gives.
_OTHER_KINDS = {
    "zip": f"a zip archive. {_UNPACK}",
    "gz": f"a gzip archive. {_UNPACK}",
    "bz2": f"a bzip2 archive. {_UNPACK}",
    "xz": f"an xz archive. {_UNPACK}",
    "7z": f"a 7z archive. {_UNPACK}",
    "rar": f"a RAR archive. {_UNPACK}",
    "zst": f"a Zstandard (zst) archive. {_UNPACK}",
    "lz4": f"an LZ4 archive. {_UNPACK}",
    "tar": f"a tar archive. {_UNPACK}",
    "pdf": f"a PDF document. {_COPY}",
    "rtf": f"an RTF document. {_COPY}",
    **dict.fromkeys(("doc", "docx", "odt"), f"a word processor's document. {_COPY}"),
    **dict.fromkeys(("xls", "xlsx", "ods"), f"a spreadsheet. {_COPY}"),
    **dict.fromkeys(("png", "jpg", "webp", "heic", "avif"), "a picture, not a text file"),
}


class FileError(ValueError):
    """A whole file is refused. The message names the cause."""


def check_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise FileError(f"it is larger than {MAX_FILE_BYTES // 2**20} MB")


def as_text(data: bytes | str) -> str:
    """Bytes may be in any of `ENCODINGS`."""
    check_size(len(data))
    text = data if isinstance(data, str) else _decoded(data)
    text = text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n").rstrip("\0\x1a")
    if "\0" in text:
        raise FileError("it is not a text file")
    return text


def _decoded(data: bytes) -> str:
    # Imported here, so that the browser fetches them only when a file is opened.
    import chardet
    import filetype

    if other := _OTHER_KINDS.get(filetype.guess_extension(data)):
        raise FileError(f"it is {other}")
    telling = _ASCII_LINES.sub(b"", data)
    found = chardet.detect(telling, include_encodings=ENCODINGS, max_bytes=MAX_FILE_BYTES)
    try:
        return data.decode(found["encoding"] or "utf-8")
    except UnicodeDecodeError:
        raise FileError("it is not a text file in Unicode or Windows-1250, 1251 or 1252") from None
