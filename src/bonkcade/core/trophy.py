"""A board game's personal record: the strongest bot beaten, and the fewest moves that it took."""

from dataclasses import dataclass

from bonkcade.core.saves import SaveError, SaveFormat
from bonkcade.core.shelf import Shelf

TROPHY_KEY = "best-win"

_LEVELS = ("easy", "normal", "hard", "master")


@dataclass(frozen=True, slots=True)
class Trophy:
    """Version 1."""

    level: str
    moves: int

    @property
    def merit(self) -> tuple[int, int]:
        return _LEVELS.index(self.level), -self.moves


_FORMAT = SaveFormat("best-win", 1, Trophy)


def read_trophy(text: str) -> Trophy:
    trophy = _FORMAT.read(text)
    if trophy.level not in _LEVELS:
        raise SaveError("it names an unknown level")
    return trophy


def award(shelf: Shelf, trophy: Trophy) -> None:
    held = shelf.load(TROPHY_KEY, read_trophy)
    if not held or trophy.merit > held.merit:
        shelf.put(TROPHY_KEY, _FORMAT.write(trophy))


def boasts(shelf: Shelf) -> tuple[str, ...]:
    held = shelf.load(TROPHY_KEY, read_trophy)
    return (f"Beat {held.level.title()} in {held.moves} moves",) if held else ()
