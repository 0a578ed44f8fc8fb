"""Baroness Baa, with a towering fleece, a plumed hat and a lorgnette to look down through."""

from art.portraits.face import Eyes, drop, gape, mouth, sparkle
from art.portraits.paths import oval, puffs, whole
from art.portraits.pen import (
    GOLD,
    NOTHING,
    RED,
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

WOOL, SHADE, SKIN, DARK = "#fff8ec", "#dcc", "#fcb", "#e99"
STOLE = group(
    shape("M-38 104 Q-36 76 0 76 Q36 76 38 104Z", "#527"),
    beads(4.5, WHITE, (-16, 85), (-9, 90), (9, 90), (16, 85)),
    beads(7, "#2c9", (0, 93)),
)
FLEECE = solid(
    puffs("-18 74 -29 63 -33 47 -29 31 -17 20 0 16 17 20 29 31 33 47 29 63 18 74", 0.4),
    WOOL,
    SHADE,
    0.93,
)
EAR = group(
    shape("M18 47 Q32 41 43 51 Q30 61 18 54Z", SKIN),
    line("M27 51 L35 51", 3, "#e78"),
    beads(3.5, GOLD, (33, 59)),
)
HEAD = group(
    solid(whole("M0 34 C16 34 22 42 21 54 C20 64 16 68 15 75 Q13 86 0 86"), SKIN, DARK, 0.92),
    shape(puffs("-19 36 -10 28 10 28 19 36 7 38 -7 38", 0.4), WOOL, 1.5),
    shape(whole("M0 65 Q9 63 0 71"), "#c57", 1.5),
)
HAT = group(
    shape("M0 20 C-4 6 -24 6 -29 22 Q-23 19 -22 24 Q-17 19 -14 24 Q-10 19 0 20Z", "#2c9"),
    shape("M-6 21 C-4 4 22 8 19 26Z", "#527"),
    tube("M-11 21 Q6 23 25 30", 3, "#527"),
    beads(5, GOLD, (-2, 18)),
)
GLASS = group(line(oval(-10, 53, 8.5) + oval(10, 53, 8.5) + "M19 55 L27 88", 2.5, "#c70"))
EYES = Eyes(10, 53, 7, 7.5, 6.5, "#8cd", lashes=3)


def pose(
    *face: Art,
    ears: float = 0,
    hat: Art = HAT,
    glass: Art = GLASS,
    fleece: Art = FLEECE,
    turn: float = 0,
) -> Art:
    ear = move(EAR, turn=ears, about=(18, 50))
    return group(STOLE, move(fleece, pair(ear), HEAD, hat, *face, glass, turn=turn))


BAA = Character(
    id="baa",
    background="#b5c",
    calm=pose(
        EYES.open((0, 2), lid=0.48),
        shape(whole("M0 75 Q3 72 7 76 Q4 81 0 81"), RED, 1.5),
        line("M-6 76 Q0 78 6 76", 1.2),
        turn=-5,
    ),
    happy=pose(
        EYES.shut(9),
        mouth((-10, 72), (10, 72), 2, 13, teeth=4),
        sparkle(35, 27),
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
        glass=NOTHING,
        fleece=move(FLEECE, size=1.18, about=(0, 48)),
    ),
    scheming=pose(
        EYES.open((-2, 1), lid=0.45, slant=22),
        shape("M-10 74 Q3 77 13 70 C10 84 -6 85 -10 74Z", WHITE),
        line("M-2 76 L-2 81 M5 75 L5 80", 1.2),
        sparkle(19, 46),
        ears=-10,
        hat=move(HAT, y=4),
        turn=7,
    ),
    sad=pose(
        EYES.open((0, 2), pupil=1.25, lid=0.42, slant=-25),
        line("M-7 81 Q0 72 7 81", 2.5),
        drop(-16, 67),
        ears=48,
        hat=move(HAT, y=3, turn=20),
        glass=NOTHING,
        fleece=move(FLEECE, size=0.92),
        turn=5,
    ),
)
