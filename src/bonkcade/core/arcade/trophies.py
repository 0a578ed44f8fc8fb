"""The trophy shelf. Each game reports the feats that its logs show, by these ids."""

from collections.abc import Iterable
from dataclasses import dataclass

from bonkcade.core.ledger import Ledger, union
from bonkcade.core.saves import SaveFormat
from bonkcade.core.store import ARCADE_KEYS, SaveStore


@dataclass(frozen=True, slots=True)
class Trophy:
    """Its id is stored, and begins with its game."""

    id: str
    name: str
    text: str
    unlocks: str | None = None


TROPHIES = (
    Trophy("checkers-win", "Crowning Glory", "Win a game of checkers"),
    Trophy("checkers-triple", "Hop, Skip, Jump", "Take three in one move", "Candy board"),
    Trophy("checkers-quadruple", "Frequent Flyer", "Take four in one move"),
    Trophy("checkers-kings", "Royal Family", "Have four kings at once"),
    Trophy("checkers-tidy", "Not a Scratch", "Win, and lose three pieces at most"),
    Trophy("checkers-blockade", "Traffic Jam", "Win by leaving them no move"),
    Trophy("checkers-comeback", "Back from the Box", "Win from three pieces down", "Marble board"),
    Trophy("checkers-powers", "Dirty Tricks", "Use three kinds of power in one game"),
    Trophy("checkers-master", "Owl Be Seeing You", "Beat checkers' Master"),
    Trophy("gambit-win", "Piece of Cake", "Win a game of chess"),
    Trophy("gambit-quick", "Short and Sweet", "Win in ten moves or fewer"),
    Trophy("gambit-tiny", "Tiny Tyrant", "Win with a move by a tiny king", "Gym topper"),
    Trophy("gambit-pawn", "The Little Guy", "Win with a move by a pawn"),
    Trophy("gambit-knight", "Horseplay", "Win with a move by a knight"),
    Trophy("gambit-queenless", "Who Needs Her", "Win with no queen, while they have one"),
    Trophy("gambit-passing", "Just Passing", "Capture en passant"),
    Trophy("gambit-promotions", "Career Ladder", "Promote two pawns in one game"),
    Trophy("gambit-bare", "Clean Plate", "Win after taking all but their king"),
    Trophy("gambit-master", "Icing on Top", "Beat chess's Master"),
    Trophy("gym-fifty", "Sticky Fingers", "Reach a combo of 50"),
    Trophy("gym-marathon", "Never Skips", "Reach a combo of 250"),
    Trophy("gym-daily", "Full Shift", "Last the whole of a Daily run"),
    Trophy("gym-boss", "Middle Management", "Beat a boss"),
    Trophy("gym-flawless", "Untouchable", "Beat a boss with no miss and no hit", "Gym cape"),
    Trophy("gym-rack", "Heavy Deposit", "Rack 5,000 points at once"),
    Trophy("gym-moon", "Moonlighting", "Win the Gauntlet"),
    Trophy("arcade-online", "Long Reach", "Win an online game on the board"),
    Trophy("arcade-three", "Full Breakfast", "Do all of one day's three"),
    Trophy("arcade-week", "Regular", "Reach a streak of 7 days"),
    Trophy("arcade-month", "Part of the Furniture", "Reach a streak of 30 days"),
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


def award(store: SaveStore, feats: Iterable[str]) -> str | None:
    """Gives the news, if any of them is new."""
    held, shown = won(store), set(feats)
    new = [each for each in TROPHIES if each.id in shown and each.id not in held]
    if not new:
        return None
    SHELF.add(store, Shelf(tuple(each.id for each in new)))
    unlocked = "".join(f" Unlocked: {each.unlocks}." for each in new if each.unlocks)
    return f"Trophy won: {', '.join(each.name for each in new)}!{unlocked}"


def describe(shelf: Shelf) -> str:
    return f"{len(shelf.won)} of {len(TROPHIES)}"
