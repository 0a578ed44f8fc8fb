"""Accounts on this device. They keep players' games apart, and never leave the browser."""

import os
import unicodedata
from dataclasses import replace

from bonkcade.checkers.table.account_saves import (
    ACCOUNT_FORMAT,
    GUEST,
    ONCE_OWNERLESS,
    OWNED_KEYS,
    OWNED_LEDGERS,
    SIGNED_IN_FORMAT,
    SIGNED_IN_KEY,
    Account,
    account_key,
    alias,
    alias_of,
    describe_account,
    is_alias,
    reconcile,
    strays,
)
from bonkcade.checkers.table.commands import (
    AccountCommand,
    CreateAccount,
    DeleteAccount,
    SetAvatar,
    SignIn,
    SignOut,
)
from bonkcade.core.board.accounts import Accounts, AccountView
from bonkcade.core.board.saved import GAME_KEY
from bonkcade.core.page import SaveKind
from bonkcade.core.saves import SaveError
from bonkcade.core.session import Device, Notice, RefusedError, Tone
from bonkcade.core.store import SaveStore
from bonkcade.core.text import _

AVATARS = ("👑", "🦊", "🐸", "🐼", "🦄", "🐙", "🦖", "🐱", "👻", "🍕", "🚀", "🔥")
MAX_NAME_LENGTH = 20
MAX_EMAIL_LENGTH = 254
MIN_PASSWORD_LENGTH = 4
MAX_PASSWORD_LENGTH = 256

_SCRYPT_COST = (2**15, 8, 3)  # N, r and p. Version 1 of the account format means these.
_RECLAIM = _(
    "This browser forgot your account. Make one with the same username to get its crowns back."
)


class LocalAccounts(Accounts):
    """Each account, game and record has its own key, so two tabs never write over each other's."""

    commands = AccountCommand
    key_suffixes = "/*"
    saves = (SaveKind(account_key("*"), _("account"), describe_account),)
    alias, reconcile, strays = staticmethod(alias), staticmethod(reconcile), staticmethod(strays)

    def __init__(self, store: SaveStore, device: Device) -> None:
        super().__init__(store, device)
        self._become(self._stored_sign_in())
        for ledger in ONCE_OWNERLESS:
            ledger.move(store, "", self.key_suffix)

    def handle(self, command: AccountCommand) -> list[Notice]:
        match command:
            case CreateAccount(name, email, password, avatar):
                news = _("Welcome, {name}!", name=self._create(name, email, password, avatar).name)
            case SignIn(email, password):
                news = _("Welcome back, {name}!", name=self._sign_in(email, password).name)
            case SignOut():
                self._sign_out()
                news = _("Signed out. You're playing as a guest.")
            case DeleteAccount():
                self._delete()
                news = _("Account deleted. You're playing as a guest.")
            case SetAvatar(avatar):
                _check_avatar(avatar)
                self._enter(replace(self._signed_in(), avatar=avatar))
                return []
        return [Notice(news, Tone.GOOD)]

    def refresh(self) -> list[Notice]:
        before = self.key_suffix
        self._become(self._stored_sign_in())
        if self.key_suffix == before:
            return []
        if self.current:
            return [Notice(_("Signed in as {name} in another tab.", name=self.current.name))]
        return [Notice(_("Signed out in another tab. You're playing as a guest."))]

    def greeting(self) -> list[Notice]:
        """Once, after a cookie has brought an account's progress back to an empty storage."""
        stored = self._store.stored
        owners = (key.removeprefix(key.partition("/")[0]) for key in stored)
        first_visit = GAME_KEY + self.key_suffix not in stored
        return [Notice(_RECLAIM)] if first_visit and any(map(is_alias, owners)) else []

    def _become(self, account: Account | None) -> None:
        self.current, self.key_suffix = account, f"/{account.email if account else GUEST}"
        self.signed_in = (
            AccountView(account.name, account.email, account.avatar) if account else None
        )

    def _create(self, name: str, email: str, password: str, avatar: str) -> Account:
        """It starts from a copy of the game in progress."""
        name, email = _clean_name(name), _clean_email(email)
        _check_password(password)
        _check_avatar(avatar)
        if self._find(email):
            raise RefusedError(
                "email_taken", _("That email already has an account on this device.")
            )
        salt = os.urandom(16).hex()
        for ledger in OWNED_LEDGERS:
            ledger.move(self._store, alias_of(name), f"/{email}")
        self._store.put(f"{GAME_KEY}/{email}", self._store.stored.get(GAME_KEY + self.key_suffix))
        return self._enter(Account(email, name, avatar, salt, self._hash(password, salt)))

    def _sign_in(self, email: str, password: str) -> Account:
        account = self._find(_clean_email(email))
        if not account:
            raise RefusedError("email_unknown", _("No account on this device has that email."))
        too_long = len(password) > MAX_PASSWORD_LENGTH
        if too_long or self._hash(password, account.salt) != account.scrypt:
            raise RefusedError("password_wrong", _("Wrong password."))
        return self._enter(account)

    def _sign_out(self) -> None:
        self._become(None)
        self._store.put(SIGNED_IN_KEY, None)

    def _delete(self) -> None:
        email = self._signed_in().email
        self._sign_out()
        for key in (account_key(email), *(f"{each}/{email}" for each in OWNED_KEYS)):
            self._store.put(key, None)

    def _stored_sign_in(self) -> Account | None:
        email = self._store.load(SIGNED_IN_KEY, SIGNED_IN_FORMAT.read)
        return self._find(email) if email else None

    def _signed_in(self) -> Account:
        if not self.current:
            raise RefusedError("signed_out", _("Nobody is signed in."))
        return self.current

    def _enter(self, account: Account) -> Account:
        self._become(account)
        self._store.put(account_key(account.email), ACCOUNT_FORMAT.write(account))
        self._store.put(SIGNED_IN_KEY, SIGNED_IN_FORMAT.write(account.email))
        return account

    def _find(self, email: str) -> Account | None:
        def read(text: str) -> Account:
            account = ACCOUNT_FORMAT.read(text)
            if account.email != email:
                raise SaveError(_("it belongs to another account"))
            return account

        return self._store.load(account_key(email), read)

    def _hash(self, password: str, salt: str) -> str:
        return self._device.scrypt(unicodedata.normalize("NFKC", password), salt, *_SCRYPT_COST)


def _clean_name(typed: str) -> str:
    name = " ".join(typed.split())
    if not name:
        raise RefusedError("name_missing", _("Choose a username."))
    if len(name) > MAX_NAME_LENGTH:
        text = _("A username has at most {n} characters.", n=MAX_NAME_LENGTH)
        raise RefusedError("name_long", text)
    return name


def _clean_email(typed: str) -> str:
    email = unicodedata.normalize("NFC", typed.strip().lower())
    if len(email) > MAX_EMAIL_LENGTH:
        text = _("An email has at most {n} characters.", n=MAX_EMAIL_LENGTH)
        raise RefusedError("email_long", text)
    mailbox, _at, domain = email.partition("@")
    if not mailbox or not domain or "@" in domain or len(email.split()) > 1:
        raise RefusedError("email_malformed", _("Enter an email like you@example.com."))
    return email


def _check_password(password: str) -> None:
    if not MIN_PASSWORD_LENGTH <= len(password) <= MAX_PASSWORD_LENGTH:
        limits = {"least": MIN_PASSWORD_LENGTH, "most": MAX_PASSWORD_LENGTH}
        raise RefusedError(
            "password_length", _("A password has {least} to {most} characters.", **limits)
        )


def _check_avatar(avatar: str) -> None:
    if avatar not in AVATARS:
        raise RefusedError("avatar_unknown", _("Pick one of the avatars shown."))
