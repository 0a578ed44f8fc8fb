"""Edna, a crab in a bow, who talks with her claws and her eye stalks."""

from art.portraits.face import Eyes, blush, drop, mouth
from art.portraits.paths import both, whole
from art.portraits.pen import (
    GOLD,
    WHITE,
    Art,
    beads,
    flat,
    flip,
    group,
    line,
    move,
    shape,
    solid,
    tube,
)
from art.portraits.sheet import Character

SHELL, SHADE = "#f54", "#c23"
BEACH = group(
    flat("M-50 80 Q0 70 50 80 L50 100 -50 100Z", "#fd9"),
    tube(both("M22 80 Q34 82 36 94 M14 84 Q24 88 23 99"), 3.5, SHADE),
)
BODY = group(
    solid(whole("M0 48 Q14 48 22 52 L28 51 29 57 35 59 33 65 C34 80 18 89 0 89"), SHELL, SHADE),
    line("M-25 61 Q-22 56 -16 54", 2.5, "#fb9"),
    blush(22, 68, "#f99"),
)
BOW = group(
    shape(both("M0 53 L12 45 Q17 53 12 60Z"), GOLD),
    beads(4, GOLD, (0, 53)),
)
STALKS = tube(both("M9 52 L11 36"), 4, SHELL)
ARM = tube("M32 67 Q37 64 34 56", 4, SHADE)
OPEN = group(
    ARM,
    shape("M34 59 C22 58 21 45 26 37 L33 47 37 31 C48 38 48 58 34 59Z", SHELL),
    line("M42 44 Q43 53 36 56", 2.5, SHADE),
)
SHUT = group(
    ARM,
    shape("M34 59 C20 56 24 38 34 33 C46 38 48 58 34 59Z", SHELL),
    line("M34 34 L32 39 35 43 33 48", 1.5),
)
LIMP = group(
    shape("M29 66 C17 68 17 84 23 90 C35 87 41 68 29 66Z", SHELL),
    line("M23 89 L27 85 25 81 28 77", 1.5),
)
EYES = Eyes(11, 30, 9, 10, 7.5, "#a7e", lashes=3)


def claw(art: Art, turn: float) -> Art:
    return move(art, turn=turn, about=(26, 68))


def pose(
    eyes: Art, *face: Art, left: Art = OPEN, right: Art = OPEN, rise: float = 0, turn: float = 0
) -> Art:
    stalks = move(STALKS, eyes, y=-rise)
    return group(BEACH, move(stalks, BODY, BOW, flip(left), right, *face, turn=turn))


EDNA = Character(
    id="edna",
    background="#3cc",
    calm=pose(
        EYES.open((0, 1), lid=0.3),
        shape(whole("M0 70 Q4 66 7 69 L13 68 Q8 78 0 78"), "#a3c", 1.5),
        line("M-12 69 Q0 76 12 69", 1.5),
        left=SHUT,
    ),
    happy=pose(
        EYES.open((0, -1), smile=True, pupil=1.1),
        mouth((-15, 66), (15, 66), 1, 17, teeth=4),
        left=move(OPEN, y=-5),
        right=move(OPEN, y=-5),
        rise=2,
        turn=-7,
    ),
    worried=pose(
        EYES.open((3, 0), pupil=0.7, lid=0.15, slant=-36),
        line("M-12 75 Q-8 68 -4 72 Q0 77 4 72 Q8 68 12 75", 2.5),
        drop(29, 25),
        left=claw(SHUT, -14),
        right=claw(SHUT, -14),
        rise=-5,
    ),
    shocked=pose(
        EYES.open(size=1.25, pupil=0.45),
        mouth((-8, 75), (8, 75), -11, 9),
        left=claw(OPEN, 6),
        right=claw(OPEN, 6),
        rise=5,
    ),
    scheming=pose(
        EYES.open((-3, 2), lid=0.48, slant=22),
        shape("M-14 70 Q2 73 17 64 C14 84 -8 85 -14 70Z", WHITE),
        line("M-5 72 L-5 79 M2 71 L3 80 M9 69 L10 76", 1.2),
        left=SHUT,
        right=move(OPEN, size=1.15, about=(36, 66)),
        rise=-5,
        turn=-5,
    ),
    sad=pose(
        EYES.open((0, 3), pupil=1.25, lid=0.45, slant=-25),
        line("M-10 78 Q0 66 10 78", 2.5),
        drop(-21, 53),
        left=LIMP,
        right=LIMP,
        rise=-6,
        turn=4,
    ),
)
