"""What stands in for an account: unguessable words that stay with the player's saves."""

import os

from bonkcade.core.ledger import Ledger, union
from bonkcade.core.page import SaveKind
from bonkcade.core.saves import SaveFormat
from bonkcade.core.store import SaveStore
from bonkcade.core.text import NO_TEXT, Text

ONLINE_KEYS = "online/"

SECRET_FORMAT = SaveFormat("online-secret", 1, str).then(tuple[str, ...], lambda only: (only,))
SECRETS: Ledger[tuple[str, ...]] = Ledger(
    f"{ONLINE_KEYS}secret", SECRET_FORMAT.read, SECRET_FORMAT.write, (), union
)


def random_word(size: int = 8) -> str:
    return os.urandom(size).hex()


def all_secrets(store: SaveStore) -> tuple[str, ...]:
    """One is made when it is first needed, and an import adds the other browser's."""
    return SECRETS.held(store) or SECRETS.add(store, (random_word(16),))


def secret_kind(name: Text) -> SaveKind:
    """`name` says what the secrets hold in this game."""
    return SaveKind.of(SECRETS, name, lambda _: NO_TEXT, is_record=False)
