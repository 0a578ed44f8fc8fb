"""A thing to wear, and the goal that wins it. No thing changes a result."""

from dataclasses import dataclass
from typing import TypeAlias

from bonkcade.core.arcade.trophies import TROPHIES
from bonkcade.core.text import Text, _, ngettext

Look: TypeAlias = dict[str, str]  # By rail, the thing that is worn. One on the usual has no entry.

STAMPS, MINUTES = "stamps", "minutes"  # These two are the whole arcade's.


@dataclass(frozen=True, slots=True)
class Goal:
    """It is met when its tally reaches `count`."""

    tally: str
    count: int
    text: Text
    game: str | None  # Where to go for it. None is the lobby, or with no `place`, anywhere.
    place: str = ""  # It ends that page's address.


@dataclass(frozen=True, slots=True)
class Thing:
    """Its id is stored, and names its picture."""

    id: str
    name: Text
    goal: Goal | None = None  # None for the usual one, which is first on its rail.


@dataclass(frozen=True, slots=True)
class Rail:
    """Things of which one at a time is worn."""

    id: str
    game: str
    name: Text
    kind: Text  # What one of its things is.
    things: tuple[Thing, ...]
    when_seen: Text | None = None  # Unless they show as soon as they are worn.


def tally(game: str, *what: str) -> str:
    return "/".join((game, *what))


def wins(game: str, n: int) -> Goal:
    return Goal(tally(game, "wins"), n, ngettext("Win a game", "Win {n} games", n), game)


def takes(game: str, n: int) -> Goal:
    """Most languages have another word for a checkers piece."""
    text = ngettext("Take {n} piece", "Take {n} pieces", n)
    if game == "checkers":
        text = ngettext("Capture {n} piece", "Capture {n} pieces", n)
    return Goal(tally(game, "takes"), n, text, game)


def solved(game: str, n: int) -> Goal:
    text = ngettext("Finish {n} puzzle or lesson", "Finish {n} puzzles or lessons", n)
    return Goal(tally(game, "solved"), n, text, game, "#puzzles")


def crowns(game: str, rival: str, name: Text) -> Goal:
    text = _("Win all 3 crowns from {rival}", rival=name)
    return Goal(tally(game, "crowns", rival), 3, text, game, f"#play-{rival}")


def minutes(n: int) -> Goal:
    """These come at a steady pace, whatever is played and however well."""
    return Goal(MINUTES, n, ngettext("Play for {n} minute", "Play for {n} minutes", n), None)


def stamps(n: int) -> Goal:
    text = ngettext("Get a stamp for today's three", "Get {n} stamps for today's three", n)
    return Goal(STAMPS, n, text, None, "#stamps")


def trophy(won: str, place: str = "") -> Goal:
    text = next(each.text for each in TROPHIES if each.id == won)
    return Goal(tally("trophy", won), 1, text, won.partition("-")[0], place)
