from dataclasses import replace

from bonkcade.gambit.run.table.messages import Act, Pick
from bonkcade.games import game_page
from tests.run.cakes import run_on
from tests.stand_in import PageStandIn


class Tab(PageStandIn):
    def __init__(self, stored=None):
        super().__init__(game_page("gambit-run"), stored)

    @property
    def run(self):
        return self.mode.run

    def sit_at(self, battle):
        """A save of this battle can't be read back."""
        self.mode.show(replace(self.mode.kept, run=run_on(battle, self.run)))
        return self.tap(None)

    def tap(self, *squares):
        for square in squares:
            self.send(Pick(square))
        return self

    def act(self, *actions):
        """Waits for each show, and the rival's answer."""
        for action in actions:
            assert self.send(Act(action, len(self.run.actions))) is None
            self.settle()
        return self

    def settle(self):
        while self.run.is_rivals_turn or not (
            self.view.phase == "battle" or self.view.camp or self.view.result
        ):
            self.wait(1000)
        return self

    def play(self, player, until=lambda run: False):
        while not (self.run.ending or until(self.run)):
            self.act(player.act(self.run))
        return self

    def option(self, square):
        return next(each for each in self.view.cake.options if each.square == square)
