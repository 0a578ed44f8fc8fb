"""What stands in for an account: an unguessable word that stays on the device."""

import os

from bonkcade.core.page import SaveKind
from bonkcade.core.saves import SaveFormat
from bonkcade.core.store import SaveStore

ONLINE_KEYS = "online/"

_KEY = f"{ONLINE_KEYS}secret"
SECRET_FORMAT = SaveFormat("online-secret", 1, str)


def random_word(size: int = 8) -> str:
    return os.urandom(size).hex()


def own_secret(store: SaveStore) -> str:
    """It is made the first time that it is needed."""
    secret = store.load(_KEY, SECRET_FORMAT.read) or random_word(16)
    store.put(_KEY, SECRET_FORMAT.write(secret))
    return secret


def secret_kind(name: str) -> SaveKind:
    """`name` says what the secret holds in this game."""

    def describe(text: str) -> str:
        SECRET_FORMAT.read(text)
        return ""

    return SaveKind(_KEY, name, describe)
