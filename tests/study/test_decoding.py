"""Bytes become the text that was saved, and other kinds of file are named."""

import bz2
import gzip
import json
import lzma
import subprocess
import sys

import pytest

from bonkcade.core.files.text import FileError, as_text

GAME = '[White "{}"]\n\n1. e4 e5 2. Nf3 Nc6 1-0\n'
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be"]


@pytest.mark.parametrize(
    ("name", "code_page"),
    [("Müller", "cp1252"), ("José", "cp1252"), ("Иванов, Иван", "cp1251"), ("Таль", "cp1251")],
)
def test_names_survive_each_encoding(name, code_page):
    text = GAME.format(name)
    assert {as_text(text.encode(encoding)) for encoding in (code_page, *UNICODE)} == {text}


@pytest.mark.parametrize("text", ["e4", "1. e4 e5 ½-½", "1. e4± e5∞", "1. 11–15 22–18"])
def test_a_short_game_in_utf_8_is_not_taken_for_anything_else(text):
    assert as_text(text.encode()) == text


def test_json_with_emoji_survives():
    text = json.dumps({"format": "bonkcade-saves", "data": "🦊 👩‍🚀"}, ensure_ascii=False)
    assert as_text(text.encode()) == text


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"PK\x03\x04\x14\0", "a zip archive. Unpack it"),
        (b"PK\x03\x04" + bytes(26) + b"[Content_Types].xml", "a spreadsheet"),
        (gzip.compress(b"1. e4"), "a gzip archive"),
        (bz2.compress(b"1. e4"), "a bzip2 archive"),
        (lzma.compress(b"1. e4"), "an xz archive"),
        (b"7z\xbc\xaf\x27\x1c", "a 7z archive"),
        (b"Rar!\x1a\x07\x01\0", "a RAR archive"),
        (b"\x28\xb5\x2f\xfd", "zst"),
        (bytes(257) + b"ustar\0", "a tar archive"),
        (b"%PDF-1.7\n1. e4", "a PDF"),
        (bytes(range(256)), "not a text file"),
    ],
    ids=range(11),
)
def test_other_kinds_of_file_are_named(data, cause):
    with pytest.raises(FileError, match=cause):
        as_text(data)


def test_pasted_text_does_not_load_the_decoder():
    code = "import sys, bonkcade.gambit as g; list(g.read_pgn('1. e4')); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "bonkcade.core.files.text" in loaded
    assert "charset_normalizer" not in loaded
