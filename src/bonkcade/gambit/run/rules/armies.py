"""The player's army: its members, their names, and the armies that a run can start with."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bonkcade.core.text import Text, _
from bonkcade.gambit.run.rules.cells import (
    BISHOP,
    ID,
    KING,
    KNIGHT,
    PAWN,
    POINTS,
    QUEEN,
    ROOK,
    Cell,
    Side,
)
from bonkcade.gambit.run.rules.gags import GAG_BY_ID, MOST_HELD

MOST_MEMBERS = 9

# A name's place here is stored in links, and chooses its face.
NAMES = (
    *(_("Biscuit"), _("Noodle"), _("Pickle"), _("Waffles"), _("Beans"), _("Muffin")),
    *(_("Nugget"), _("Pudding"), _("Truffle"), _("Dumpling"), _("Pretzel"), _("Turnip")),
    *(_("Custard"), _("Radish"), _("Toffee"), _("Crouton"), _("Gherkin"), _("Mochi")),
    *(_("Sprinkles"), _("Peanut"), _("Marmalade"), _("Tofu"), _("Churro"), _("Bagel")),
)


@dataclass(frozen=True, slots=True)
class Member:
    id: int  # Its place in `NAMES`. No two in a run have the same.
    kind: int
    gags: tuple[str, ...] = ()

    @property
    def name(self) -> Text:
        return NAMES[self.id]

    @property
    def points(self) -> int:
        return POINTS[self.kind] + 2 * len(self.gags)

    def can_hold(self, gag: str) -> bool:
        return gag not in self.gags and self.kind not in GAG_BY_ID[gag].wasted_on

    def given(self, gag: str) -> "Member":
        """With its hands full, it drops the one that it has had longer."""
        return replace(self, gags=(*self.gags, gag)[-MOST_HELD:])

    def cell(self, side: Side, first_id: int = 0) -> Cell:
        held = sum(GAG_BY_ID[gag].bit for gag in self.gags)
        return self.kind | side | (first_id + self.id) * ID | held


def is_possible(army: Sequence[Member]) -> bool:
    """For one that comes from a link or a save."""
    return (
        len({each.id for each in army}) == len(army) <= MOST_MEMBERS
        and army[0].kind == KING
        and all(PAWN <= each.kind < KING for each in army[1:])
        and all(each.id in range(len(NAMES)) for each in army)
        and all(len({*each.gags} & {*GAG_BY_ID}) == len(each.gags) <= MOST_HELD for each in army)
    )


@dataclass(frozen=True, slots=True)
class Army:
    id: str
    name: Text
    about: Text
    kinds: tuple[int, ...]  # The king is first.
    gags: tuple[
        tuple[int, tuple[str, ...]], ...
    ]  # A place in `kinds`, and what the seed draws from.
    wins_needed: int = 0  # Levels beaten.


_BLOWS = ("mallet", "fish", "ball", "cannon", "lollipop", "chicken", "cocoa")
_TRICKS = ("glove", "pie", "banana", "magnet", "gum", "parasol", "cheese")
LEGS = ("pogo", "skates", "kite", "shoes", "frog")

ARMIES = (
    Army(
        "picnic",
        _("The Picnic"),
        _("A bit of everything."),
        (KING, ROOK, KNIGHT, PAWN, PAWN),
        ((1, _BLOWS), (2, _TRICKS), (3, LEGS)),
    ),
    Army(
        "stampede",
        _("The Stampede"),
        _("Three knights, and no brakes."),
        (KING, KNIGHT, KNIGHT, KNIGHT, PAWN),
        ((1, ("glove",)), (2, _BLOWS), (3, _TRICKS)),
        wins_needed=1,
    ),
    Army(
        "nursery",
        _("The Nursery"),
        _("Five pawns with far too many toys."),
        (KING, PAWN, PAWN, PAWN, PAWN, PAWN),
        ((1, ("spinach",)), (1, LEGS), (2, LEGS), (2, _BLOWS), (3, ("cushion",)), (4, ("pie",))),
        wins_needed=1,
    ),
    Army(
        "date",
        _("Date Night"),
        _("A king, a queen, and nobody else."),
        (KING, QUEEN),
        ((0, LEGS), (1, ("parasol",)), (1, _BLOWS)),
        wins_needed=2,
    ),
    Army(
        "kitchen",
        _("Kitchen Nightmare"),
        _("One freezes, and one fries."),
        (KING, BISHOP, BISHOP, PAWN, PAWN),
        ((1, ("pie",)), (2, ("pan",)), (0, _TRICKS)),
        wins_needed=3,
    ),
)
ARMY_BY_ID = {army.id: army for army in ARMIES}
