"""A move chosen while the other player is thinking. It is played at once, if it is legal."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any

from bonkcade.core.codec import Message
from bonkcade.core.referee import Player


@dataclass(frozen=True, slots=True)
class Premove:
    """It is empty, or has a piece in hand and where that might go, or is complete."""

    origin: int | None = None
    targets: tuple[int, ...] = ()
    target: int | None = None

    @property
    def path(self) -> tuple[int, ...]:
        return () if self.origin is None or self.target is None else (self.origin, self.target)


class Premoves(ABC):
    """What a game supplies for them."""

    @abstractmethod
    def touched(self, command: Any) -> tuple[int | None, ...]:
        """The squares of a tap or a drag, in order. None is beside the board."""

    @abstractmethod
    def tap(self, square: int) -> Message:
        """The command for one."""

    @abstractmethod
    def reach(self, state: Any, player: Player, origin: int) -> tuple[int, ...]:
        """Wherever some reply could let that player's piece go. Empty if they have none there."""

    @abstractmethod
    def action(self, state: Any, origin: int, target: int) -> str | None:
        """None unless it is legal."""

    def meant(self, state: Any, origin: int, square: int) -> int:
        """The target that a touch on `square` stands for, if that target is on offer."""
        return square

    def after_touch(
        self, premove: Premove, state: Any, player: Player, square: int | None
    ) -> Premove:
        """Anything but a place for the piece in hand picks another up, or lets go."""
        if square is None:
            return Premove()
        if premove.origin is not None:
            for target in (square, self.meant(state, premove.origin, square)):
                if target in premove.targets:
                    return Premove(premove.origin, target=target)
        targets = self.reach(state, player, square)
        return Premove(square, targets) if targets else Premove()
