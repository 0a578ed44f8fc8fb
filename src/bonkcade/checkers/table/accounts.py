"""Accounts on this device. They keep players' games apart, and never leave the browser."""

import os
import unicodedata
from dataclasses import dataclass, replace

from bonkcade.core.saves import SaveError, SaveFormat
from bonkcade.core.session import RefusedError, Scrypt
from bonkcade.core.shelf import Shelf

AVATARS = ("👑", "🦊", "🐸", "🐼", "🦄", "🐙", "🦖", "🐱", "👻", "🍕", "🚀", "🔥")
MAX_NAME_LENGTH = 20
MAX_EMAIL_LENGTH = 254
MIN_PASSWORD_LENGTH = 4
MAX_PASSWORD_LENGTH = 256

_SCRYPT_COST = (2**15, 8, 3)  # N, r and p. Version 1 of the account format means these.
_SIGNED_IN_KEY = "signed-in"


@dataclass(frozen=True, slots=True)
class Account:
    """Version 1."""

    email: str
    name: str
    avatar: str
    salt: str
    scrypt: str


ACCOUNT_FORMAT = SaveFormat("checkers-account", 1, Account)
_SIGNED_IN = SaveFormat("checkers-signed-in", 1, str)


class Accounts:
    """Each account and each game has its own key, so two tabs never write over each other's."""

    def __init__(self, shelf: Shelf, scrypt: Scrypt) -> None:
        self._shelf = shelf
        self._scrypt = scrypt
        email = shelf.load(_SIGNED_IN_KEY, _SIGNED_IN.read)
        self.current = self._find(email) if email else None

    @property
    def game_key(self) -> str:
        return f"game/{self.current.email if self.current else 'guest'}"

    def create(self, name: str, email: str, password: str, avatar: str) -> Account:
        name, email = _clean_name(name), _clean_email(email)
        _check_password(password)
        _check_avatar(avatar)
        if self._find(email):
            raise RefusedError("email_taken", "That email already has an account on this device.")
        salt = os.urandom(16).hex()
        return self._enter(Account(email, name, avatar, salt, self._hash(password, salt)))

    def sign_in(self, email: str, password: str) -> Account:
        account = self._find(_clean_email(email))
        if not account:
            raise RefusedError("email_unknown", "No account on this device has that email.")
        too_long = len(password) > MAX_PASSWORD_LENGTH
        if too_long or self._hash(password, account.salt) != account.scrypt:
            raise RefusedError("password_wrong", "Wrong password.")
        return self._enter(account)

    def sign_out(self) -> None:
        self.current = None
        self._shelf.put(_SIGNED_IN_KEY, None)

    def set_avatar(self, avatar: str) -> None:
        _check_avatar(avatar)
        self._enter(replace(self._signed_in(), avatar=avatar))

    def delete(self) -> None:
        self._shelf.put(_account_key(self._signed_in().email), None)
        self._shelf.put(self.game_key, None)
        self.sign_out()

    def refresh(self) -> None:
        """Catch up with another tab, which may have signed out, or changed the account."""
        still_in = self._shelf.load(_SIGNED_IN_KEY, _SIGNED_IN.read) is not None
        self.current = self._find(self.current.email) if self.current and still_in else None

    def _signed_in(self) -> Account:
        if not self.current:
            raise RefusedError("signed_out", "Nobody is signed in.")
        return self.current

    def _enter(self, account: Account) -> Account:
        self.current = account
        self._shelf.put(_account_key(account.email), ACCOUNT_FORMAT.write(account))
        self._shelf.put(_SIGNED_IN_KEY, _SIGNED_IN.write(account.email))
        return account

    def _find(self, email: str) -> Account | None:
        def read(text: str) -> Account:
            account = ACCOUNT_FORMAT.read(text)
            if account.email != email:
                raise SaveError("it belongs to another account")
            return account

        return self._shelf.load(_account_key(email), read)

    def _hash(self, password: str, salt: str) -> str:
        return self._scrypt(unicodedata.normalize("NFKC", password), salt, *_SCRYPT_COST)


def _account_key(email: str) -> str:
    return f"account/{email}"


def _clean_name(typed: str) -> str:
    name = " ".join(typed.split())
    if not name:
        raise RefusedError("name_missing", "Choose a username.")
    if len(name) > MAX_NAME_LENGTH:
        raise RefusedError("name_long", f"A username has at most {MAX_NAME_LENGTH} characters.")
    return name


def _clean_email(typed: str) -> str:
    email = unicodedata.normalize("NFC", typed.strip().lower())
    if len(email) > MAX_EMAIL_LENGTH:
        raise RefusedError("email_long", f"An email has at most {MAX_EMAIL_LENGTH} characters.")
    mailbox, _, domain = email.partition("@")
    if not mailbox or not domain or "@" in domain or len(email.split()) > 1:
        raise RefusedError("email_malformed", "Enter an email like you@example.com.")
    return email


def _check_password(password: str) -> None:
    if not MIN_PASSWORD_LENGTH <= len(password) <= MAX_PASSWORD_LENGTH:
        limits = f"{MIN_PASSWORD_LENGTH} to {MAX_PASSWORD_LENGTH}"
        raise RefusedError("password_length", f"A password has {limits} characters.")


def _check_avatar(avatar: str) -> None:
    if avatar not in AVATARS:
        raise RefusedError("avatar_unknown", "Pick one of the avatars shown.")
