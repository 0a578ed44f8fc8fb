"""The gym, played without a browser."""

from bonkcade.core.session import Tick
from bonkcade.gym.table.messages import Aim, Today
from bonkcade.gym.table.page import PAGE
from tests.stand_in import PageStandIn


class Sitting(PageStandIn):
    def __init__(self, stored=None, seed="1", day="2026-12-25", mode=None):
        super().__init__(PAGE, stored)
        self.open(seed, mode=mode)
        self.send(Today(day))

    def catch(self, count):
        goal = self.view.combo + count
        while self.view.combo < goal:
            for weight in self.view.falling:
                if weight.next:
                    self.send(Aim(weight.x))
            self.send(Tick(50))

    def give_up(self):
        while self.view.mode == "playing":
            self.send(Tick(100))
