"""Playing on from a review, against the bot. It earns nothing, and belongs to one tab."""

from dataclasses import replace

from bonkcade.core.board.game import Change, NewGame
from bonkcade.core.board.local import Local
from bonkcade.core.board.messages import ResumeGame
from bonkcade.core.board.mode import Context
from bonkcade.core.board.saved import GameWriter, LocalGame
from bonkcade.core.board.table import Events
from bonkcade.core.codec import Message
from bonkcade.core.session import RefusedError
from bonkcade.core.store import TAB_KEYS
from bonkcade.core.study.messages import TryOutView
from bonkcade.core.text import _

TRY_OUT_KEY = f"{TAB_KEYS}try-out"


class TryOut(Local):
    covers, lets_games_start = True, False

    def __init__(self, context: Context, current: LocalGame) -> None:
        super().__init__(context)
        self._writer = GameWriter(self.game)
        self._sit_at(current)

    def handle(self, command: Message) -> Events | None:
        if not self.is_shown:
            return None
        if isinstance(command, ResumeGame):
            raise RefusedError("trying_out", _("This is a try-out. Press Done to go back first."))
        return super().handle(command)

    def panel(self) -> TryOutView:
        return TryOutView()

    def settle(self, events: Events) -> Events:
        self.context.store.put(TRY_OUT_KEY, self._writer.write(self.current))
        return events

    def close(self) -> None:
        self.context.store.put(TRY_OUT_KEY, None)

    def _begin(self, request: NewGame) -> Events:
        if (request.rules, request.seating) != (self.log.rules, self.seating):
            raise RefusedError(
                "trying_out", _("This is a try-out. Press Done to start a new game.")
            )
        return self._replace(
            self._game_at(replace(self.log, entries=(), aided=None, shut_out=None)), Change.NEW_GAME
        )
