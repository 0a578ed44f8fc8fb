"""Turns a move's beats into a show: what the page acts out, and when."""

from collections.abc import Sequence

from bonkcade.gambit.run.bonk_run import BonkRun
from bonkcade.gambit.run.rules.armies import NAMES, Member
from bonkcade.gambit.run.rules.battle import Beat, Deed
from bonkcade.gambit.run.rules.cells import (
    ICED,
    KIND,
    OURS,
    SIDES,
    Cell,
    Side,
    id_of,
    name_of,
    naps_of,
)
from bonkcade.gambit.run.rules.gags import (
    BALL,
    BOOMERANG,
    CHEESE,
    CUSHION,
    FISH,
    GAG_BY_BIT,
    GUM,
    LOLLIPOP,
    MALLET,
    held_by,
)
from bonkcade.gambit.run.rules.lineup import THEIR_FIRST_ID
from bonkcade.gambit.run.rules.rivals import FRIEND
from bonkcade.gambit.run.table.messages import Figure, Happening, Kind, Played
from bonkcade.gambit.run.table.words import cheer

_KINDS = (*Kind,)
# How long each takes, and how long the next waits for it. Those of one kind go off together.
_TIMES = {
    Deed.MOVE: (260, 260),
    Deed.STRIKE: (260, 260),
    Deed.BONKED: (650, 90),
    Deed.SAVED: (600, 300),
    Deed.CHARMED: (700, 550),
    Deed.STUNNED: (450, 120),
    Deed.FROZEN: (450, 250),
    Deed.SHOVED: (420, 420),
    Deed.FELL: (650, 150),
    Deed.PEEL: (250, 0),
    Deed.HATCHED: (600, 250),
    Deed.GREW: (650, 450),
    Deed.AGAIN: (650, 200),
    Deed.WEIGHT: (380, 380),
    Deed.BITE: (420, 420),
}
_GAG_MS = 220  # A move or a blow that shows a gag off takes this much longer.
_LATE_BLOWS = {FISH: 220, BALL: 170, CUSHION: 380}  # These wind up before they hit.
_TOGETHER = (Deed.STUNNED, Deed.WEIGHT, Deed.BITE, Deed.FELL)


def figure(cell: Cell, has_names: bool = False) -> Figure:
    """With `has_names`, the other side's pieces have faces of their own too."""
    number = id_of(cell)
    is_named = number < THEIR_FIRST_ID + len(NAMES) * has_names
    gags = tuple(gag.id for gag in held_by(cell))
    face = number % len(NAMES) if is_named else None
    kind = _KINDS[(cell & KIND) - 1]
    return Figure(number, kind, bool(cell & OURS), gags, face, naps_of(cell), bool(cell & ICED))


def standing(member: Member, side: Side = OURS, has_names: bool = False) -> Figure:
    return figure(member.cell(side, 0 if side == OURS else THEIR_FIRST_ID), has_names)


def has_names(run: BonkRun) -> bool:
    return run.state.roads[-1].rival is FRIEND


def happenings(beats: Sequence[Beat], named: bool) -> tuple[Happening, ...]:
    shown: list[Happening] = []
    now = 0
    for beat in beats:
        gag = _shown_off(beat, follows_a_blow=beats[0].deed is Deed.STRIKE)
        ms, wait = _TIMES[beat.deed]
        if gag and beat.deed in (Deed.MOVE, Deed.STRIKE):
            ms, wait = ms + _GAG_MS, wait + _GAG_MS
        start = now + (_LATE_BLOWS.get(gag, 0) if beat.deed in (Deed.BONKED, Deed.SAVED) else 0)
        if shown and shown[-1].deed is beat.deed and beat.deed in _TOGETHER:
            start = shown[-1].at_ms
        piece = figure(beat.piece, named) if beat.piece & SIDES else None
        squares = name_of(beat.origin), name_of(beat.target)
        shown.append(
            Happening(beat.deed, piece, *squares, GAG_BY_BIT[gag].id if gag else None, start, ms)
        )
        now = start + wait
    return tuple(shown)


def played(before: BonkRun, run: BonkRun) -> Played:
    shown = happenings(run.state.beats, has_names(run))
    ms = max((each.at_ms + each.ms for each in shown), default=0)
    return Played(
        shown, ms, cheer(run.state.beats, run.state.battle.winner), run.score - before.score
    )


def _shown_off(beat: Beat, follows_a_blow: bool) -> int:
    """The gag that caused it, or else one that has its act here."""
    if beat.deed is Deed.STRIKE and not beat.gag:
        return next((gag for gag in (LOLLIPOP, MALLET) if beat.piece & gag), 0)
    if beat.deed is Deed.MOVE and (follows_a_blow or not beat.gag):
        return next((gag for gag in (GUM, CHEESE) if beat.piece & gag), 0)
    return beat.gag or (beat.piece & BOOMERANG if beat.deed is Deed.BONKED else 0)
