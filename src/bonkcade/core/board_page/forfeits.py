"""A rated game that is given up in a lost position counts as a loss, until it is finished."""

from itertools import accumulate

from bonkcade.core.board import rating
from bonkcade.core.board.home import Home
from bonkcade.core.board.messages import StartGame
from bonkcade.core.board.mode import Context
from bonkcade.core.board.saved import LocalGame
from bonkcade.core.board.session import Handler
from bonkcade.core.board.table import Events
from bonkcade.core.coach.coach import Coach
from bonkcade.core.codec import Message
from bonkcade.core.session import Notice
from bonkcade.core.text import _

_LOST = 13  # Chances in 100, by material alone: a rook behind, or three men.
_POSITIONS = 3  # It has to last this long, or it may be the middle of an exchange.
_NEWS = _("You were far behind, so that game is rated as a loss unless you finish it.")


class Forfeits(Handler):
    """Only the player's own Restart or new game gives one up. A link never does."""

    def __init__(self, context: Context, coach: Coach[object]) -> None:
        self._context, self._coach, self._home = context, coach, context.stack.find(Home)
        self._before: LocalGame | None = None  # As the command in hand found it.

    def handle(self, command: Message) -> Events | None:
        may_restart = isinstance(command, (StartGame, self._context.game.commands))
        self._before = self._home.current if self._home and may_restart else None
        return None

    def settle(self, events: Events) -> Events:
        left, self._before = self._before, None
        if not (left and self._home) or self._home.log.entries or self._home.log.aided:
            return events
        store, owner = self._context.store, self._context.owner
        played = rating.rated_game(self._context.game, left.log, left.table.state)
        held = rating.RATINGS.held(store, owner)
        # Nobody's rating begins with a game that they didn't finish.
        if not (played and held.games) or played.finished or not self._is_lost(left):
            return events
        rating.rate(store, owner, played)
        return events if rating.RATINGS.held(store, owner) == held else [*events, Notice(_NEWS)]

    def _is_lost(self, left: LocalGame) -> bool:
        referee, coach, log = self._context.game.referee, self._coach, left.log
        actions, start = (entry.action for entry in log.entries), referee.begin(log.rules, log.fen)
        latest = list(accumulate(actions, referee.replay, initial=start))[-_POSITIONS:]
        sign = 1 if log.movers(0) == [None] else -1
        return all(coach.chance(sign * coach.material(state)) <= _LOST for state in latest)
