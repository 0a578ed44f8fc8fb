"""What a mode tells a game about whoever is looking, so that the game can make its view."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from bonkcade.core.board.accounts import AccountView
from bonkcade.core.board.log import Seating
from bonkcade.core.board.messages import PlayView
from bonkcade.core.board.premoves import Premove
from bonkcade.core.online.messages import OnlineView
from bonkcade.core.practice.messages import PracticeView
from bonkcade.core.session import Refusal, RefusedError, Status
from bonkcade.core.study.messages import StudyView


class Role(Enum):
    LOCAL = auto()
    TRY_OUT = auto()  # Playing on from a review.
    MATCH = auto()  # Playing or watching online.
    REVIEW = auto()
    PRACTICE = auto()  # A puzzle or a lesson.


@dataclass(frozen=True, slots=True)
class Viewer:
    role: Role
    mode: Status
    rules: str  # In a review, this and the seating are those of the game that waits behind it.
    seating: Seating
    blocked: Refusal | None  # Why they can't act now.
    bot_to_move: bool = False
    can_undo: bool = False
    can_restore: bool = False
    seated: bool = False  # In a match or in practice: they are the near player, and not watching.
    waiting: str | None = None  # In a match: what has to happen before it can start.
    names: tuple[str, str] = ("", "")  # In a review or a match: the players, where they are known.
    better_move: Any = None  # In a review, before a mistake.
    hint: Any = None  # In practice: the move to point at.
    faces: tuple[str, str] = ("", "")  # In a match, beside `names`.
    premove: Premove | None = None  # None unless one can be chosen now.
    played: Seating | None = None  # Of a game that is over, when `seating` is the next game's.

    @property
    def opponents(self) -> Seating:
        """Who is named on the board."""
        return self.played or self.seating

    def check_turn(self) -> None:
        if self.blocked:
            raise RefusedError(self.blocked.reason, self.blocked.text)


@dataclass(frozen=True, slots=True)
class Panels:
    """The parts of a view that are the same in every board game."""

    study: StudyView
    online: OnlineView
    account: AccountView | None
    play: PlayView
    practice: PracticeView
