"""A Gambit table, played without a browser."""

from bonkcade.core.board.messages import HandOver
from bonkcade.gambit.rules.board import SQUARE_NAMES
from bonkcade.gambit.table import commands
from bonkcade.gambit.table.page import PAGE
from tests.stand_in import PageStandIn


class GambitTab(PageStandIn):
    def __init__(self, fen=None, rules=None, *, stored=None, seed="1"):
        super().__init__(PAGE, stored)
        self.open(seed, fen, rules, mode=None if self.stored else "two-players")

    def pick(self, squares):
        """Taps squares named as in `e2 e4`. Gives the first reason for a refusal, or None."""
        reasons = [self.send(commands.Pick(SQUARE_NAMES.index(name))) for name in squares.split()]
        return next(filter(None, reasons), None)

    def seat_bot(self, level="normal", side="white", think=True):
        self.send(HandOver(["white", "black"].index(side), level), think)

    @property
    def sans(self):
        return [line.san for line in self.view.log]

    def piece(self, name):
        square = SQUARE_NAMES.index(name)
        return next(piece for piece in self.view.board.pieces if piece.square == square)
