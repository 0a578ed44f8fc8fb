"""What is written over a run. It goes out with every frame, so each part is worded only once."""

from dataclasses import dataclass
from functools import lru_cache

from bonkcade.core.screen import Button
from bonkcade.core.text import Text, _, ngettext
from bonkcade.gym.rules.gauntlet import tuning
from bonkcade.gym.rules.gauntlet.perks import Perk
from bonkcade.gym.rules.gauntlet.phrases import LESSONS
from bonkcade.gym.rules.gauntlet.play import Gauntlet
from bonkcade.gym.rules.tuning import SECOND
from bonkcade.gym.table.commentary import Banner
from bonkcade.gym.table.gauntlet_scene import boss_is_falling, lesson_at
from bonkcade.gym.table.messages import Pause
from bonkcade.gym.table.shown_run import ShownRun

_PAUSE = Button(_("Pause"), Pause(toggle=True))
_FRESH, _RESTING = _("SPACE: FLEX"), _("RESTING…")
_CHOOSE, _CHOOSE_OR_LEAVE = _("Stand under a perk"), _("Shower, or go on?")


@dataclass(frozen=True, slots=True)
class Tally:
    """Under the score."""

    combo: Text | None
    boost: Text | None
    ghost: Text | None


@dataclass(frozen=True, slots=True)
class Vitals:
    """Across from the score."""

    lives: Text  # For screen readers.
    level: Text
    notes: tuple[Text, ...]


@dataclass(frozen=True, slots=True)
class BarTag:
    """It follows his bar."""

    multiplier: int
    warning: Text | None
    pays: tuple[Text, ...]  # At the left rack and at the right, if it is worth anything.


@dataclass(frozen=True, slots=True)
class BossMeter:
    """How near the boss is to defeat."""

    name: Text
    percent: int
    spoken: Text


@dataclass(frozen=True, slots=True)
class PerkCard:
    """He chooses it by standing under it."""

    icon: str
    name: Text
    text: Text
    chosen: bool


@dataclass(frozen=True, slots=True)
class GauntletHud:
    """Its own part, while it is being played."""

    banner: Banner | None
    cue: Text | None
    offer: tuple[PerkCard, ...]
    bar: BarTag | None
    boss: BossMeter | None


@dataclass(frozen=True, slots=True)
class Hud:
    """It shows until the run is over."""

    tally: Tally
    vitals: Vitals
    perks: str  # Their icons.
    other: Text | None  # Whose run is being watched or raced.
    pause: Button | None
    flex: Text | None  # The stick and the flex button show with it.
    gauntlet: GauntletHud | None


def hud_of(shown: ShownRun) -> Hud:
    run, gauntlet, watching = shown.run, shown.run.gauntlet, bool(shown.playback)
    seconds = -((run.tick - run.last_tick) // SECOND) if run.day and not gauntlet else None
    return Hud(
        _tally(run.combo, run.multiplier, shown.ghost.run.score if shown.ghost else None),
        _vitals(run.lives, run.level, gauntlet.won if gauntlet else None, seconds, watching),
        perks="".join(dict.fromkeys(perk.icon for perk in gauntlet.perks)) if gauntlet else "",
        other=shown.other.name if shown.other else None,
        pause=None if shown.paused else _PAUSE,
        flex=None if shown.paused or watching else _RESTING if run.resting else _FRESH,
        gauntlet=_gauntlet(gauntlet, shown) if gauntlet and not shown.paused else None,
    )


@lru_cache(maxsize=1)
def _tally(combo: int, multiplier: int, ghost: int | None) -> Tally:
    return Tally(
        _("{n} COMBO", n=combo) if combo > 1 else None,
        _("{n}x POWER", n=multiplier) if multiplier > 1 else None,
        None if ghost is None else _("GHOST {n:,}", n=ghost),
    )


@lru_cache(maxsize=1)
def _vitals(lives: int, n: int, won: bool | None, seconds: int | None, watching: bool) -> Vitals:
    """`n` is the level, or the set. `won` is None unless the run can be won."""
    sets = _("SET {n}", n=n) if won else _("SET {n}/{last}", n=n, last=tuning.WINNING_SET)
    level = _("LEVEL {n}", n=n) if won is None else sets
    clock = (_("DAILY {time}", time=f"{seconds // 60}:{seconds % 60:02}"),) if seconds else ()
    return Vitals(
        ngettext("{n} life", "{n} lives", lives), level, clock + (_("REPLAY"),) * watching
    )


def _gauntlet(gauntlet: Gauntlet, shown: ShownRun) -> GauntletHud:
    bar, traits, tick = gauntlet.bar, gauntlet.traits, shown.run.tick
    pays, full = (bar.worth(traits, -1), bar.worth(traits, 1)), not bar.room(traits)
    tag = _bar_tag(bar.multiplier(traits), pays, full) if bar.plates else None
    if boss_is_falling(gauntlet, tick):
        return GauntletHud(shown.banner, None, (), tag, None)
    if gauntlet.offer:
        cue = _CHOOSE_OR_LEAVE if gauntlet.may_leave else _CHOOSE
        return GauntletHud(None, cue, _offer(gauntlet.offer, gauntlet.chosen), tag, None)
    lesson, boss = lesson_at(gauntlet, tick), gauntlet.set.boss
    meter = (
        _meter(boss.name, gauntlet.stamina.percent)
        if boss and tick < gauntlet.set.choice_starts
        else None
    )
    return GauntletHud(shown.banner, None if lesson is None else LESSONS[lesson][0], (), tag, meter)


@lru_cache(maxsize=1)
def _bar_tag(multiplier: int, pays: tuple[int, int], full: bool) -> BarTag:
    worded = tuple(_("+{n:,}", n=points) for points in pays if points)
    return BarTag(multiplier, _("FULL: RACK IT!") if full else None, worded)


@lru_cache(maxsize=1)
def _meter(name: Text, percent: int) -> BossMeter:
    return BossMeter(name, percent, _("{n}% stamina left", n=percent))


@lru_cache(maxsize=1)
def _offer(offer: tuple[Perk, ...], chosen: int) -> tuple[PerkCard, ...]:
    return tuple(PerkCard(it.icon, it.name, it.text, at == chosen) for at, it in enumerate(offer))
