"""Seeded boards that `from_fen` accepts and that no real game reaches."""

import random

from bonkcade import checkers, gambit

# The rules, and what each side has besides its king. Classic allows eight promotions.
ARMIES = (
    ("goofy", ["Q"] * 15),
    ("goofy", [*"QQQQQQRRRBBNN", "K~", "K~"]),
    ("goofy", ["Q", "Q", "Q", *["K~"] * 12]),
    ("goofy", [*"NNNNNNNNRRRRBBB"]),
    ("classic", [*"QQQQQQQQQRRBNN"]),
    ("classic", [*"QRRBNNPPPPPPPP"]),
)


def crowded_checkers(seed: int) -> checkers.Position:
    """Twelve kings a side, and a choice of moves."""
    dice = random.Random(seed)
    while True:
        kings = [f"K{square}" for square in dice.sample(range(1, 33), 24)]
        position = checkers.Position.from_fen(f"B:W{','.join(kings[:12])}:B{','.join(kings[12:])}")
        if len(position.legal_moves()) > 1:
            return position


def crowded_chess(seed: int) -> gambit.Position:
    """Neither king is attacked, which would leave little or nothing to search."""
    dice, (rules, army) = random.Random(seed), ARMIES[seed % len(ARMIES)]
    cells = ["K", "k", *army, *map(str.lower, army), *["1"] * (62 - 2 * len(army))]
    while True:
        dice.shuffle(cells)
        placement = "/".join("".join(cells[at : at + 8]) for at in range(0, 64, 8))
        try:
            position = gambit.Position.from_fen(placement, rules)
        except gambit.FenError:
            continue
        kings = ((position.king(side), side.other) for side in gambit.Side)
        if not any(at is not None and position.is_attacked(at, by) for at, by in kings):
            return position
