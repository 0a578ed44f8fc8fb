"""A game played here as a scoresheet."""

from collections.abc import Iterable
from dataclasses import replace

from bonkcade.core.board.clocks import FLAG, TimeControl
from bonkcade.core.board.game import BoardGame
from bonkcade.core.board.log import GameLog
from bonkcade.core.board.scoresheet import Scoresheet
from bonkcade.core.board.table import TableT
from bonkcade.core.session import Device


def own_scoresheet(
    game: BoardGame[TableT],
    device: Device,
    start: GameLog,
    state: object,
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
    game: BoardGame[TableT],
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
