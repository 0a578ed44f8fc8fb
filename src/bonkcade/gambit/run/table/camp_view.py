"""The sheets between battles: the prize, the three offers, who gets one, and the two rivals."""

from dataclasses import replace

from bonkcade.core.screen import Button
from bonkcade.core.text import Text, _, listed
from bonkcade.gambit.run.bonk_run import BonkRun, Phase, Road
from bonkcade.gambit.run.rules.armies import Member
from bonkcade.gambit.run.rules.cells import OURS, THEIRS
from bonkcade.gambit.run.rules.gags import GAG_BY_ID, MOST_HELD, PAIRS, Gag
from bonkcade.gambit.run.rules.lineup import LULLABY_TURNS
from bonkcade.gambit.run.rules.offers import Camp, Offer, Remedy, partners
from bonkcade.gambit.run.rules.rivals import FRIEND
from bonkcade.gambit.run.rules.variant import BATTLES
from bonkcade.gambit.run.table import words
from bonkcade.gambit.run.table.cast import CAST, character_of
from bonkcade.gambit.run.table.messages import (
    Act,
    CampView,
    Choice,
    Consider,
    OfferView,
    RivalView,
    Soldier,
)
from bonkcade.gambit.run.table.show import standing


def camp_view(run: BonkRun, considered: int | None) -> CampView | None:
    phase, camp = run.state.phase, run.state.camp
    if phase is Phase.ROAD:
        title = _("Battle {n} of {all}", n=run.number + 1, all=BATTLES)
        ask = _("Who will you face?") if run.roads[1:] else _("The last boss is waiting.")
        return CampView(title, ask, tuple(_road(run, road) for road in run.roads), roster(camp))
    if phase is Phase.PRIZE:
        title = _("You beat {rival}!", rival=character_of(run).name)
        leave = Button(_("Leave it"), Act("leave", len(run.actions)))
        if (takers := camp.takers(run.offers[0])) is None:
            return CampView(
                title, _("Here is your prize."), (_offer(run, 1),), roster(camp), back=leave
            )
        giving = _giving(run, 1, title, leave)
        return giving if takers else replace(giving, ask=_("Nobody is left who can hold it."))
    if phase is not Phase.PICK:
        return None
    if considered:
        return _giving(run, considered, _("Pick one"), Button(_("Back"), Consider(None)))
    choices = tuple(_offer(run, number) for number in range(1, len(run.offers) + 1))
    return CampView(_("Pick one"), _("A recruit, a gag or a remedy."), choices, roster(camp))


def roster(camp: Camp) -> tuple[Soldier, ...]:
    return (*map(_soldier, camp.army), *(_soldier(each, is_lost=True) for each in camp.lost))


def _soldier(member: Member, is_lost: bool = False) -> Soldier:
    held = words.holding(member.cell(OURS))
    parts = words.title(member.name, member.kind), held, _("Lost.") if is_lost else None
    return Soldier(standing(member), member.name, listed(filter(None, parts)), is_lost)


def _offer(run: BonkRun, number: int) -> Choice:
    offer, camp = run.offers[number - 1], run.state.camp
    shown = offer_view(offer, camp)
    command = Consider(number) if camp.takers(offer) else Act(f"take {number}", len(run.actions))
    return Choice(Button(shown.name, command), offer=shown)


def _giving(run: BonkRun, number: int, title: Text, back: Button | None) -> CampView:
    offer, camp = run.offers[number - 1], run.state.camp
    choices = tuple(
        Choice(
            Button(taker.name, Act(action, len(run.actions))),
            soldier=_soldier(taker),
            remark=_remark(offer, taker),
            is_warning=len(taker.gags) == MOST_HELD,
        )
        for action, (_offered, taker) in run.choices().items()
        if taker and action.startswith(f"take {number} ")
    )
    return CampView(title, _("Who gets it?"), choices, (), offer_view(offer, camp), back)


def _remark(offer: Offer, taker: Member) -> Text | None:
    if not isinstance(offer, Gag):
        return None
    kept = taker.given(offer.id).gags
    if dropped := [gag for gag in taker.gags if gag not in kept]:
        return _("Drops: {gag}", gag=GAG_BY_ID[dropped[0]].name)
    return _("Great pair!") if any({it.one, it.other} == set(kept) for it in PAIRS) else None


def _road(run: BonkRun, road: Road) -> Choice:
    name, cells = CAST[road.rival.id].name, [each.cell(THEIRS) for each in road.army]
    gags = dict.fromkeys(GAG_BY_ID[gag].name for each in road.army for gag in each.gags)
    return Choice(
        Button(name, Act(f"face {road.rival.id}", len(run.actions))),
        offer=offer_view(road.prize, run.state.camp) if road.prize else None,
        rival=RivalView(road.rival.id, name, road.rival.unfair),
        army=tuple(standing(each, THEIRS, road.rival is FRIEND) for each in road.army),
        army_told=words.counted(cells),
        remark=_("Holds: {gags}.", gags=listed(gags, ", ")) if gags else None,
    )


def offer_view(offer: Offer, camp: Camp) -> OfferView:
    if isinstance(offer, Gag):
        return OfferView(_("Gag"), offer.name, offer.line, offer.id, pairs=_pairs(offer.id, camp))
    if isinstance(offer, Member):
        name, gags = words.title(offer.name, offer.kind), [GAG_BY_ID[it] for it in offer.gags]
        lines = [_("{gag}: {line}", gag=gag.name, line=gag.line) for gag in gags]
        line = listed(lines, " ") if lines else words.MOVES[offer.kind - 1]
        return OfferView(_("Recruit"), name, line, None, standing(offer))
    back = listed((words.title(each.name, each.kind) for each in camp.mendable), ", ")
    name, line = {
        Remedy.GLUE: (_("Sugar glue"), _("Brings back {pieces}.", pieces=back)),
        Remedy.ICING: (
            _("Royal icing"),
            _("A pawn becomes a knight, a rook a queen, or another piece a rook."),
        ),
        Remedy.LULLABY: (
            _("Lullaby"),
            _("The next rival's pieces sleep for {n} turns, all but the king.", n=LULLABY_TURNS),
        ),
    }[offer]
    return OfferView(_("Remedy"), name, line, offer.value)


def _pairs(gag: str, camp: Camp) -> Text | None:
    names = [each.name for each in partners(gag, camp.army)]
    return _("Pairs with: {gags}", gags=listed(names, ", ")) if names else None
