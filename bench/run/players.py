"""Scripted players of Bonk Run. All but the random one heed the page's warning about their king."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from bonkcade.core.rng import Rng
from bonkcade.core.search import finish
from bonkcade.gambit.run.bonk_run import BonkRun, Phase, spelled
from bonkcade.gambit.run.bot import Mind, choose
from bonkcade.gambit.run.rules.armies import LEGS, Member
from bonkcade.gambit.run.rules.cells import FIRST_GAG, KING, OURS, PAWN, POINTS
from bonkcade.gambit.run.rules.gags import PAIRS
from bonkcade.gambit.run.rules.offers import Camp, Offer

Policy: TypeAlias = Callable[[BonkRun, Rng], str]

_CAREFUL = Mind(plies=4, boldness=6, nodes=4000, whim=3, caution=130, dread=90, is_wary=True)
_STEADY = Mind(plies=2, boldness=6, whim=12, caution=130, dread=90)
_GREEDY = Mind(plies=1, boldness=6, whim=30)

# In pawns.
_A_GAG, _A_PAIR, _A_BODY, _A_LULLABY = 3, 2, 0.5, 2
_GOOD_ON_A_PAWN = (*LEGS, "pan", "pie", "propeller", "cushion", "spinach")


@dataclass(frozen=True)
class Player:
    move: Policy
    pick: Policy

    def act(self, run: BonkRun) -> str:
        policy = self.move if run.state.phase is Phase.BATTLE else self.pick
        return policy(run, Rng(run.seed).fork(99).fork(len(run.actions)))

    def fight(self, run: BonkRun) -> BonkRun:
        while run.state.phase is Phase.BATTLE:
            run = run.play(self.act(run))
        return run

    def camp(self, run: BonkRun) -> BonkRun:
        while run.state.phase not in (Phase.BATTLE, Phase.OVER):
            run = run.play(self.act(run))
        return run

    def finish(self, run: BonkRun) -> BonkRun:
        while not run.ending:
            run = run.play(self.act(run))
        return run


def _at_random(run: BonkRun, rng: Rng) -> str:
    return rng.pick(run.legal_actions())


def _searching(mind: Mind) -> Policy:
    return lambda run, rng: spelled(finish(choose(run.state.battle, mind, rng)))


def _as_if_gagless(run: BonkRun, rng: Rng) -> str:
    """Its pieces keep their gags, and those still go off. It only never thinks of them."""
    battle, legal = run.state.battle, run.legal_actions()
    cells = [cell % FIRST_GAG if cell & OURS else cell for cell in battle.cells]
    action = spelled(finish(choose(battle._replace(cells=cells), _CAREFUL, rng)))
    return action if action in legal else rng.pick(legal)


def _picking(minds_gags: bool) -> Policy:
    """It takes what makes its army strongest, and prefers the weaker rival."""

    def pick(run: BonkRun, rng: Rng) -> str:
        camp = run.state.camp

        def worth(offer: Offer | None, taker: Member | None) -> float:
            grown = camp.taking(offer, taker) if offer else camp
            return _bodies(grown) + minds_gags * _gags(grown)

        scores = {action: worth(*choice) for action, choice in run.choices().items()}
        for road in run.roads:
            takers = camp.takers(road.prize) if road.prize else None
            prize = max(worth(road.prize, it) for it in takers) if takers else worth(None, None)
            prize = worth(road.prize, None) if takers is None else prize
            scores[f"face {road.rival.id}"] = prize - sum(it.points for it in road.army) / 4
        return max(rng.shuffled(list(scores)), key=scores.__getitem__)

    return pick


def _bodies(camp: Camp) -> float:
    return sum(POINTS[each.kind] + _A_BODY for each in camp.army) + _A_LULLABY * camp.has_lullaby


def _gags(camp: Camp) -> float:
    worth = sum(_A_GAG * _fit(each, gag) for each in camp.army for gag in each.gags)
    hands = [set(each.gags) for each in camp.army]
    for pair in PAIRS:
        places = hands if pair.on_one_piece else [set().union(*hands)]
        worth += _A_PAIR * any({pair.one, pair.other} <= place for place in places)
    return worth


def _fit(member: Member, gag: str) -> float:
    if gag in _GOOD_ON_A_PAWN:
        return 1.1 if member.kind == PAWN else 1
    return {PAWN: 0.5, KING: 0.8}.get(member.kind, 0.85 + POINTS[member.kind] / 20)


PLAYERS = {
    "random": Player(_at_random, _at_random),
    "greedy": Player(_searching(_GREEDY), _picking(minds_gags=True)),
    "steady": Player(_searching(_STEADY), _picking(minds_gags=True)),
    "careful": Player(_searching(_CAREFUL), _picking(minds_gags=True)),
    "ignoring its gags": Player(_as_if_gagless, _picking(minds_gags=False)),
}
