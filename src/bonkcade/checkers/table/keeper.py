"""Keeps the right profile loaded and stored as people sign in and out, here and in other tabs."""

from bonkcade.checkers.table import commands
from bonkcade.checkers.table.accounts import Accounts
from bonkcade.checkers.table.card import card
from bonkcade.checkers.table.events import Event, Notice, Replaced, Tone
from bonkcade.checkers.table.profile import Profile
from bonkcade.checkers.table.saves import read_profile, write_profile
from bonkcade.core.cards import CardHolder
from bonkcade.core.rng import Rng
from bonkcade.core.session import Launch, Scrypt, StorageChanged
from bonkcade.core.shelf import Shelf


class Keeper:
    """One tab at a time runs a game. The others follow its saves until they are touched."""

    def __init__(self, launch: Launch, scrypt: Scrypt) -> None:
        self.shelf = Shelf(launch.stored)
        self.accounts = Accounts(self.shelf, scrypt)
        self.following = False
        self._cards = CardHolder(self.shelf)
        self._rng = Rng(launch.entropy)
        self._stamp = launch.entropy
        self.profile = self._load()

    def store(self) -> None:
        if not self.following:
            self.shelf.put(self.accounts.game_key, write_profile(self.profile, self._stamp))
            self._cards.show(card(self.shelf, self.profile.match))

    def take_over(self) -> None:
        if self.following:
            self.following = False
            self._stamp += 1

    def hear(self, change: StorageChanged) -> list[Event]:
        key = self.accounts.game_key
        self.shelf.mirror(change.key, change.text)
        self.accounts.refresh()
        signed_out = key != self.accounts.game_key
        # If the game was only cleared from storage, the one in memory is all that's left.
        if not signed_out and (change.key != key or change.text is None):
            return []
        self.following = True
        before, self.profile = self.profile, self._load()
        if signed_out:
            return [Replaced(), Notice("Signed out in another tab. You're playing as a guest.")]
        return [] if before.match.game == self.profile.match.game else [Replaced()]

    def manage(self, command: commands.AccountCommand) -> list[Event]:
        self.store()
        match command:
            case commands.CreateAccount(name, email, password, avatar):
                account = self.accounts.create(name, email, password, avatar)
                return [Notice(f"Welcome, {account.name}!", Tone.GOOD)]
            case commands.SetAvatar(avatar):
                self.accounts.set_avatar(avatar)
                return []
            case commands.SignIn(email, password):
                news = f"Welcome back, {self.accounts.sign_in(email, password).name}!"
            case commands.SignOut():
                self.accounts.sign_out()
                news = "Signed out. You're playing as a guest."
            case commands.DeleteAccount():
                self.accounts.delete()
                news = "Account deleted. You're playing as a guest."
        self.profile = self._load()
        return [Replaced(), Notice(news, Tone.GOOD)]

    def _load(self) -> Profile:
        return self.shelf.load(self.accounts.game_key, read_profile) or Profile.new(self._rng)
