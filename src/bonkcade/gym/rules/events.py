"""What happens in a run. Positions are in steps."""

from dataclasses import dataclass
from typing import TypeAlias

from bonkcade.core.codec import Message
from bonkcade.gym.rules.tuning import Kind


@dataclass(frozen=True, slots=True)
class Caught(Message):
    """`points` is all that the score gained, an early flex's bonus included."""

    id: int
    kind: Kind
    x: int
    points: int
    flexed: bool
    combo: int


@dataclass(frozen=True, slots=True)
class Missed(Message):
    """A weight hit the floor, and ended a combo of this length."""

    id: int
    kind: Kind
    x: int
    lost_combo: int


@dataclass(frozen=True, slots=True)
class Drank(Message):
    """A protein shake was collected."""

    id: int
    x: int


@dataclass(frozen=True, slots=True)
class Flexed(Message):
    """`points` is the bonus, if this came just after a catch."""

    points: int


@dataclass(frozen=True, slots=True)
class Streak(Message):
    """The combo reached a milestone."""

    label: str


@dataclass(frozen=True, slots=True)
class LevelledUp(Message):
    """Weights come faster now."""

    level: int


RunEvent: TypeAlias = Caught | Missed | Drank | Flexed | Streak | LevelledUp
