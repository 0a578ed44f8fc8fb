"""A table with a stand-in for the page: it keeps the storage, the last view and the events."""

import hashlib

from bonkcade.checkers.table import commands
from bonkcade.checkers.table.table import Table
from bonkcade.core.session import Launch, Tick


def cheap_scrypt(password, salt, n, r, p):
    return hashlib.scrypt(password.encode(), salt=salt.encode(), n=2, r=r, p=p, dklen=32).hex()


class Sitting:
    def __init__(self, fen=None, *, stored=None, seed="1", setup=None, scrypt=cheap_scrypt):
        self.stored = {} if stored is None else stored
        self.events = []
        self._scrypt = scrypt
        if setup:
            self._open(None, seed)
            self.send(commands.Restart(setup))
        self._open(fen, seed)

    def _open(self, fen, seed):
        self.table = Table(Launch(dict(self.stored), 7, seed, fen), self._scrypt)
        self._take(self.table.open())

    def reload(self):
        self._open(None, None)

    def send(self, command, think=True):
        """Gives the reason for a refusal, or None."""
        update = self.table.handle(command)
        self._take(update)
        while think and self.table.busy:
            self._take(self.table.think())
        self.refusal = update.refusal
        return update.refusal and update.refusal.reason

    def pick(self, *squares):
        reasons = [self.send(commands.Pick(square)) for square in squares]
        return next(filter(None, reasons), None)

    def press(self, power):
        return self.send(commands.PressPower(power))

    def redeem(self, code):
        return self.send(commands.Redeem(code))

    def wait(self, ms):
        for _ in range(ms // 100):
            self.send(Tick(100))

    def wait_for_bot(self):
        while self.match.bot_to_move:
            self.wait(100)

    def seen(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    @property
    def match(self):
        return self.table.profile.match

    @property
    def tokens(self):
        return tuple(seat.tokens for seat in self.view.seats.values())

    def _take(self, update):
        if update is None:
            return
        self.events += update.events
        self.view = update.view or self.view
        for write in update.writes:
            if write.text is None:
                del self.stored[write.key]
            else:
                self.stored[write.key] = write.text


def rich(fen=None):
    """An arcade game in which Red has 100 tokens."""
    sitting = Sitting(fen)
    sitting.redeem("please")
    return sitting
