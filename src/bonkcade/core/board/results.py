"""A game's own words for its result, and the words that all games share."""

from dataclasses import dataclass
from typing import Protocol

from bonkcade.core.referee import Call
from bonkcade.core.text import NO_TEXT, Text, _

FLAG_DRAW = _("Time ran out, but the other side could never win.")


@dataclass(frozen=True, slots=True)
class ResultView:
    """What happened on the board. The result card adds the crowns and the buttons."""

    winner: str | None  # A side, as the game's styles know it.
    title: Text
    reason: Text
    summary: Text = NO_TEXT
    celebrate: bool = False  # A person here won.


class GameView(Protocol):
    """All that the shared page reads of a game's view."""

    @property
    def result(self) -> ResultView | None:
        """None until the card should show, and unless the viewer `shows_result`."""


def result_title(winner: Text | None) -> Text:
    return _("{side} wins!", side=winner) if winner else _("It's a draw!")


def called_reason(call: Call, loser: Text | None) -> Text:
    side = loser or NO_TEXT
    return {
        Call.RESIGNED: _("{side} resigned.", side=side),
        Call.AGREED: _("Both players agreed."),
        Call.ABANDONED: _("{side} left the game.", side=side),
        Call.FLAGGED: _("{side} ran out of time.", side=side) if loser else FLAG_DRAW,
        Call.ABORTED: _("It doesn't count."),
    }[call]
