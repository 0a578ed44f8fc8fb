"""Scripted players of Bonk Run. None sees anything that the page doesn't show."""

from collections.abc import Callable
from dataclasses import dataclass

from bonkcade.core.rng import Rng
from bonkcade.core.search import finish
from bonkcade.gambit.run.bonk_run import BonkRun, Phase, spelled
from bonkcade.gambit.run.bot import Mind, choose
from bonkcade.gambit.run.rules.armies import Member
from bonkcade.gambit.run.rules.cells import FIRST_GAG, KING, OURS, PAWN, POINTS
from bonkcade.gambit.run.rules.gags import GAG_BY_ID, PAIRS
from bonkcade.gambit.run.rules.offers import Camp, Offer

_CAREFUL = Mind(plies=4, boldness=6, nodes=3000, whim=3, caution=130, is_wary=True)
_STEADY = Mind(plies=2, boldness=6, whim=12, caution=130)
_GREEDY = Mind(plies=1, boldness=6, whim=30)

# In pawns, on a knight, a bishop or a rook.
_GAG_WORTH = dict.fromkeys(GAG_BY_ID, 3.0)
_LEGS = ("pogo", "skates", "pan", "pie", "propeller", "cushion", "spinach")


@dataclass(frozen=True)
class Player:
    name: str
    move: Callable[[BonkRun, Rng], str]
    pick: Callable[[BonkRun, Rng], str]

    def play(self, run: BonkRun, until: int | None = None) -> BonkRun:
        """To the end of the run, or of the battle with that number."""
        while not (run.ending or (run.number == until and run.state.phase is not Phase.BATTLE)):
            act = self.move if run.state.phase is Phase.BATTLE else self.pick
            run = run.play(act(run, Rng(run.seed).fork(99).fork(len(run.actions))))
        return run


def _at_random(run: BonkRun, rng: Rng) -> str:
    return rng.pick(run.legal_actions())


def _searching(mind: Mind) -> Callable[[BonkRun, Rng], str]:
    """With one ply it heeds only the page's warning about its king."""
    return lambda run, rng: spelled(finish(choose(run.state.battle, mind, rng)))


def _as_if_gagless(run: BonkRun, rng: Rng) -> str:
    """Its pieces keep their gags, and those still go off. It only never thinks of them."""
    battle, legal = run.state.battle, run.legal_actions()
    cells = [cell % FIRST_GAG if cell & OURS else cell for cell in battle.cells]
    action = spelled(finish(choose(battle._replace(cells=cells), _CAREFUL, rng)))
    return action if action in legal else rng.pick(legal)


def _picking(gag_share: float) -> Callable[[BonkRun, Rng], str]:
    def pick(run: BonkRun, rng: Rng) -> str:
        camp = run.state.camp

        def worth(offer: Offer | None, taker: Member | None) -> float:
            return _strength(camp.taking(offer, taker) if offer else camp, gag_share)

        def best(offer: Offer | None) -> float:
            takers = camp.takers(offer) if offer else None
            return max((worth(offer, taker) for taker in takers or [None]), default=0)

        scores = {action: worth(*choice) for action, choice in run.choices().items()}
        for road in run.roads:
            threat = sum(each.points for each in road.army)
            scores[f"face {road.rival.id}"] = best(road.prize) - threat / 4
        return max(rng.shuffled(list(scores)), key=scores.__getitem__)

    return pick


def _strength(camp: Camp, gag_share: float) -> float:
    held = {gag for each in camp.army for gag in each.gags}
    gags = sum(_worth_on(each, gag) for each in camp.army for gag in each.gags)
    for pair in PAIRS:
        hands = [set(each.gags) for each in camp.army] if pair.on_one_piece else [held]
        gags += 2 * any({pair.one, pair.other} <= hand for hand in hands)
    return (
        sum(POINTS[each.kind] + 0.5 for each in camp.army) + camp.has_lullaby * 2 + gag_share * gags
    )


def _worth_on(member: Member, gag: str) -> float:
    if gag in _LEGS:
        return _GAG_WORTH[gag] * (1.1 if member.kind == PAWN else 1)
    return _GAG_WORTH[gag] * (
        0.5
        if member.kind == PAWN
        else 0.8
        if member.kind == KING
        else 0.85 + POINTS[member.kind] / 20
    )


RANDOM = Player("Random", _at_random, _at_random)
GREEDY = Player("Greedy", _searching(_GREEDY), _picking(1))
STEADY = Player("Steady", _searching(_STEADY), _picking(1))
CAREFUL = Player("Careful", _searching(_CAREFUL), _picking(1))
GAGLESS = Player("Careful, ignoring its gags", _as_if_gagless, _picking(0))
