"""The trophy shelf. Each game reports the feats that its logs show, by these ids."""

from collections.abc import Iterable
from dataclasses import dataclass

from bonkcade.core.ledger import Ledger, union
from bonkcade.core.saves import SaveFormat
from bonkcade.core.store import ARCADE_KEYS, SaveStore
from bonkcade.core.text import Text, _, listed, ngettext


@dataclass(frozen=True, slots=True)
class Trophy:
    """Its id is stored, and begins with its game."""

    id: str
    name: Text
    text: Text


TROPHIES = (
    Trophy("checkers-win", _("Crowning Glory"), _("Win a game of checkers")),
    Trophy("checkers-triple", _("Hop, Skip, Jump"), _("Take three in one move")),
    Trophy("checkers-quadruple", _("Frequent Flyer"), _("Take four in one move")),
    Trophy("checkers-kings", _("Royal Family"), _("Have four kings at once")),
    Trophy("checkers-tidy", _("Not a Scratch"), _("Win, and lose three pieces at most")),
    Trophy("checkers-blockade", _("Traffic Jam"), _("Win by leaving them no move")),
    Trophy("checkers-comeback", _("Back from the Box"), _("Win from three pieces down")),
    Trophy("checkers-powers", _("Dirty Tricks"), _("Use three kinds of power in one game")),
    Trophy("checkers-master", _("Owl Be Seeing You"), _("Beat checkers' Master")),
    Trophy("gambit-win", _("Piece of Cake"), _("Win a game of chess")),
    Trophy("gambit-quick", _("Short and Sweet"), _("Win in ten moves or fewer")),
    Trophy("gambit-tiny", _("Tiny Tyrant"), _("Win with a move by a tiny king")),
    Trophy("gambit-pawn", _("The Little Guy"), _("Win with a move by a pawn")),
    Trophy("gambit-knight", _("Horseplay"), _("Win with a move by a knight")),
    Trophy("gambit-queenless", _("Who Needs Her"), _("Win with no queen, while they have one")),
    Trophy("gambit-passing", _("Just Passing"), _("Capture en passant")),
    Trophy("gambit-promotions", _("Career Ladder"), _("Promote two pawns in one game")),
    Trophy("gambit-bare", _("Clean Plate"), _("Win after taking all but their king")),
    Trophy("gambit-master", _("Icing on Top"), _("Beat chess's Master")),
    Trophy("gambit-run", _("Do You Even Bonk"), _("Win a Bonk Run")),
    Trophy("gambit-four", _("Strike!"), _("Bonk four with one move in Bonk Run")),
    Trophy("gambit-edge", _("Mind the Gap"), _("Shove a king off the cake in Bonk Run")),
    Trophy("gambit-whole", _("Everyone Home"), _("Win a Bonk Run with nobody left behind")),
    Trophy("gambit-top", _("Top Tier"), _("Win Bonk Run's top level")),
    Trophy("gym-fifty", _("Sticky Fingers"), _("Reach a combo of 50")),
    Trophy("gym-marathon", _("Never Skips"), _("Reach a combo of 250")),
    Trophy("gym-daily", _("Full Shift"), _("Last the whole of a Daily run")),
    Trophy("gym-boss", _("Middle Management"), _("Beat a boss")),
    Trophy("gym-flawless", _("Untouchable"), _("Beat a boss with no miss and no hit")),
    Trophy("gym-rack", _("Heavy Deposit"), _("Rack 5,000 points at once")),
    Trophy("gym-moon", _("Moonlighting"), _("Win the Gauntlet")),
    Trophy("arcade-online", _("Long Reach"), _("Win an online game on the board")),
    Trophy("arcade-three", _("Full Breakfast"), _("Do all of one day's three")),
    Trophy("arcade-week", _("Regular"), _("Reach a streak of 7 days")),
    Trophy("arcade-month", _("Part of the Furniture"), _("Reach a streak of 30 days")),
)


@dataclass(frozen=True, slots=True)
class Shelf:
    """Version 1. The ids of the trophies that have been won."""

    won: tuple[str, ...] = ()


_FORMAT = SaveFormat("arcade-trophies", 1, Shelf)
SHELF = Ledger(
    f"{ARCADE_KEYS}trophies",
    _FORMAT.read,
    _FORMAT.write,
    Shelf(),
    lambda ours, theirs: Shelf(union(ours.won, theirs.won)),
)


def won(store: SaveStore) -> tuple[str, ...]:
    return SHELF.held(store).won


def award(store: SaveStore, feats: Iterable[str]) -> Text | None:
    """Gives the news, if any of them is new."""
    held, shown = won(store), set(feats)
    new = [each for each in TROPHIES if each.id in shown and each.id not in held]
    if not new:
        return None
    SHELF.add(store, Shelf(tuple(each.id for each in new)))
    names = listed((each.name for each in new), ", ")
    return ngettext("Trophy won: {names}!", "Trophies won: {names}!", len(new), names=names)


def describe(shelf: Shelf) -> Text:
    return _("{won} of {all}", won=len(shelf.won), all=len(TROPHIES))
