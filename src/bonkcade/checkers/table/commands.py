"""What the page can ask for."""

from dataclasses import dataclass
from typing import TypeAlias

from bonkcade.checkers.rules.actions import Power
from bonkcade.checkers.rules.board import Square
from bonkcade.checkers.tokens.tuning import Level
from bonkcade.core.board.session import Tap
from bonkcade.core.codec import Message


@dataclass(frozen=True, slots=True)
class Pick(Tap):
    """A tap on the board: a piece, a destination or a power's target."""

    square: Square | None  # None is a light square.


@dataclass(frozen=True, slots=True)
class Drop(Tap):
    """A dragged piece was let go."""

    origin: Square
    target: Square


@dataclass(frozen=True, slots=True)
class Cancel(Tap):
    """Put down the selected piece and stop aiming."""


@dataclass(frozen=True, slots=True)
class PressPower(Tap):
    """Buy a power, or start or stop aiming one."""

    power: Power


@dataclass(frozen=True, slots=True)
class Redeem(Message):
    """Try a code."""

    code: str


@dataclass(frozen=True, slots=True)
class Restart(Message):
    """A new game."""


@dataclass(frozen=True, slots=True)
class Restore(Message):
    """Go back to the unfinished game that a restart, a link or a try-out replaced."""


@dataclass(frozen=True, slots=True)
class Undo(Message):
    """Take back a move in a Pure game."""


@dataclass(frozen=True, slots=True)
class SetLevel(Message):
    """Change the bot, mid-game too."""

    level: Level


@dataclass(frozen=True, slots=True)
class CreateAccount(Message):
    """The new account starts with a copy of the present game and tokens."""

    name: str
    email: str
    password: str
    avatar: str


@dataclass(frozen=True, slots=True)
class SignIn(Message):
    """Switch to an account's saved game."""

    email: str
    password: str


@dataclass(frozen=True, slots=True)
class SignOut(Message):
    """Switch to the guest's saved game."""


@dataclass(frozen=True, slots=True)
class SetAvatar(Message):
    """Change the signed-in account's avatar."""

    avatar: str


@dataclass(frozen=True, slots=True)
class DeleteAccount(Message):
    """Remove the signed-in account and its game."""


BoardCommand: TypeAlias = (
    Pick | Drop | Cancel | PressPower | Redeem | Restart | Restore | Undo | SetLevel
)
AccountCommand: TypeAlias = CreateAccount | SignIn | SignOut | SetAvatar | DeleteAccount
