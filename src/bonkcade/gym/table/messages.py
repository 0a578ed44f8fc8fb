"""What passes between the gym's page and its table. Positions are in steps."""

from dataclasses import dataclass
from typing import TypeAlias

from bonkcade.core.codec import Message
from bonkcade.core.session import File, Spoken, StorageChanged, Tick, Wake
from bonkcade.gym.rules.events import RunEvent


@dataclass(frozen=True, slots=True)
class Steer(Message):
    """How far the keys or a stick are pushed, from -100 (left) to 100."""

    percent: int


@dataclass(frozen=True, slots=True)
class Aim(Message):
    """Run to this point and stop there."""

    x: int


@dataclass(frozen=True, slots=True)
class Flex(Message):
    """A fresh press of the flex key or button. Outside a run it does what `Confirm` does."""


@dataclass(frozen=True, slots=True)
class Confirm(Message):
    """A fresh press of Enter: start, resume or play again."""


@dataclass(frozen=True, slots=True)
class Start(Message):
    """A new run."""

    daily: bool


@dataclass(frozen=True, slots=True)
class Pause(Message):
    """Pause, and let go of the controls. With `toggle`, a paused run resumes."""

    toggle: bool


@dataclass(frozen=True, slots=True)
class Watch(Message):
    """Play the last run back."""


@dataclass(frozen=True, slots=True)
class EndReplay(Message):
    """Skip to the results of the run being watched."""


@dataclass(frozen=True, slots=True)
class Download(Message):
    """Ask for the last run as a file."""


@dataclass(frozen=True, slots=True)
class Today(Message):
    """The UTC date, such as 2026-12-25."""

    day: str


PlayCommand: TypeAlias = (
    Steer | Aim | Flex | Confirm | Start | Pause | Watch | EndReplay | Download | Today
)
Command: TypeAlias = PlayCommand | Wake | Tick | StorageChanged


@dataclass(frozen=True, slots=True)
class Began(Message):
    """Another run is on show, so the animations of earlier events are stale."""

    entrance: bool


@dataclass(frozen=True, slots=True)
class Notice(Message):
    """A problem with a save or a link."""

    text: str


Event: TypeAlias = RunEvent | Began | File | Notice | Spoken
