"""Links to a board game, and the reel of its best moment. A browser gets this after the start."""

from dataclasses import dataclass, replace
from itertools import accumulate
from typing import Any

from bonkcade.core.arcade.links import LinkKind, read_link, write_link
from bonkcade.core.arcade.messages import LinkMade, Reel
from bonkcade.core.arcade.reels import CLIP_MS, cue
from bonkcade.core.board.game import BoardGame, Change
from bonkcade.core.board.scoresheet import Scoresheet
from bonkcade.core.board.viewer import Panels, Role, Viewer
from bonkcade.core.rng import Rng
from bonkcade.core.saves import SaveFormat
from bonkcade.core.session import RefusedError, Status

_FIRST_MS, _MOVE_MS, _STEP_MS = 500, 1000, 100
_CLIMAX_AFTER_MS = 1100
_MOST_MOVES = 2000


@dataclass(frozen=True, slots=True)
class _SentGame:
    game: str
    sheet: Scoresheet


_FORMAT = SaveFormat("sent-game", 1, _SentGame)


def game_link(game: BoardGame[Any], sheet: Scoresheet) -> LinkMade:
    text = _FORMAT.write(_SentGame(game.referee.game, _without_notes(sheet)))
    return LinkMade(write_link(LinkKind.GAME, text), f"Look at this game of {game.title}.")


def sent_game(game: BoardGame[Any], fragment: str) -> Scoresheet:
    def read(text: str) -> Scoresheet:
        sent = _FORMAT.read(text)
        if sent.game != game.referee.game or sent.sheet.rules not in game.referee.variants:
            raise ValueError("it is for another game")
        if len(sent.sheet.moves) > _MOST_MOVES:
            raise ValueError(f"it has more than {_MOST_MOVES:,} moves")
        return _without_notes(sent.sheet)

    return read_link(LinkKind.GAME, fragment, read)


def _without_notes(sheet: Scoresheet) -> Scoresheet:
    """No page shows them, so nobody would know what they were sending, or passing on."""
    return replace(sheet, preface=None, notes=None)


def reel_of(game: BoardGame[Any], sheet: Scoresheet, near: int, panels: Panels) -> Reel:
    """The best move, and a few before it. Of equals, the latest is best."""
    if not sheet.moves:
        raise RefusedError("no_moves", "A clip needs a move to show.")
    start = game.referee.begin(sheet.rules, sheet.fen)
    states = list(accumulate(sheet.moves, game.referee.replay, initial=start))
    dramas = [game.drama(*states[at : at + 2]) for at in range(len(sheet.moves))]
    best = max(range(len(dramas)), key=lambda at: (dramas[at][0], at))
    first = max(best - game.clip_lead_in, 0)
    seating = replace(game.first_seating, bot=False, near=near)
    viewer = Viewer(Role.LOCAL, Status.PLAYING, sheet.rules, seating, None)
    table = game.table(states[first], seating, Rng(best))
    table, events = game.announce(table, Change.JUMPED, viewer)
    cues = [cue(0, [], game.view(table, viewer, panels))]
    due = {_FIRST_MS + _MOVE_MS * (at - first): at for at in range(first, best + 1)}
    for ms in range(_STEP_MS, CLIP_MS, _STEP_MS):
        table, ticked = game.tick(table, _STEP_MS, earning=False)
        events = ticked or []
        if ms in due:
            table = game.for_clip(table, climax=due[ms] == best)
            table, moved = game.act_out(table, sheet.moves[due[ms]])
            events += moved
        if ticked is not None or ms in due:
            cues.append(cue(ms, events, game.view(table, viewer, panels)))
    return Reel(dramas[best][1], CLIP_MS, max(due) + _CLIMAX_AFTER_MS, tuple(cues))
