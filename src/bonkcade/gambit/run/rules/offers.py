"""What an army can gain between battles: a recruit, a gag or a remedy."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import TypeAlias

from bonkcade.core.rng import Rng
from bonkcade.gambit.run.rules.armies import LEGS, MOST_MEMBERS, NAMES, Army, Member
from bonkcade.gambit.run.rules.cells import BISHOP, KNIGHT, PAWN, QUEEN, ROOK
from bonkcade.gambit.run.rules.gags import GAG_BY_ID, GAGS, PAIRS, Gag

GLUED = 2  # How many come back.
ICING = {PAWN: KNIGHT, KNIGHT: ROOK, BISHOP: ROOK, ROOK: QUEEN}

_PAIRING_PERCENT = 30
_PANTRY_LEGS, _PANTRY_OTHERS = 2, 10


class Remedy(StrEnum):
    GLUE = "glue"  # The best of the lost come back.
    ICING = "icing"  # One piece grows.
    LULLABY = "lullaby"  # The next rival's army starts asleep.


Offer: TypeAlias = Member | Gag | Remedy


@dataclass(frozen=True, slots=True)
class Camp:
    """What carries over from battle to battle."""

    army: tuple[Member, ...]  # The king is first.
    lost: tuple[Member, ...] = ()
    has_lullaby: bool = False
    pantry: tuple[Gag, ...] = GAGS  # All that this run offers.

    @property
    def room(self) -> int:
        return MOST_MEMBERS - len(self.army)

    @property
    def mendable(self) -> list[Member]:
        return sorted(self.lost, key=lambda each: -each.points)[: min(GLUED, self.room)]

    def takers(self, offer: Offer) -> list[Member] | None:
        """Those that it can go to, or None if it goes to no one piece."""
        if isinstance(offer, Gag):
            return [each for each in self.army if each.can_hold(offer.id)]
        return [each for each in self.army if each.kind in ICING] if offer is Remedy.ICING else None

    def taking(self, offer: Offer, taker: Member | None) -> "Camp":
        if isinstance(offer, Member):
            return replace(self, army=(*self.army, offer))
        if taker:
            grown = taker.given(offer.id) if isinstance(offer, Gag) else _iced(taker)
            return replace(self, army=tuple(grown if it is taker else it for it in self.army))
        if offer is Remedy.LULLABY:
            return replace(self, has_lullaby=True)
        lost = tuple(each for each in self.lost if each not in self.mendable)
        return replace(self, army=(*self.army, *self.mendable), lost=lost)


def first_camp(army: Army, rng: Rng) -> Camp:
    ids = rng.shuffled(range(len(NAMES)))
    members = [Member(ids[at], kind) for at, kind in enumerate(army.kinds)]
    for draw, (at, gags) in enumerate(army.gags):
        gag = rng.fork(100 + draw).pick([each for each in gags if members[at].can_hold(each)])
        members[at] = members[at].given(gag)
    return Camp(tuple(members), pantry=_pantry(members, rng.fork(200)))


def _pantry(army: Sequence[Member], rng: Rng) -> tuple[Gag, ...]:
    """Half of the gags, so that each run has a flavour of its own. It has those held at first."""
    held = {gag for each in army for gag in each.gags}
    gags = sorted(rng.shuffled(GAGS), key=lambda gag: gag.id not in held)
    legs, others = [it for it in gags if it.id in LEGS], [it for it in gags if it.id not in LEGS]
    return *legs[:_PANTRY_LEGS], *others[:_PANTRY_OTHERS]


def three_offers(camp: Camp, prize: Offer | None, rng: Rng) -> tuple[Offer, ...]:
    """An army that is full is offered a second gag instead of a recruit."""
    first, second, *_ = (gag for gag in _gags_for(camp, rng.fork(1)) if gag is not prize)
    recruit = (
        _recruit(camp, (PAWN, PAWN, PAWN, KNIGHT), second, rng.fork(2)) if camp.room else second
    )
    remedies = [Remedy.LULLABY, *[Remedy.ICING] * 2 * bool(camp.takers(Remedy.ICING))]
    is_hurt = sum(each.points for each in camp.mendable) >= 3
    return recruit, first, Remedy.GLUE if is_hurt else rng.fork(3).pick(remedies)


def two_prizes(camp: Camp, rng: Rng) -> tuple[Offer, Offer]:
    first, second, *_ = _gags_for(camp, rng.fork(1))
    if camp.room and rng.fork(2).chance(50):
        return first, _recruit(camp, (PAWN, KNIGHT, BISHOP), second, rng.fork(3))
    return first, second


def _gags_for(camp: Camp, rng: Rng) -> list[Gag]:
    """Now and then, the first is one that pairs with one that it holds."""
    gags = rng.shuffled([gag for gag in camp.pantry if camp.takers(gag)])
    if rng.fork(100).chance(_PAIRING_PERCENT):
        gags.sort(key=lambda gag: not partners(gag.id, camp.army))
    return gags


def partners(gag: str, army: Sequence[Member]) -> list[Gag]:
    """Those in this army that it pairs with."""
    others = {pair.one: pair for pair in PAIRS if pair.other == gag}
    others |= {pair.other: pair for pair in PAIRS if pair.one == gag}
    held = (
        own
        for each in army
        for own in each.gags
        if own in others and (each.can_hold(gag) or not others[own].on_one_piece)
    )
    return [GAG_BY_ID[own] for own in dict.fromkeys(held)]


def _recruit(camp: Camp, kinds: tuple[int, ...], gag: Gag, rng: Rng) -> Member:
    """A pawn comes with a second gag, to get it about."""
    taken = {each.id for each in (*camp.army, *camp.lost)}
    name = rng.pick([each for each in range(len(NAMES)) if each not in taken])
    kind = rng.fork(1).pick([each for each in kinds if each not in gag.wasted_on])
    legs = rng.fork(2).pick([it.id for it in camp.pantry if it.id in LEGS and it is not gag])
    return Member(name, kind, (legs, gag.id) if kind == PAWN else (gag.id,))


def _iced(member: Member) -> Member:
    return replace(member, kind=ICING[member.kind])
