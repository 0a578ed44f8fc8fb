"""A game as a file holds it, and as a review shows it."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Scoresheet:
    rules: str
    fen: str | None  # None is the usual start.
    moves: tuple[str, ...]  # The referee's actions, each a whole move.
    tags: dict[str, str]  # Named as they were written.
    clocks: tuple[int, ...] | None = None  # The milliseconds that each move left its player.
    # An opened file's marks, comments and variations: those before the first move, and after each.
    preface: str | None = None
    notes: tuple[str, ...] | None = None

    def tag(self, name: str) -> str:
        """Empty if it is missing, or only says that it is unknown."""
        values = (text.strip() for key, text in self.tags.items() if key.lower() == name.lower())
        return next((text for text in values if text.strip("?.*-")), "")
