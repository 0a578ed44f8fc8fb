"""What happens in a run. Positions are in steps."""

from dataclasses import dataclass
from enum import StrEnum
from typing import TypeAlias

from bonkcade.core.codec import Message
from bonkcade.core.text import Text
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

    label: Text


@dataclass(frozen=True, slots=True)
class LevelledUp(Message):
    """Weights come faster now."""

    level: int


class Grade(StrEnum):
    PERFECT = "perfect"
    GOOD = "good"


@dataclass(frozen=True, slots=True)
class Graded(Message):
    """A flex was on the beat of a weight that he caught."""

    grade: Grade
    points: int


@dataclass(frozen=True, slots=True)
class Hit(Message):
    """A hazard landed on him."""

    id: int
    kind: Kind
    x: int


@dataclass(frozen=True, slots=True)
class Bounced(Message):
    """A hazard landed on him, and did no harm."""

    id: int
    kind: Kind
    x: int


@dataclass(frozen=True, slots=True)
class Racked(Message):
    """The bar was banked."""

    points: int
    multiplier: int


@dataclass(frozen=True, slots=True)
class Spilled(Message):
    """Plates fell off the bar, which is worth this many points less."""

    points: int
    plates: int


@dataclass(frozen=True, slots=True)
class Spotted(Message):
    """A spill was prevented."""


@dataclass(frozen=True, slots=True)
class SetCleared(Message):
    """`offer` names the perks, from left to right."""

    number: int
    offer: tuple[Text, ...]


@dataclass(frozen=True, slots=True)
class BossCame(Message):
    """Its set begins."""

    name: Text
    taunt: Text


@dataclass(frozen=True, slots=True)
class BossTired(Message):
    """Its stamina has fallen past three quarters, a half or a quarter."""

    name: Text
    percent: int
    line: Text | None


@dataclass(frozen=True, slots=True)
class BossBeaten(Message):
    """`bonus` is for a set with no miss and no hit, and `bounty` for beating it at all."""

    line: Text
    healed: bool
    bonus: int
    bounty: int


@dataclass(frozen=True, slots=True)
class Picked(Message):
    """A perk was taken."""

    name: Text


GauntletEvent: TypeAlias = (
    Graded
    | Hit
    | Bounced
    | Racked
    | Spilled
    | Spotted
    | SetCleared
    | BossCame
    | BossTired
    | BossBeaten
    | Picked
)
RunEvent: TypeAlias = Caught | Missed | Drank | Flexed | Streak | LevelledUp | GauntletEvent
