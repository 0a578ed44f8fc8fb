"""The gym, played without a browser."""

from bonkcade.core.session import Tick
from bonkcade.core.store import SaveStore
from bonkcade.gym.rules.state import RunMode
from bonkcade.gym.table.messages import Aim, Today
from bonkcade.gym.table.page import PAGE
from bonkcade.gym.table.saves import GymSaves
from tests.stand_in import PageStandIn


class GymTab(PageStandIn):
    def __init__(self, stored=None, seed="1", day="2026-12-25", mode=...):
        """Unless `mode` is given, a first visit is by the link to Endless."""
        super().__init__(PAGE, stored)
        self.open(seed, mode=(None if stored else "endless") if mode is ... else mode)
        self.send(Today(day))

    def record(self, mode="endless"):
        return GymSaves(SaveStore(self.stored)).all_time(RunMode(mode))

    def best_score(self, day="2026-12-25", mode="endless"):
        best = GymSaves(SaveStore(self.stored)).best_of(RunMode(mode), day)
        return best and best.score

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
