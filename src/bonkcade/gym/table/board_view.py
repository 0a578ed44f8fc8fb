"""What the leaderboard's dialog shows."""

from dataclasses import dataclass
from functools import lru_cache

from bonkcade.core.screen import Button
from bonkcade.core.text import Text, _, listed
from bonkcade.gym.table.messages import PlayPosted, ShowBoard
from bonkcade.gym.table.scores import Board, Standing, Standings

_TABS = {Board.TODAY: _("Today"), Board.ALL_TIME: _("All time"), Board.WEEK: _("Weekly Gauntlet")}


@dataclass(frozen=True, slots=True)
class RowButton:
    """To a screen reader, it also says whose row it is in."""

    button: Button
    spoken: Text


@dataclass(frozen=True, slots=True)
class BoardRow:
    """A run, to watch or to race."""

    standing: Standing
    notes: Text
    buttons: tuple[RowButton, ...]


@dataclass(frozen=True, slots=True)
class BoardView:
    """The main tab is the board on show."""

    tabs: tuple[Button, ...]
    name: str
    post: Text | None  # The form's button. None if there is no run to post.
    problem: Text | None
    posting: Text | None
    summary: Text | None
    rows: tuple[BoardRow, ...]
    delete: Button | None


def tabs(board: Board) -> tuple[Button, ...]:
    return tuple(Button(label, ShowBoard(each), each is board) for each, label in _TABS.items())


def summary(standings: Standings, board: Board, can_post: bool) -> Text | None:
    if not standings.players:
        return _("Nobody has lifted yet. The top spot is yours for the taking.")
    if own := standings.own:
        return _("You are number {rank} of {n}.", rank=own.rank, n=standings.players)
    if can_post:
        return None
    if board is Board.WEEK:
        return _("Finish a weekly Gauntlet to get on it.")
    return _("Finish a Daily run to get on it.")


@lru_cache(maxsize=1)
def rows(standings: Standings, dated: bool) -> tuple[BoardRow, ...]:
    return tuple(_row(row, dated) for row in standings.rows)


def _row(row: Standing, dated: bool) -> BoardRow:
    buttons = (
        RowButton(Button(_("Watch"), PlayPosted(row.id, False)), _("Watch {name}", name=row.name)),
        RowButton(Button(_("Race"), PlayPosted(row.id, True)), _("Race {name}", name=row.name)),
    )
    return BoardRow(row, listed([_("You")] * row.own + [row.day] * dated), buttons)
