"""A finished run as a friend's last boss, as a file, or as the reel of its best moment."""

from dataclasses import dataclass
from itertools import pairwise

from bonkcade.core.arcade.links import LinkKind, read_link, write_link
from bonkcade.core.arcade.messages import Cue, LinkMade, Reel
from bonkcade.core.arcade.reels import CLIP_MS, cue
from bonkcade.core.rng import Rng
from bonkcade.core.saves import SaveFormat
from bonkcade.core.session import File, RefusedError
from bonkcade.core.text import Text, _, listed, ngettext
from bonkcade.core.wardrobe.things import Look
from bonkcade.gambit.run.bonk_run import BonkRun
from bonkcade.gambit.run.record import Record, write_run
from bonkcade.gambit.run.rules.armies import NAMES, Member
from bonkcade.gambit.run.rules.battle import Deed
from bonkcade.gambit.run.rules.cells import KIND, OURS, POINTS, THEIRS, id_of
from bonkcade.gambit.run.rules.dangers import victims
from bonkcade.gambit.run.rules.variant import BONK_RUN
from bonkcade.gambit.run.table import words
from bonkcade.gambit.run.table.cake_view import Hand
from bonkcade.gambit.run.table.cast import character_of
from bonkcade.gambit.run.table.messages import Served
from bonkcade.gambit.run.table.result_view import SEEDS
from bonkcade.gambit.run.table.screen import battle_view
from bonkcade.gambit.run.table.show import played

_CLIMAX_MS, _PAUSE_MS, _AIMING_MS, _IMPACT_MS = 4000, 250, 900, 750
_A_GAG, _A_WIN = 5, 3  # Beside the points of those who go, and one for each beat.


@dataclass(frozen=True, slots=True)
class SentArmy:
    """Version 1. The seed is of the friend's run."""

    seed: int
    army: tuple[Member, ...]


_SENT = SaveFormat("sent-army", 1, SentArmy)


def boss_link(run: BonkRun) -> LinkMade:
    if not run.ending:
        raise RefusedError("unfinished", _("Finish the run, and then send your army."))
    army = run.state.camp.army
    fragment = write_link(
        LinkKind.BOSS, _SENT.write(SentArmy(Rng(run.seed).fork(-1).seed % SEEDS, army))
    )
    king = words.title(army[0].name, army[0].kind)
    return LinkMade(
        fragment, _("My army is your last boss in Bonk Run. {king} is waiting.", king=king)
    )


def sent_run(fragment: str) -> BonkRun:
    """Raises `RefusedError`."""

    def read(text: str) -> BonkRun:
        sent = _SENT.read(text)
        if not sent.army:
            raise ValueError(_("its army is impossible"))
        return BonkRun(sent.seed, friend=sent.army)

    return read_link(LinkKind.BOSS, fragment, read)


def run_file(run: BonkRun) -> File:
    return File(f"bonk-run-{run.seed}.json", write_run(run))


def reel_of(run: BonkRun, look: Look) -> Reel:
    """The best move is aimed and then played, between as many of its neighbours as fit."""
    steps = [pair for pair in pairwise(Record.of(run).steps()) if pair[1].state.beats]
    if not steps:
        raise RefusedError("no_clip", _("Nothing happened that would make a clip."))
    best = max(steps, key=lambda pair: (_drama(*pair), len(pair[1].actions)))
    steps = [pair for pair in steps if pair[1].number == best[1].number]
    at = next(index for index, pair in enumerate(steps) if pair is best)
    aiming = battle_view(best[0], Hand(best[1].state.beats[0].origin), look)
    start, first = _CLIMAX_MS - _AIMING_MS, best[0]
    cues = [cue(start, [], aiming)]
    for before, later in reversed(steps[:at]):
        start -= played(before, later).ms + _PAUSE_MS
        if start < _PAUSE_MS:
            break
        cues.insert(0, _shown(start, before, later, look))
        first = before
    cues.insert(0, cue(0, [Served()], battle_view(first, Hand(), look)))
    start = _CLIMAX_MS
    for before, later in steps[at:]:
        if before is best[0] or start + played(before, later).ms < CLIP_MS:
            cues.append(_shown(start, before, later, look))
        start += played(before, later).ms + 3 * _PAUSE_MS
    return Reel(
        listed([BONK_RUN.label, _caption(best[1])]), CLIP_MS, _CLIMAX_MS + _IMPACT_MS, tuple(cues)
    )


def _shown(at_ms: int, before: BonkRun, run: BonkRun, look: Look) -> Cue:
    return cue(at_ms, [played(before, run)], battle_view(run, Hand(), look))


def _drama(before: BonkRun, run: BonkRun) -> int:
    """The player's own moves come first."""
    beats = run.state.beats
    if before.is_rivals_turn or run.actions[-1] == "wait":
        return -1
    gone = victims(beats, THEIRS)
    gags = {beat.gag for beat in beats if beat.gag and beat.deed is not Deed.PEEL}
    points = len(gone) * sum(min(POINTS[beat.piece & KIND], 3) for beat in gone)
    return points + len(beats) + _A_GAG * len(gags) + _A_WIN * (run.state.battle.winner == OURS)


def _caption(run: BonkRun) -> Text:
    beats = run.state.beats
    mover, count = beats[0].piece, len(victims(beats, THEIRS))
    piece = NAMES[id_of(mover)] if id_of(mover) < len(NAMES) else words.called(mover)
    if count > 1:
        return ngettext("{piece} bonks {n}", "{piece} bonks {n} at once", count, piece=piece)
    return _("{piece} v {rival}", piece=piece, rival=character_of(run).name)
