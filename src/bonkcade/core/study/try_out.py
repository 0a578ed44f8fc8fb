"""Playing on from a review, against the bot. It earns nothing, and belongs to one tab."""

from dataclasses import replace
from typing import Any

from bonkcade.core.board.game import BoardGame, Change, NewGame
from bonkcade.core.board.local import Local
from bonkcade.core.board.messages import ResumeGame
from bonkcade.core.board.saved import LocalGame, write_games
from bonkcade.core.board.viewer import Role
from bonkcade.core.session import Device, RefusedError
from bonkcade.core.store import TAB_KEYS, SaveStore

TRY_OUT_KEY = f"{TAB_KEYS}try-out"


class TryOut(Local):
    role = Role.TRY_OUT

    def __init__(
        self, game: BoardGame[Any], device: Device, store: SaveStore, current: LocalGame
    ) -> None:
        super().__init__(game, device, current)
        self._store = store

    def save(self) -> None:
        self._store.put(TRY_OUT_KEY, write_games(self.game, self.current, None, stamp=0))

    def handle(self, command: Any) -> list[Any]:
        if isinstance(command, ResumeGame):
            raise RefusedError("trying_out", "This is a try-out. Press Done to go back first.")
        return super().handle(command)

    def _begin(self, request: NewGame) -> list[Any]:
        if (request.rules, request.seating) != (self.log.rules, self.seating):
            raise RefusedError("trying_out", "This is a try-out. Press Done to start a new game.")
        return self._replace(
            self._game_at(replace(self.log, entries=(), aided=None, shut_out=None)), Change.NEW_GAME
        )
