"""What the page needs to draw the Gauntlet's own parts. Positions are in steps."""

from dataclasses import dataclass

from bonkcade.gym.rules.gauntlet import tuning
from bonkcade.gym.rules.gauntlet.phrases import LESSONS
from bonkcade.gym.rules.gauntlet.play import Gauntlet

_RACK_LESSON = 2


@dataclass(frozen=True, slots=True)
class BarView:
    """`worth` is what racking it would pay."""

    plates: int
    multiplier: int
    worth: int
    full: bool


@dataclass(frozen=True, slots=True)
class PerkCard:
    """He picks it by standing nearest to `x`."""

    icon: str
    name: str
    text: str
    x: int
    chosen: bool


@dataclass(frozen=True, slots=True)
class GauntletView:
    """Beats fall every `beat_ticks` from `set_start`."""

    set_start: int
    beat_ticks: int
    sets: int | None  # That win it, until it is won.
    bar: BarView
    rack_x: int
    points_at_racks: bool
    cue: str | None
    boss: str | None
    offer: tuple[PerkCard, ...]
    choice_percent: int  # What is left of the time to choose.
    perks: str  # Their icons.
    perk_names: str


def present_gauntlet(gauntlet: Gauntlet, tick: int) -> GauntletView:
    bar, traits, now = gauntlet.bar, gauntlet.traits, gauntlet.set
    full, lesson = not bar.room(traits), _lesson(gauntlet, tick)
    cards = zip(gauntlet.offer, tuning.PERK_SPOTS, strict=False)
    return GauntletView(
        set_start=now.start,
        beat_ticks=now.beat,
        sets=None if gauntlet.won else tuning.WINNING_SET,
        bar=BarView(len(bar.plates), bar.multiplier(traits), bar.worth(traits), full),
        rack_x=tuning.RACK_X,
        points_at_racks=bool(bar.points) and (full or lesson == _RACK_LESSON),
        cue=_cue(gauntlet, lesson),
        boss=now.boss.id if now.boss and not gauntlet.offer else None,
        offer=tuple(
            PerkCard(perk.icon, perk.name, perk.text, x, index == gauntlet.chosen)
            for index, (perk, x) in enumerate(cards)
        ),
        choice_percent=min(100 * (now.end - tick) // (now.end - now.choice_starts), 100),
        perks="".join(perk.icon for perk in dict.fromkeys(gauntlet.perks)),
        perk_names=", ".join(f"{perk.icon} {perk.name}" for perk in dict.fromkeys(gauntlet.perks)),
    )


def _lesson(gauntlet: Gauntlet, tick: int) -> int | None:
    """Each cue comes a beat before its phrase."""
    beats = max(tick // gauntlet.set.beat - tuning.LEAD_BEATS + 1, 0)
    lesson = beats // tuning.PHRASE_BEATS
    return lesson if gauntlet.set.number == 1 and lesson < len(LESSONS) else None


def _cue(gauntlet: Gauntlet, lesson: int | None) -> str | None:
    if gauntlet.offer:
        return "Shower, or go on?" if gauntlet.may_leave else "Stand under a perk"
    return None if lesson is None else LESSONS[lesson][0]
