"""What a mode tells a game about whoever is looking, so that the game can make its view."""

from dataclasses import dataclass
from typing import Any

from bonkcade.core.board.accounts import AccountView
from bonkcade.core.board.log import Seating
from bonkcade.core.board.premoves import Premove
from bonkcade.core.session import Refusal, RefusedError, Status


@dataclass(frozen=True, slots=True)
class Narration:
    """Somebody else does the talking about this position."""

    heading: str
    sentence: str


@dataclass(frozen=True, slots=True)
class Viewer:
    status: Status
    rules: str  # In a review, this and the seating are those of the game that waits behind it.
    seating: Seating
    blocked: Refusal | None  # Why they can't act now.
    local: bool = False  # Both sides are played on this device.
    remote: bool = False  # Each side has a device of its own.
    for_keeps: bool = False  # The result goes on their record.
    seated: bool = False  # They are the near player, and the far one is no bot of theirs.
    bot_to_move: bool = False
    can_undo: bool = False
    can_restore: bool = False
    account: AccountView | None = None  # Whose name the near side goes by.
    names: tuple[str, str] = ("", "")  # The players, where they are known.
    faces: tuple[str, str] = ("", "")
    waiting: str | None = None  # What has to happen before the game can go on.
    narration: Narration | None = None
    better_move: Any = None  # Than the mistake that comes next.
    hint: Any = None  # The move to point at.
    premove: Premove | None = None  # None unless one can be chosen now.
    played: Seating | None = None  # Of a game that is over, when `seating` is the next game's.

    @property
    def opponents(self) -> Seating:
        """Who is named on the board."""
        return self.played or self.seating

    @property
    def shows_result(self) -> bool:
        return self.local or self.remote

    def check_turn(self) -> None:
        if self.blocked:
            raise RefusedError(self.blocked.reason, self.blocked.text)
