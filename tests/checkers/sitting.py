"""A checkers table, played without a browser."""

import hashlib

from bonkcade.checkers.table import commands
from bonkcade.checkers.table.table import Table
from bonkcade.core.session import Launch
from tests.stand_in import PageStandIn


def cheap_scrypt(password, salt, n, r, p):
    return hashlib.scrypt(password.encode(), salt=salt.encode(), n=2, r=r, p=p, dklen=32).hex()


class Sitting(PageStandIn):
    def __init__(self, fen=None, *, stored=None, seed="1", setup=None, scrypt=cheap_scrypt):
        super().__init__(stored)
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

    def pick(self, *squares):
        reasons = [self.send(commands.Pick(square)) for square in squares]
        return next(filter(None, reasons), None)

    def press(self, power):
        return self.send(commands.PressPower(power))

    def redeem(self, code):
        return self.send(commands.Redeem(code))

    def wait_for_bot(self):
        while self.match.bot_to_move:
            self.wait(100)

    @property
    def match(self):
        return self.table.profile.match

    @property
    def tokens(self):
        return tuple(seat.tokens for seat in self.view.seats.values())


def rich(fen=None):
    """An arcade game in which Red has 100 tokens."""
    sitting = Sitting(fen)
    sitting.redeem("please")
    return sitting
