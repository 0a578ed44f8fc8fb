"""Works out what kind of file some bytes are, and their encoding."""

import re

import chardet
import filetype

from bonkcade.core.files.text import MAX_FILE_BYTES, FileError
from bonkcade.core.text import _

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
ENCODINGS = (*_UNICODE, "utf-32", "utf-32-le", "utf-32-be", "cp1250", "cp1251", "cp1252")
# These say nothing of the encoding, and a few games' moves would drown out the names that do.
_ASCII_LINES = re.compile(rb"(?<![^\r\n])(?:[^\0\r\n\x80-\xff]*+(?:[\r\n]|\Z))++")

# By the extensions that `filetype` gives.
_OTHER_KINDS = {
    "zip": _("it is a zip archive. Unpack it, and open the file inside"),
    "gz": _("it is a gzip archive. Unpack it, and open the file inside"),
    "bz2": _("it is a bzip2 archive. Unpack it, and open the file inside"),
    "xz": _("it is an xz archive. Unpack it, and open the file inside"),
    "7z": _("it is a 7z archive. Unpack it, and open the file inside"),
    "rar": _("it is a RAR archive. Unpack it, and open the file inside"),
    "zst": _("it is a Zstandard (zst) archive. Unpack it, and open the file inside"),
    "lz4": _("it is an LZ4 archive. Unpack it, and open the file inside"),
    "tar": _("it is a tar archive. Unpack it, and open the file inside"),
    "pdf": _("it is a PDF document. Copy the moves out of it, and paste them"),
    "rtf": _("it is an RTF document. Copy the moves out of it, and paste them"),
    "doc docx odt": _(
        "it is a word processor's document. Copy the moves out of it, and paste them"
    ),
    "xls xlsx ods": _("it is a spreadsheet. Copy the moves out of it, and paste them"),
    "png jpg webp heic avif": _("it is a picture, not a text file"),
}


def decoded(data: bytes) -> str:
    """They may be in any of `ENCODINGS`."""
    extension = filetype.guess_extension(data)
    for extensions, cause in _OTHER_KINDS.items():
        if extension in extensions.split():
            raise FileError(cause)
    telling = _ASCII_LINES.sub(b"", data)
    found = chardet.detect(telling, include_encodings=ENCODINGS, max_bytes=MAX_FILE_BYTES)
    try:
        return data.decode(found["encoding"] or "utf-8")
    except UnicodeDecodeError:
        cause = _("it is not a text file in Unicode or Windows-1250, 1251 or 1252")
        raise FileError(cause) from None
