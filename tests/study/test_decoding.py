"""Bytes become the text that was saved, and other kinds of file are named."""

import bz2
import gzip
import io
import json
import lzma
import subprocess
import sys
import zipfile

import pytest

from bonkcade.core.files.text import FileError, as_text
from bonkcade.gambit import read_pgn

GAME = '[White "{}"]\n\n1. e4 e5 2. Nf3 Nc6 1-0\n'
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be"]


@pytest.mark.parametrize(
    ("name", "code_page"),
    [
        *((name, "cp1252") for name in ("Müller", "José", "Ståhlberg", "Hélène", "Søren")),
        *((name, "cp1250") for name in ("Sýkořička, Jiří", "Radosław", "Erdős", "Kovačević")),
        *((name, "cp1251") for name in ("Иванов, Иван", "Таль")),
    ],
)
@pytest.mark.parametrize("games_before", [0, 6000])
def test_names_survive_each_encoding(name, code_page, games_before):
    text = GAME.format("Lee") * games_before + GAME.format(name)
    assert {as_text(text.encode(encoding)) for encoding in (code_page, *UNICODE)} == {text}


@pytest.mark.parametrize("text", ["e4", "1. e4 e5 ½-½", "1. e4± e5∞", "1. 11–15 22–18"])
def test_a_short_game_in_utf_8_is_not_taken_for_anything_else(text):
    assert as_text(text.encode()) == text


@pytest.mark.parametrize("code_page", ["cp1252", "utf-8"])
@pytest.mark.parametrize("ending", ["", "\r\n\x1a"])
def test_a_draw_is_read_whichever_code_page_its_halves_suggest(code_page, ending):
    [game] = read_pgn(f'[White "Müller"]\n1. e4 e5 ½-½\n{ending}'.encode(code_page))
    assert (game.header, game.error) == ({"White": "Müller", "Result": "1/2-1/2"}, None)


@pytest.mark.parametrize(
    "title", ["BMW Open", "MZ v AB", "GIFT of a pawn", "ID3", "\x1b[1mÉ\x1b[m"]
)
def test_text_that_begins_as_another_kind_of_file_does_is_still_text(title):
    assert as_text(f"{title}\n1. e4".encode()) == f"{title}\n1. e4"


def zipped(*names):
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name in names:
            archive.writestr(name, "1. e4")
    return packed.getvalue()


def test_json_with_emoji_survives():
    text = json.dumps({"format": "bonkcade-saves", "data": "🦊 👩‍🚀"}, ensure_ascii=False)
    assert as_text(text.encode()) == text


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (zipped("games.pgn"), "a zip archive. Unpack it"),
        (zipped("[Content_Types].xml", "_rels/.rels", "xl/workbook.xml"), "a spreadsheet. Copy"),
        (zipped("[Content_Types].xml", "_rels/.rels", "word/document.xml"), "document. Copy"),
        (b"{\\rtf1 1. e4}", "an RTF document"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF\0", "a picture"),
        (b"GIF89a\x01\0\x01\0\x80\0\0\xff\xff\xff", "not a text file"),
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
    ids=range(15),
)
def test_other_kinds_of_file_are_named(data, cause):
    with pytest.raises(FileError, match=cause):
        as_text(data)


def test_pasted_text_does_not_load_the_decoder():
    code = "import sys, bonkcade.gambit as g; list(g.read_pgn('1. e4')); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "bonkcade.core.files.text" in loaded
    assert not {"chardet", "filetype"} & {*loaded}
