"""What happened, for the page to act out."""

from dataclasses import dataclass
from typing import TypeAlias

from bonkcade.core.codec import Message
from bonkcade.gambit.rules.board import Kind, Square
from bonkcade.gambit.rules.game import Figure


@dataclass(frozen=True, slots=True)
class Selected(Message):
    """A piece was picked up."""


@dataclass(frozen=True, slots=True)
class Refused(Message):
    """A tap was refused. This piece, if any, takes it personally."""

    piece: int | None


@dataclass(frozen=True, slots=True)
class Moved(Message):
    """A move. Figures are as they were before it. Castling is two of these."""

    mover: Figure
    target: Square
    victim: Figure | None
    promotion: Kind | None
    bonk_cam_ms: int  # 0 for no BONK CAM.


@dataclass(frozen=True, slots=True)
class BonkCamEnded(Message):
    """It ran its time, or was cut short."""

    skipped: bool


@dataclass(frozen=True, slots=True)
class DanceBegan(Message):
    """A dance party began, or began again. The view says how long it goes on."""


@dataclass(frozen=True, slots=True)
class Won(Message):
    """The finale begins."""


@dataclass(frozen=True, slots=True)
class Rearranged(Message):
    """The pieces belong elsewhere now, so the animations of earlier events are stale."""

    reset: bool  # As opposed to an undo, or another tab's move.


Event: TypeAlias = Selected | Refused | Moved | BonkCamEnded | DanceBegan | Won | Rearranged
