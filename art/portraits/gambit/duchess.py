"""Duchess Meringue, in a tiara and pearls, never far from her mirror."""

from art.portraits.face import Brows, Eyes, blush, drop, sparkle
from art.portraits.paths import both, oval, whole
from art.portraits.pen import (
    GOLD,
    INK,
    NOTHING,
    WHITE,
    Art,
    beads,
    dots,
    flat,
    group,
    line,
    move,
    shape,
    solid,
    tube,
)
from art.portraits.sheet import Character

SUGAR, SHADE, LIPS = "#fff8f0", "#fbc", "#e26"
BODY = group(
    shape("M-32 104 Q-28 80 0 80 Q28 80 32 104Z", "#f6a"),
    beads(5, WHITE, (-19, 85), (-12, 89), (-4, 92), (4, 92), (12, 89), (19, 85)),
)
HEAD = group(
    solid(
        "M13 5 C8 12 14 17 19 24 C26 34 35 44 35 60 C35 78 18 85 0 85 C-18 85 -35 78 -35 60"
        "C-35 42 -24 34 -18 23 C-12 10 0 4 13 5Z",
        SUGAR,
        SHADE,
        0.92,
    ),
    flat(
        "M8 8 C-8 14 -8 28 -20 38 Q-30 46 -31 62 C-34 42 -20 36 -14 24 Q-7 11 8 8Z M7 12"
        "C4 24 18 32 24 44 C10 34 0 26 7 12Z",
        SHADE,
    ),
    blush(22, 67, SHADE),
    dots(2.5, None, (15, 72)),
    line("M0 62 L2 65 -1 66", 1.5),
)
TIARA = group(
    shape(whole("M0 19 L6 29 12 25 14 32 21 30 19 40 Q10 36 0 36"), GOLD),
    shape(whole("M0 25 L4 31 0 36"), "#4df", 1.2),
)
MIRROR = group(
    tube("M31 94 L35 78", 3, GOLD),
    shape(oval(37, 70, 8.5, 10), GOLD),
    shape(oval(37, 70, 5, 6.5), "#bff", 1.2),
    line("M35 71 L38 67", None, WHITE),
)
POUT = group(shape(whole("M0 72 Q4 67 8 73 Q5 79 0 79"), LIPS, 1.5), line("M-7 73 Q0 76 7 73", 1.5))
EYES = Eyes(13, 55, 8, 7.5, 7, "#b8f", lashes=4)
BROWS = Brows(13, 45, 6, 2)


def lips(d: str, fill: str = INK) -> Art:
    return group(shape(d, fill), line(d, 3, LIPS))


def pose(
    *face: Art, tiara: Art = TIARA, glass: Art = MIRROR, turn: float = 0, tall: float = 1
) -> Art:
    return group(BODY, move(HEAD, tiara, *face, turn=turn, tall=tall), glass)


DUCHESS = Character(
    id="duchess",
    background="#96e",
    calm=pose(EYES.open((3, 2), lid=0.48), BROWS(1, 0, 5), POUT, turn=-6),
    happy=pose(
        EYES.shut(9),
        BROWS(1, -1, 5),
        lips("M-11 68 Q0 72 11 68 C8 85 -8 85 -11 68Z"),
        line("M-5 73 L5 73", 2.5, WHITE),
        sparkle(-28, 27),
        turn=-11,
    ),
    worried=pose(
        EYES.open((2, 0), pupil=0.75),
        BROWS(1, -3, -2),
        lips("M-9 76 Q-5 69 0 71 Q6 69 9 76 Q0 74 -9 76Z", WHITE),
        drop(-29, 42),
        tiara=move(TIARA, turn=9),
    ),
    shocked=pose(
        EYES.open(size=1.25, pupil=0.55),
        lips(oval(0, 75, 5.5, 7)),
        BROWS(5, -1, 5),
        tiara=move(TIARA, x=-6, y=-6, turn=-22, about=(0, 30)),
        glass=group(MIRROR, line("M38 63 L35 68 39 71 36 77", 1.5)),
        tall=1.05,
    ),
    scheming=pose(
        EYES.open((-3, 1), lid=0.45, slant=20),
        BROWS((-1, 2), 3, 3),
        turn=5,
        glass=group(
            shape("M14 98 L-20 78 Q-14 68 -6 69 Q2 63 10 66 Q20 63 26 69 Q36 70 38 78Z", "#4df"),
            line("M-6 70 L14 98 10 67 M26 70 L14 98", 1.5),
        ),
    ),
    sad=pose(
        line(both("M15 58 L15 69 M19 57 L20 64"), 2.5, "#85b"),
        EYES.shut(-7),
        BROWS(-1, -3, -2),
        lips("M-7 78 Q0 70 7 78Z"),
        drop(-16, 72),
        tiara=move(TIARA, x=6, y=1, turn=20, about=(0, 30)),
        glass=NOTHING,
        turn=7,
        tall=0.92,
    ),
)
