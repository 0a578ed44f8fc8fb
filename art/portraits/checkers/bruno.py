"""Bruno, a bear too big for his picture, and far too big for his hat."""

from art.portraits.face import Brows, Eyes, drop, mouth
from art.portraits.paths import both, oval, whole
from art.portraits.pen import (
    INK,
    WHITE,
    Art,
    beads,
    dots,
    flat,
    group,
    line,
    move,
    pair,
    shape,
    solid,
    tube,
)
from art.portraits.sheet import Character

FUR, SHADE, MUZZLE = "#a63", "#742", "#ec9"
BODY = group(
    shape("M-54 104 L-52 76 Q0 52 52 76 L54 104Z", "#d33"),
    line(both("M12 88 L12 100 M28 80 L30 100 M43 74 L46 100") + "M-50 86 Q0 102 50 86", 4, "#822"),
)
EAR = group(shape(oval(28, 26, 10), FUR), dots(9, MUZZLE, (28, 27)))
HEAD = group(
    solid(
        whole("M0 21 C20 21 32 30 35 48 L41 58 38 59 42 68 37 68 C34 84 18 90 0 90"),
        FUR,
        SHADE,
        0.93,
    ),
    flat(whole("M0 50 C14 50 22 62 22 71 C22 82 10 86 0 86"), MUZZLE),
    line("M-29 44 Q-27 35 -21 31", 2.5, "#d96"),
    line("M24 58 L32 55 M26 53 L30 61", 3, "#fdb"),
)
NOSE = group(shape(whole("M0 53 C16 53 10 63 0 64"), INK), line("M-5 56 L0 56", None, "#b99"))
HAT = group(
    beads(7, WHITE, (0, 8)),
    shape("M-13 22 C-12 6 12 6 13 22Z", "#27c"),
    tube("M-13 23 Q0 20 13 23", 4, "#5af"),
)
EYES = Eyes(14, 45, 6, 6.5, 6, SHADE)
BROWS = Brows(14, 36, 6, 5.5)


def pose(*face: Art, ears: float = 0, hat: Art = HAT, turn: float = 0) -> Art:
    ear = move(EAR, turn=ears, about=(0, 55))
    return group(BODY, move(pair(ear), HEAD, hat, *face, NOSE, turn=turn))


BRUNO = Character(
    id="bruno",
    background="#ade",
    calm=pose(
        EYES.open(),
        BROWS(-1, 0.5, 1),
        line("M0 64 L0 73 M-13 71 Q0 77 13 71", 2.5),
        shape(both("M6 74 L9 68 11 72Z"), WHITE, 1.2),
    ),
    happy=pose(
        EYES.shut(8),
        BROWS(3, -1),
        mouth((-17, 66), (17, 66), 2, 19, teeth=4),
        hat=move(HAT, turn=8),
        turn=-6,
    ),
    worried=pose(
        EYES.open((2, 0), size=1.1, pupil=0.7),
        BROWS(2, -3, -1),
        shape("M-14 73 Q0 66 14 73 L13 80 Q0 75 -13 80Z", WHITE),
        line("M-7 71 L-7 77 M0 70 L0 77 M7 71 L7 77", 1.2),
        drop(-32, 44),
        ears=9,
        turn=3,
    ),
    shocked=pose(
        EYES.open(size=1.45, pupil=0.5),
        BROWS(6, -1, 4),
        mouth((-11, 79), (11, 79), -12, 10),
        shape(both("M3 68 L6 74 8 70Z"), WHITE, 1),
        ears=-6,
        hat=move(HAT, x=10, y=-2, turn=30, about=(0, 18)),
    ),
    scheming=pose(
        EYES.open((-2, 1), size=1.1, lid=0.4, slant=16),
        BROWS((-3, -1), 3.5, 0),
        shape("M-15 71 Q4 73 19 63 C18 83 -8 86 -15 71Z", WHITE),
        line("M-9 72 L-5 79 0 72 5 79 9 69 14 74", 1.5),
        hat=move(HAT, y=4),
        turn=6,
    ),
    sad=pose(
        EYES.open((0, 2), size=1.1, pupil=1.3, lid=0.35, slant=-24),
        BROWS(0, -3.5, -2),
        line("M0 64 L0 71 M-12 79 Q0 63 12 79", 2.5),
        drop(-22, 58),
        ears=20,
        hat=move(HAT, turn=-16),
        turn=-4,
    ),
)
