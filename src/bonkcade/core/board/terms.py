"""The rules and the clocks that two people can agree on, on one device or in a match."""

from collections.abc import Iterable
from dataclasses import dataclass

from bonkcade.core.board.clocks import DAY_SECONDS, PRESETS, TimeControl
from bonkcade.core.referee import Variant
from bonkcade.core.text import Text, _, verbatim


@dataclass(frozen=True, slots=True)
class RulesOption:
    """A rule set, and a line about it."""

    id: str
    label: Text
    about: Text


@dataclass(frozen=True, slots=True)
class ClockOption:
    """One of the usual clocks."""

    label: Text
    clock: TimeControl | None


@dataclass(frozen=True, slots=True)
class Terms:
    """What a form offers. The first of each is chosen to begin with."""

    rules: tuple[RulesOption, ...] = ()
    match_clocks: tuple[ClockOption, ...] = ()
    local_clocks: tuple[ClockOption, ...] = ()


def terms_for(variants: Iterable[Variant]) -> Terms:
    clocks = [ClockOption(verbatim(each.label), each) for each in PRESETS]
    return Terms(
        tuple(RulesOption(v.id, v.label, v.about_match) for v in variants),
        (ClockOption(_("No clock"), None), *clocks),
        tuple(each for each in clocks if each.clock and not each.clock.each_move),
    )


def describe(variant: Variant, clock: TimeControl | None) -> Text:
    rules = variant.label
    if clock is None:
        return _("{rules}, no clock", rules=rules)
    if clock.each_move and clock.seconds == DAY_SECONDS:
        return _("{rules}, a day a move", rules=rules)
    return _("{rules}, {clock}", rules=rules, clock=clock.label)
