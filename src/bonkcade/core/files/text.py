"""A file's bytes as text, however it was saved."""

import re

MAX_FILE_BYTES = 20 * 2**20

_UNICODE = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be"]
_ENCODINGS = ["ascii", *_UNICODE, "cp1252", "cp1251"]
# Moves score up to 2 on the library's scale of mess, where prose stays under 0.2. UTF-16 that is
# taken for UTF-8 scores about 4.
_MOST_MESS = 3.0

_UNPACK = "archive. Unpack it, and open the file inside"
_COPY = "Copy the moves out of it, and paste them"
# How other kinds of file begin.
_SIGNATURES = {
    rb"(?s)PK\x03\x04.{26}(?:\[Content_Types\]|_rels/|docProps/|xl/|word/|mimetype)": (
        f"a document or a spreadsheet, which is a zip archive. {_COPY}"
    ),
    rb"PK(?:\x03\x04|\x05\x06|\x07\x08)": f"a zip {_UNPACK}",
    rb"\x1f\x8b": f"a gzip {_UNPACK}",
    rb"BZh[1-9](?:1AY&SY|\x17rE8P)": f"a bzip2 {_UNPACK}",
    rb"\xfd7zXZ\x00": f"an xz {_UNPACK}",
    rb"7z\xbc\xaf\x27\x1c": f"a 7z {_UNPACK}",
    rb"Rar!\x1a\x07": f"a RAR {_UNPACK}",
    rb"\x28\xb5\x2f\xfd|[\x50-\x5f]\x2a\x4d\x18": f"a Zstandard (zst) {_UNPACK}",
    rb"\x04\x22\x4d\x18": f"an LZ4 {_UNPACK}",
    rb"(?s).{257}ustar(?:\x00|  \x00)": f"a tar {_UNPACK}",
    rb"%PDF-\d": f"a PDF document. {_COPY}",
    rb"\{\\rtf\d": f"an RTF document. {_COPY}",
    rb"\xd0\xcf\x11\xe0": f"a document or a spreadsheet. {_COPY}",
    rb"(?s)\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP": "a picture, not a text file",
}


class FileError(ValueError):
    """A whole file is refused. The message names the cause."""


def check_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise FileError(f"it is larger than {MAX_FILE_BYTES // 2**20} MB")


def as_text(data: bytes | str) -> str:
    """Bytes may be UTF-8, 16 or 32, or Windows' Western or Cyrillic code page."""
    check_size(len(data))
    text = data if isinstance(data, str) else _decoded(data)
    text = text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n").rstrip("\0\x1a")
    if "\0" in text:
        raise FileError("it is not a text file")
    return text


def _decoded(data: bytes) -> str:
    # Imported here, so that the browser fetches it only when a file is opened.
    from charset_normalizer import from_bytes

    for signature, what in _SIGNATURES.items():
        if re.match(signature, data):
            raise FileError(f"it is {what}")
    matches = from_bytes(
        data, cp_isolation=_ENCODINGS, threshold=_MOST_MESS, preemptive_behaviour=False
    )
    # The matches come best first, by how much they look like prose. Moves never do, so a short
    # game with a dash or a ½ in UTF-8 often ranks below its own garbling.
    match = min(matches, key=lambda each: "utf_8" not in each.could_be_from_charset, default=None)
    if match is None:
        raise FileError("it is not a text file in UTF-8, UTF-16, UTF-32, Windows-1252 or 1251")
    return str(match)
