"""A checkers table, played without a browser."""

from bonkcade.checkers.table import commands
from bonkcade.checkers.table.page import PAGE
from bonkcade.checkers.tokens.referee import SIDES
from bonkcade.checkers.tokens.tuning import Level
from bonkcade.core.board.messages import StartGame
from tests.stand_in import PageStandIn, cheap_scrypt


class CheckersTab(PageStandIn):
    def __init__(self, fen=None, *, stored=None, seed="1", setup=None, scrypt=cheap_scrypt):
        super().__init__(PAGE, stored, scrypt)
        if not self.stored:
            self.open(seed).send(commands.SetLevel(Level.NORMAL))
            self.events.clear()
        if setup:
            self.open(seed).start(setup)
        self.open(seed, fen)

    @property
    def table(self):
        return self.mode.table

    def start(self, setup):
        near, bot = SIDES.index(setup.side), self.view.level if setup.bot else None
        return self.send(StartGame(setup.rules, near, bot))

    def pick(self, *squares):
        reasons = [self.send(commands.Pick(square)) for square in squares]
        return next(filter(None, reasons), None)

    def press(self, power):
        return self.send(commands.PressPower(power))

    def redeem(self, code):
        return self.send(commands.Redeem(code))

    def wait_for_bot(self):
        while self.state.bot_to_move:
            self.wait(100)

    @property
    def state(self):
        return self.table.state

    @property
    def tokens(self):
        return tuple(seat.tokens for seat in self.view.seats.values())


def rich(fen=None):
    """An arcade game in which Red has 100 tokens."""
    tab = CheckersTab(fen)
    tab.redeem("please")
    return tab
