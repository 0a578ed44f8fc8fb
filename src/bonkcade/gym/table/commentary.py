"""What is said of a run as it goes on: labels that float up, banners, and lines to be spoken."""

from collections.abc import Iterable
from dataclasses import dataclass

from bonkcade.core.session import Spoken
from bonkcade.core.text import Text, _, listed, ngettext, verbatim
from bonkcade.gym.rules import events
from bonkcade.gym.rules.events import RunEvent
from bonkcade.gym.rules.run import Run
from bonkcade.gym.rules.state import Ending
from bonkcade.gym.rules.tuning import Kind
from bonkcade.gym.table.messages import Happened

HEADLINES = {
    Ending.NO_LIVES: _("Game Over"),
    Ending.TIME_UP: _("Time's Up!"),
    Ending.WON: _("Champion!"),
}

_LEAST_LABELLED = 10  # The Gauntlet's catches come several a second, so most pass unremarked.
_GRADES = {events.Grade.PERFECT: _("PERFECT"), events.Grade.GOOD: _("GOOD")}
_OUCHES = {
    Kind.DOUGHNUT: _("CARBS!"),
    Kind.PHONE: _("DOOMSCROLLING…"),
    Kind.SOFA: _("SO COMFY…"),
    Kind.LEG: _("STOMPED!"),
}


@dataclass(frozen=True, slots=True)
class Banner:
    """Announces a set or a boss, for this long."""

    ms: int
    title: Text
    line: Text | None = None


def ending_of(run: Run) -> Ending | None:
    """A winner who goes on, and falls, has still won."""
    return Ending.WON if run.ending and run.gauntlet and run.gauntlet.won else run.ending


def labelled(happened: Iterable[RunEvent], run: Run) -> list[Happened]:
    return [Happened(event, _label(event, run)) for event in happened]


def spoken(happened: Iterable[RunEvent], run: Run) -> list[Spoken]:
    if ending := ending_of(run):
        return [Spoken(listed((HEADLINES[ending], _("Chad Score {n}.", n=run.score)), " "))]
    return [Spoken(line) for event in happened if (line := _line(event, run))]


def banner_for(event: RunEvent, run: Run) -> Banner | None:
    match event:
        case events.LevelledUp(level) if run.gauntlet:
            return Banner(1200, _("Set {n}", n=level))
        case events.BossCame(name, taunt):
            return Banner(2600, name, taunt)
        case events.BossBeaten(line) if run.gauntlet and run.gauntlet.won:
            return Banner(3000, HEADLINES[Ending.WON], line)
        case events.BossBeaten(line, healed, bonus):
            prizes = [_("Flawless +{n}", n=bonus)] * bool(bonus) + [_("+1 life")] * healed
            return Banner(3000, listed(prizes) or _("Beaten!"), line)
    return None


def _label(event: RunEvent, run: Run) -> Text | None:
    match event:
        case events.Caught(points=points) if run.gauntlet:
            return verbatim(f"+{points}") if points >= _LEAST_LABELLED else None
        case events.Caught(points=points, flexed=False):
            return verbatim(f"+{points}")
        case events.Caught(points=points) | events.Flexed(points) if points:
            return _("+{n} FLEX!", n=points)
        case events.Drank():
            return _("2x POWER!")
        case events.Streak(label) | events.Picked(label):
            return label
        case events.LevelledUp(level) if not run.gauntlet:
            return _("LEVEL {n}", n=level)
        case events.Graded(grade):
            return _GRADES[grade]
        case events.Hit(kind=kind):
            return _OUCHES[kind]
        case events.Racked(points):
            return _("RACKED +{n:,}", n=points)
        case events.Spilled(points):
            return _("{n:,} DROPPED", n=points)
        case events.Spotted():
            return _("I GOT YOU, BRO")
        case events.Bounced():
            return _("BOING!")
        case events.BossTired(line=line):
            return line
        case events.BossBeaten(bounty=bounty):
            return _("K.O. +{n:,}", n=bounty) if bounty else _("K.O.")
    return None


def _line(event: RunEvent, run: Run) -> Text | None:
    match event:
        case events.Streak(label):
            return label
        case events.Missed():
            return ngettext("Missed. {n} life left.", "Missed. {n} lives left.", run.lives)
        case events.Racked(points):
            return _("Racked {n}.", n=points)
        case events.BossCame(name, taunt):
            return listed((name, taunt), ". ")
        case events.BossTired(name, percent):
            return _("{boss} is down to {n}% stamina.", boss=name, n=percent)
        case events.BossBeaten(line):
            return listed((_("Beaten!"), line), " ")
        case events.SetCleared(offer=offer) if offer:
            return _("Perks, from left to right: {perks}.", perks=listed(offer, ", "))
    return None
