"""What stands in for an account: an unguessable word that stays on the device."""

import os

from bonkcade.core.saves import SaveFormat
from bonkcade.core.shelf import Shelf

ONLINE_KEYS = "online/"

_KEY = f"{ONLINE_KEYS}secret"
SECRET_FORMAT = SaveFormat("online-secret", 1, str)


def random_word(size: int = 8) -> str:
    return os.urandom(size).hex()


def own_secret(shelf: Shelf) -> str:
    """It is made the first time that it is needed."""
    secret = shelf.load(_KEY, SECRET_FORMAT.read) or random_word(16)
    shelf.put(_KEY, SECRET_FORMAT.write(secret))
    return secret
