"""Draws the trophies, with the portraits' pen. Each fills a square from -50 to 50, and 0 to 100."""

from pathlib import Path

from art.portraits.paths import oval
from art.portraits.pen import (
    GOLD,
    INK,
    RED,
    WHITE,
    Art,
    beads,
    dots,
    group,
    line,
    move,
    pair,
    shape,
    tube,
)
from art.portraits.sheet import symbols

CREAM, PLUM, PINK, BLUE, GREY, WOOD = "#fec", "#747", "#f8b", "#49f", "#bbc", "#b74"
MIDDLE = (0, 50)


def at(part: Art, x: float, y: float, size: float = 1, turn: float = 0) -> Art:
    return move(part, x=x, y=y, size=size, turn=turn, about=MIDDLE)


def box(x: float, y: float, wide: float, tall: float, colour: str) -> Art:
    return shape(f"M{x} {y} L{x + wide} {y} {x + wide} {y + tall} {x} {y + tall}Z", colour)


def man(colour: str = RED) -> Art:
    return group(shape(oval(0, 50, 30), colour), line(oval(0, 50, 19)))


def chain(jumps: int) -> Art:
    step = 76 // jumps
    lefts = [step * hop - 38 for hop in range(jumps)]
    hops = "".join(f"M{x} 58 Q{x + step // 2} 4 {x + step} 58" for x in lefts)
    victims = (at(man(PLUM), x + step // 2, 20, 1.05 / jumps) for x in lefts)
    return group(*victims, tube(hops, 4, WHITE), at(man(), 38, 4, 0.32))


def calendar(rows: int) -> Art:
    days = [
        (x, 48 + 11 * row + 11 * (3 - rows) // 2) for row in range(rows) for x in (-18, -6, 6, 18)
    ]
    return group(box(-31, 22, 62, 60, WHITE), box(-31, 22, 62, 15, RED), dots(7, BLUE, *days))


EYES = group(beads(8, WHITE, (-6, 36), (6, 36)), dots(4, INK, (-5, 37), (7, 37)))
BASE = shape("M-24 86 Q-24 74 -12 72 L12 72 Q24 74 24 86Z", CREAM)
PAWN = group(shape("M-13 74 L-7 46 7 46 13 74Z", CREAM), BASE, shape(oval(0, 36, 17), CREAM), EYES)
CROWN = shape("M-30 72 L-36 30 -16 48 0 22 16 48 36 30 30 72Z", GOLD)
CROSS = tube("M0 6 L0 22 M-7 13 L7 13", 4, GOLD)
KNIGHT = group(
    shape("M18 74 Q30 30 6 20 L2 10 -5 22 -30 44 -24 54 -6 46 -16 74Z", CREAM),
    BASE,
    dots(5, INK, (-6, 33)),
)
CAKE = group(
    shape("M-34 48 L34 48 34 78 -34 78Z", CREAM),
    line("M-34 64 L34 64", 5, PINK),
    shape("M-34 48 L18 26 34 48Z", PINK),
    beads(12, RED, (10, 28)),
)
DUMBBELL = group(
    tube("M-24 50 L24 50", 6, GREY), pair(box(17, 31, 11, 38, BLUE)), pair(box(28, 38, 8, 24, BLUE))
)
STAR = shape("M0 14 L10 38 36 40 16 57 22 83 0 69 -22 83 -16 57 -36 40 -10 38Z", GOLD)
FLAME = shape(
    "M0 12 Q34 44 26 68 Q20 88 0 88 Q-28 86 -27 60 Q-26 46 -14 36 Q-12 50 -5 50 Q-10 28 0 12Z",
    "#f82",
)
SHIELD = shape("M0 14 Q14 24 32 22 Q34 70 0 88 Q-34 70 -32 22 Q-14 24 0 14Z", BLUE)
PLATE = group(shape(oval(0, 50, 36), WHITE), line(oval(0, 50, 24), None, GREY))
OWL = group(
    shape("M-28 20 L-14 30 14 30 28 20 Q36 84 0 86 Q-36 84 -28 20Z", WOOD),
    beads(22, WHITE, (-12, 48), (12, 48)),
    dots(9, INK, (-11, 49), (11, 49)),
    shape("M-6 59 L6 59 0 71Z", GOLD),
)

TROPHIES = {
    "checkers-win": group(man(), at(CROWN, 0, 0, 0.5)),
    "checkers-triple": chain(3),
    "checkers-quadruple": chain(4),
    "checkers-kings": group(*(at(CROWN, x, y, 0.48) for x in (-19, 19) for y in (-16, 18))),
    "checkers-tidy": group(SHIELD, at(man(), 0, -2, 0.6)),
    "checkers-blockade": group(
        shape("M-24 80 L-5 16 5 16 24 80Z", "#f82"),
        line("M-11 42 L11 42 M-16 62 L16 62", 8, WHITE),
        box(-33, 78, 66, 8, PLUM),
    ),
    "checkers-comeback": group(
        line("M0 60 L-10 54 10 48 0 40", 3), at(man(), 0, -24, 0.58), box(-26, 58, 52, 28, WOOD)
    ),
    "checkers-powers": shape("M10 10 L-26 56 -4 56 -12 90 26 42 4 42Z", GOLD),
    "checkers-master": OWL,
    "gambit-win": CAKE,
    "gambit-quick": group(
        box(-7, 12, 14, 12, RED), shape(oval(0, 55, 32), WHITE), line("M0 55 L0 32 M0 55 L15 46", 4)
    ),
    "gambit-tiny": group(at(PAWN, 0, 18, 0.55), at(CROWN, 0, -18, 0.75, 12)),
    "gambit-pawn": PAWN,
    "gambit-knight": KNIGHT,
    "gambit-queenless": group(CROWN, tube("M-28 22 L28 80", 6, RED)),
    "gambit-passing": group(
        line("M-40 40 L-18 40 M-44 54 L-16 54 M-38 68 L-20 68", 4, WHITE), at(PAWN, 12, 0, 0.9, 16)
    ),
    "gambit-promotions": group(
        tube("M-18 14 L-18 88 M18 14 L18 88 M-18 28 L18 28 M-18 50 L18 50 M-18 72 L18 72", 4, WOOD),
        at(CROWN, 0, -12, 0.4),
    ),
    "gambit-bare": group(PLATE, dots(5, WOOD, (-8, 46), (6, 56), (10, 42))),
    "gambit-master": group(at(CAKE, 0, 14, 0.9), at(CROSS, 0, 10)),
    "gambit-run": group(at(DUMBBELL, 0, 22, 0.9, -12), at(PAWN, 0, -14, 0.7)),
    "gambit-four": group(
        *(at(PAWN, x, y, 0.4, x) for x, y in ((-32, -8), (-14, -26), (14, -26), (32, -8))),
        shape(oval(0, 66, 22), BLUE),
        dots(6, INK, (-5, 57), (7, 59), (0, 69)),
    ),
    "gambit-edge": group(at(CAKE, -16, 16, 0.75), at(CROWN, 22, -14, 0.55, 50)),
    "gambit-whole": group(*(at(PAWN, x, 6, 0.6) for x in (-25, 25)), at(PAWN, 0, 4, 0.8)),
    "gambit-top": group(
        box(-36, 68, 72, 20, PINK), box(-25, 48, 50, 20, CREAM), at(CROWN, 0, -16, 0.55)
    ),
    "gym-fifty": DUMBBELL,
    "gym-marathon": group(FLAME, at(DUMBBELL, 0, 16, 0.55)),
    "gym-daily": group(
        shape("M-22 16 L22 16 3 50 22 84 -22 84 -3 50Z", WHITE), shape("M-22 84 L0 62 22 84Z", GOLD)
    ),
    "gym-boss": group(
        shape("M-8 16 L8 16 5 30 15 72 0 88 -15 72 -5 30Z", RED),
        line("M-5 30 L5 30 M-8 54 L7 44 M-11 68 L10 56"),
    ),
    "gym-flawless": group(
        shape("M-34 40 L-18 22 18 22 34 40 0 84Z", WHITE),
        line("M-34 40 L34 40 M-12 40 L0 84 12 40 0 22Z", None, BLUE),
    ),
    "gym-rack": group(
        *(
            box(-34 + 5 * row, 72 - 13 * row, 68 - 10 * row, 13, colour)
            for row, colour in enumerate((BLUE, RED, GOLD, PINK, WHITE))
        )
    ),
    "gym-moon": group(
        shape(oval(0, 50, 34), WHITE),
        beads(10, GREY, (-14, 38), (14, 58)),
        beads(5, GREY, (10, 32), (-10, 66)),
    ),
    "arcade-online": group(
        shape(oval(0, 50, 34), BLUE),
        line("M-34 50 L34 50 M0 16 Q-34 50 0 84 Q34 50 0 16", 3, WHITE),
    ),
    "arcade-three": group(
        PLATE, at(man(), -13, -9, 0.42), at(PAWN, 15, -8, 0.42), at(DUMBBELL, 0, 19, 0.5)
    ),
    "arcade-week": calendar(1),
    "arcade-month": group(calendar(3), at(STAR, 26, -26, 0.45)),
}


if __name__ == "__main__":
    drawn = symbols("Trophies", "art.trophies", {name: (art,) for name, art in TROPHIES.items()})
    (Path(__file__).parents[1] / "web/src/lobby/trophies.svg").write_text(drawn, "utf-8")
