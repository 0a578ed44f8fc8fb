"""Accounts as they are stored, and what an import may do to them."""

from dataclasses import dataclass

from bonkcade.core.board.home import GAME_KEY
from bonkcade.core.board.ladder import LADDER_KEY
from bonkcade.core.board.records import RECORD_KEY
from bonkcade.core.page import Stored
from bonkcade.core.practice.progress import PROGRESS_KEY
from bonkcade.core.saves import SaveError, SaveFormat

GUEST = "guest"  # Stands in keys where an email would.
SIGNED_IN_KEY = "signed-in"
OWNED_KEYS = (GAME_KEY, RECORD_KEY, LADDER_KEY, PROGRESS_KEY)  # Each is followed by its owner.


@dataclass(frozen=True, slots=True)
class Account:
    """Version 1."""

    email: str
    name: str
    avatar: str
    salt: str
    scrypt: str


ACCOUNT_FORMAT = SaveFormat("checkers-account", 1, Account)
SIGNED_IN_FORMAT = SaveFormat("checkers-signed-in", 1, str)


def account_key(email: str) -> str:
    return f"account/{email}"


def describe_account(text: str) -> str:
    account = ACCOUNT_FORMAT.read(text)
    return f"{account.avatar} {account.name}"


def reconcile(ours: Stored, theirs: Stored) -> tuple[Stored, list[str]]:
    """An account here keeps its name and password. The notes say where to find each game."""
    taken, notes = dict(theirs), []
    their_owner = _signed_in(theirs)
    if RECORD_KEY in taken:  # From before records had owners.
        taken.setdefault(f"{RECORD_KEY}/{their_owner}", taken.pop(RECORD_KEY))
    if their_owner == GUEST:
        taken.pop(SIGNED_IN_KEY, None)
    for email, brought in _accounts(theirs).items():
        held = _accounts(ours).get(email)
        if held and (held.name, held.scrypt) != (brought.name, brought.scrypt):
            del taken[account_key(email)]
            notes.append(
                f"The file has another account for {email}, named {brought.name}. "
                f"The one here keeps its name, {held.name}, and its password."
            )
            if email == their_owner:
                del taken[SIGNED_IN_KEY]
    merged = {**ours, **taken}
    owner, accounts = _signed_in(merged), _accounts(merged)
    if owner != _signed_in(ours):
        notes.append(f"Crown Checkers switches to the account {accounts[owner].name}.")
    for other in (GUEST, *accounts):
        key = f"{GAME_KEY}/{other}"
        if other != owner and key in taken and taken[key] != ours.get(key):
            notes.append(
                "To see the imported guest game, sign out in Crown Checkers."
                if other == GUEST
                else f"To see the imported game of {other}, sign in with that email."
            )
    return taken, notes


def strays(stored: Stored) -> list[str]:
    owners = {"", GUEST, *_accounts(stored)}
    return [
        key
        for key in stored
        if (parts := key.partition("/"))[0] in OWNED_KEYS and parts[2] not in owners
    ]


def _accounts(stored: Stored) -> dict[str, Account]:
    found = {}
    for key, text in stored.items():
        try:
            account = ACCOUNT_FORMAT.read(text) if key.startswith(account_key("")) else None
        except SaveError:
            continue
        if account and key == account_key(account.email):
            found[account.email] = account
    return found


def _signed_in(stored: Stored) -> str:
    try:
        email = SIGNED_IN_FORMAT.read(stored.get(SIGNED_IN_KEY, ""))
    except SaveError:
        return GUEST
    return email if email in _accounts(stored) else GUEST
