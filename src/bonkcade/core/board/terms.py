"""The rules and the clocks that two people can agree on, on one device or in a match."""

from collections.abc import Iterable
from dataclasses import dataclass

from bonkcade.core.board.clocks import PRESETS, TimeControl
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
        tuple(RulesOption(each.id, each.label, each.about_match) for each in variants),
        (ClockOption(_("No clock"), None), *clocks),
        tuple(each for each in clocks if each.clock and not each.clock.each_move),
    )
