"""What a review's searches have found. Every verdict follows from it, so it is all that is kept."""

from binascii import crc32
from collections.abc import Sequence
from dataclasses import dataclass

from bonkcade.core.board.saved import MAX_GAME_LENGTH
from bonkcade.core.board.scoresheet import Scoresheet
from bonkcade.core.saves import SaveError, SaveFormat
from bonkcade.core.text import _


@dataclass(frozen=True, slots=True)
class Finding:
    """The best move in a position, apart from the one that was played there."""

    looks: int = 0  # Each went deeper than the last.
    score: int = 0
    earlier_score: int = 0  # At the look before the last.
    line: tuple[str, ...] = ()  # Empty if there is no such move.


@dataclass(frozen=True, slots=True)
class _Saved:
    findings: tuple[str, ...]  # For each position, its finding's numbers and moves.
    checksum: int  # Of those and their game. It spares playing every line out to check it.


_FORMAT = SaveFormat("board-analysis", 1, _Saved, 10 * MAX_GAME_LENGTH)


def write_findings(sheet: Scoresheet, findings: Sequence[Finding]) -> str:
    rows = tuple(
        " ".join([str(each.looks), str(each.score), str(each.earlier_score), *each.line])
        for each in findings
    )
    return _FORMAT.write(_Saved(rows, _checksum(sheet, rows)))


def read_findings(sheet: Scoresheet, text: str) -> list[Finding]:
    """Raises `SaveError`."""
    saved = _FORMAT.read(text)
    if saved.checksum != _checksum(sheet, saved.findings):
        raise SaveError(_("it is damaged"))
    return [
        Finding(int(looks), int(score), int(earlier), tuple(line))
        for looks, score, earlier, *line in map(str.split, saved.findings)
    ]


def _checksum(sheet: Scoresheet, rows: Sequence[str]) -> int:
    whole = "\n".join([sheet.rules, sheet.fen or "", *sheet.moves, *rows])
    return crc32(whole.encode(errors="replace"))
