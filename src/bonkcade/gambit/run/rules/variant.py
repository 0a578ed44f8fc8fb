"""Bonk Run's numbers. A run names their version, so a released one never changes."""

from dataclasses import dataclass

from bonkcade.core.referee import Variant
from bonkcade.core.text import Text, _


@dataclass(frozen=True, slots=True)
class Stage:
    """One of a run's battles."""

    size: int
    bites: int  # Pairs that are missing from the start.
    calm: int  # Rounds before the eating begins.
    mouthful: int  # Squares a round.
    pawns: int
    officers: int  # In points.
    gags: int
    plies: int  # How far the rival looks.
    carelessness: int  # The percentage of its moves on which it minds only its king.
    wary: int  # For this many rounds, it sees traps for its king coming.


@dataclass(frozen=True, slots=True)
class Level:
    """Each has all that those before it add."""

    about: Text
    pawns: int = 0
    officers: int = 0
    gags: int = 0
    appetite: int = 0
    care: int = 0  # Off the rivals' carelessness.
    plies: int = 0
    wary: int = 0


@dataclass(frozen=True, kw_only=True)
class RunVariant(Variant):
    tuning: int
    stages: tuple[Stage, ...]
    levels: tuple[Level, ...]

    def stage(self, battle: int, level: int) -> Stage:
        """Both count from 1."""
        plain, added = self.stages[battle - 1], self.levels[:level]
        return Stage(
            plain.size,
            plain.bites,
            plain.calm - sum(each.appetite for each in added),
            plain.mouthful,
            plain.pawns + sum(each.pawns for each in added),
            plain.officers + sum(each.officers for each in added),
            plain.gags + sum(each.gags for each in added),
            max(plain.plies, *(each.plies for each in added)),
            max(plain.carelessness - sum(each.care for each in added), 0),
            plain.wary + sum(each.wary for each in added),
        )


_ABOUT = _("Six small battles, in which the jokes are the rules.")

BONK_RUN = RunVariant(
    id="run",
    label=_("Bonk Run"),
    about=_ABOUT,
    about_match=_ABOUT,
    allows_undo=False,
    offers_side=False,
    tuning=1,
    stages=(  # In the order of `Stage`'s fields.
        Stage(5, 0, 8, 2, 4, 0, 0, 1, 100, 4),
        Stage(5, 1, 8, 2, 4, 3, 0, 2, 95, 4),
        Stage(6, 1, 8, 4, 4, 6, 1, 2, 95, 4),
        Stage(6, 2, 8, 4, 5, 11, 1, 2, 90, 4),
        Stage(7, 2, 8, 4, 7, 17, 2, 2, 85, 4),
        Stage(7, 1, 8, 4, 7, 22, 3, 2, 62, 6),
    ),
    levels=(
        Level(_("The usual recipe.")),
        Level(_("Rivals bring one more gag."), gags=1),
        Level(_("Rivals bring a stronger army."), officers=3),
        Level(_("Rivals are more careful."), care=35),
        Level(_("The cake is eaten sooner, and rivals bring another gag."), appetite=2, gags=1),
        Level(
            _("Rivals look further, never slip, and bring a pawn more."),
            pawns=1,
            care=65,
            plies=3,
            wary=20,
        ),
    ),
)
VARIANTS = {BONK_RUN.tuning: BONK_RUN}
BATTLES, LEVELS = len(BONK_RUN.stages), len(BONK_RUN.levels)
