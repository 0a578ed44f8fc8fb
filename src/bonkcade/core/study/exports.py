"""A scoresheet as a file."""

import re
from binascii import crc32
from dataclasses import replace
from typing import Protocol

from bonkcade.core.board.game import BoardGame
from bonkcade.core.board.scoresheet import Scoresheet
from bonkcade.core.board.table import TableT
from bonkcade.core.files.sheets import Sheet
from bonkcade.core.session import File
from bonkcade.core.text import Text

_LONGEST_PART = 30  # Of a file's name.


class FileFormat(Protocol):
    def read(self, sheet: Sheet) -> tuple[Scoresheet | None, Text | None]:
        """The game as far as it can be read, and why no further."""

    def write(self, sheet: Scoresheet) -> tuple[str, str]:
        """A file's extension, and its text. It has the notes, where the format allows."""


def as_file(game: BoardGame[TableT], files: FileFormat, sheet: Scoresheet) -> File:
    """Its name ends in a checksum, so that two games of one day don't share it."""
    notes = sheet.notes or tuple(map(_clock_note, sheet.clocks or ()))
    extension, text = files.write(replace(sheet, notes=notes))
    names = [name for name in map(sheet.tag, game.analyst.player_tags) if name]
    parts = (game.title, sheet.tag("Date"), " v ".join(name[:_LONGEST_PART] for name in names))
    words = re.findall(r"[^\W_]+", " ".join(part[: 3 * _LONGEST_PART] for part in parts).lower())
    checksum = crc32(text.encode(errors="replace")) % 2**16
    return File(f"{'-'.join(words)}-{checksum:04x}.{extension}", text)


def _clock_note(ms: int) -> str:
    minutes, seconds = divmod(ms // 1000, 60)
    return f" {{[%clk {minutes // 60}:{minutes % 60:02}:{seconds:02}]}}"
