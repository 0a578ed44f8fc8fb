"""What a game tells the lobby, which has to be drawn without waiting for Python."""

from dataclasses import dataclass

from bonkcade.core.saves import SaveFormat
from bonkcade.core.store import SaveStore
from bonkcade.core.text import Text

CARD_KEY = "card"


@dataclass(frozen=True, slots=True)
class Card:
    """It is worked out from the game's saves, so no game reads it, and any may write over it."""

    resume: Text | None  # The game in progress, in a few words.
    records: tuple[Text, ...]


CARD = SaveFormat("lobby-card", 1, Card, keeps_messages=True)


class CardWriter:
    def __init__(self, store: SaveStore) -> None:
        self._store = store
        self._shown: Card | None = None

    def show(self, card: Card) -> None:
        """Writes only what is new to this tab, or two tabs would answer each other for ever."""
        if card != self._shown and (card.resume or card.records or CARD_KEY in self._store.stored):
            self._shown = card
            self._store.put(CARD_KEY, CARD.write(card))
