"""A game played here as a scoresheet, and any scoresheet as a file."""

import re
from binascii import crc32
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from bonkcade.core.board.clocks import FLAG, TimeControl
from bonkcade.core.board.game import BoardGame
from bonkcade.core.board.log import GameLog
from bonkcade.core.board.scoresheet import Scoresheet
from bonkcade.core.session import Device, File

_LONGEST_PART = 30  # Of a file's name.


def own_scoresheet(
    game: BoardGame[Any],
    device: Device,
    start: GameLog,
    state: Any,
    names: tuple[str, str],
    began_at: int | None,
) -> Scoresheet:
    tags = {"Event": game.title}
    if began_at is not None:
        tags["Date"] = device.strftime("%Y.%m.%d", began_at)
    tags |= zip(game.analyst.player_tags, names, strict=True)
    tags["Result"] = str(game.referee.result(state) or "*")
    return Scoresheet(start.rules, start.fen, game.analyst.moves(state), tags)


def with_clocks(
    game: BoardGame[Any],
    sheet: Scoresheet,
    control: TimeControl | None,
    times: Iterable[tuple[str, int]],
) -> Scoresheet:
    """`times` has each action, and what it left on its player's clock. A move can take several."""
    if not control:
        return sheet
    state, left, tags = game.referee.begin(sheet.rules, sheet.fen), {}, {"TimeControl": control.tag}
    for action, ms in times:
        if action == FLAG:
            tags["Termination"] = "time forfeit"
        else:
            state = game.referee.replay(state, action)
            left[len(game.analyst.moves(state))] = ms
    clocks = tuple(left.get(count + 1, 0) for count in range(len(sheet.moves)))
    return replace(sheet, tags=sheet.tags | tags, clocks=clocks)


def as_file(game: BoardGame[Any], sheet: Scoresheet) -> File:
    """Its name ends in a checksum, so that two games of one day don't share it."""
    notes = sheet.notes or tuple(map(_clock_note, sheet.clocks or ()))
    extension, text = game.files().write(replace(sheet, notes=notes))
    names = [name for name in map(sheet.tag, game.analyst.player_tags) if name]
    parts = (game.title, sheet.tag("Date"), " v ".join(name[:_LONGEST_PART] for name in names))
    words = re.findall(r"[^\W_]+", " ".join(part[: 3 * _LONGEST_PART] for part in parts).lower())
    checksum = crc32(text.encode(errors="replace")) % 2**16
    return File(f"{'-'.join(words)}-{checksum:04x}.{extension}", text)


def _clock_note(ms: int) -> str:
    minutes, seconds = divmod(ms // 1000, 60)
    return f" {{[%clk {minutes // 60}:{minutes % 60:02}:{seconds:02}]}}"
