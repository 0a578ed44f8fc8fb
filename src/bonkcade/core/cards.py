"""What a game tells the lobby, which has to be drawn without waiting for Python."""

from dataclasses import dataclass, replace

from bonkcade.core.saves import SaveError, SaveFormat
from bonkcade.core.store import SaveStore
from bonkcade.core.text import Text

CARD_KEY = "card"


@dataclass(frozen=True, slots=True)
class Card:
    """Version 2. All but its time is worked out from the game's saves."""

    resume: Text | None  # The game in progress, in a few words.
    records: tuple[Text, ...]
    # When a person last played. Opening a game isn't playing it. 0 is at some unknown time.
    played_at: int | None = None
    rival: str | None = None  # The id of the one who sits at the board.
    has_won: bool = False  # A board game against a bot.

    def following(self, stored: str | None) -> "Card":
        """A new game or an import doesn't undo when the player was last here."""
        try:
            before = CARD.read(stored).played_at if stored else None
        except SaveError:
            before = None
        return self if before is None else replace(self, played_at=max(before, self.played_at or 0))


@dataclass(frozen=True, slots=True)
class _CardV1:
    resume: Text | None
    records: tuple[Text, ...]


CARD = SaveFormat("lobby-card", 1, _CardV1, keeps_messages=True).then(
    Card, lambda old: Card(old.resume, old.records, 0 if old.resume else None)
)


class CardWriter:
    def __init__(self, store: SaveStore) -> None:
        self._store = store
        self._shown: Card | None = None

    def show(self, card: Card) -> None:
        """Writes only what is new to this tab, or two tabs would answer each other for ever."""
        stored = self._store.stored.get(CARD_KEY)
        if card != self._shown and (card.resume or card.records or card.played_at or stored):
            self._shown = card
            self._store.put(CARD_KEY, CARD.write(card.following(stored)))
