"""Baroness Baa, with a towering fleece, pearls and a plumed hat."""

from art.portraits.face import Eyes, drop, gape, mouth
from art.portraits.paths import both, puffs, whole
from art.portraits.pen import (
    GOLD,
    WATER,
    WHITE,
    Art,
    beads,
    group,
    line,
    move,
    pair,
    shape,
    solid,
    tube,
)
from art.portraits.sheet import Character

WOOL, SHADE, SKIN, DARK = "#fff8ec", "#dcc", "#cbc", "#a9a"
GOWN = group(
    shape("M-38 104 Q-36 76 0 76 Q36 76 38 104Z", "#527"),
    beads(4.5, WHITE, (-16, 85), (-9, 90), (9, 90), (16, 85)),
    beads(7, "#2c9", (0, 93)),
)
FLEECE = solid(
    puffs("-18 76 -31 66 -36 48 -32 31 -19 19 0 14 19 19 32 31 36 48 31 66 18 76", 0.45),
    WOOL,
    SHADE,
    0.93,
)
EAR = group(
    shape("M18 46 C30 41 45 48 42 56 C38 62 24 58 18 53Z", SKIN), line("M28 50 L36 53", 4, "#f9a")
)
HEAD = group(
    solid(whole("M0 34 C18 34 24 42 23 54 Q22 62 19 66 C23 80 12 85 0 85"), SKIN, DARK, 0.93),
    shape(puffs("-21 38 -12 28 12 28 21 38 7 39 -7 39", 0.45), WOOL, 1.5),
    shape(whole("M0 64 L6 63 Q4 68 0 68 L0 72"), "#e68", 1.5),
)
HAT = group(
    shape("M2 21 C0 2 -26 4 -31 24 Q-25 20 -24 26 Q-19 20 -16 26 Q-10 19 2 21Z", "#2c9"),
    shape("M-6 21 C-4 4 22 8 19 26Z", "#527"),
    tube("M-11 21 Q6 23 25 30", 3, "#527"),
    beads(5, GOLD, (-2, 18)),
)
EYES = Eyes(12, 53, 8, 7.5, 7, "#6cd", lashes=3)


def pose(
    *face: Art,
    ears: float = 0,
    hat: Art = HAT,
    fleece: Art = FLEECE,
    turn: float = 0,
) -> Art:
    ear = move(EAR, turn=ears, about=(18, 50))
    return group(GOWN, move(fleece, pair(ear), HEAD, hat, *face, turn=turn))


BAA = Character(
    id="baa",
    background="#b5c",
    calm=pose(EYES.open((0, 2), lid=0.48), line("M-10 72 Q-4 78 0 72 Q4 78 10 72"), turn=-7),
    happy=pose(
        EYES.shut(9),
        mouth((-10, 72), (10, 72), 2, 13, teeth=4),
        ears=-20,
        turn=-10,
    ),
    worried=pose(
        EYES.open((2, 0), pupil=0.7, lid=0.14, slant=-36),
        line("M-8 79 Q-5 74 -2 77 Q0 79 2 77 Q5 74 8 79", 2.5),
        drop(-29, 35),
        ears=16,
        hat=move(HAT, turn=8),
    ),
    shocked=pose(
        EYES.open(size=1.25, pupil=0.5),
        gape(0, 73, 6, 15, SKIN),
        ears=-36,
        hat=move(HAT, x=8, y=-1, turn=8),
        fleece=move(FLEECE, size=1.12, about=(0, 48)),
    ),
    scheming=pose(
        EYES.open((-2, 1), lid=0.45, slant=22),
        shape("M-10 74 Q3 77 13 70 C10 84 -6 85 -10 74Z", WHITE),
        line("M-2 76 L-2 81 M5 75 L5 80", 1.2),
        ears=-10,
        hat=move(HAT, y=4),
        turn=7,
    ),
    sad=pose(
        tube(both("M16 55 L17 69"), 3, WATER),
        EYES.shut(-7),
        mouth((-9, 80), (9, 80), -8, 0),
        ears=48,
        hat=move(HAT, y=3, turn=14),
        fleece=move(FLEECE, size=0.92),
        turn=5,
    ),
)
