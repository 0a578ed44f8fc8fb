"""Liquorice Lou, an allsort in a fedora, whose liquorice layer is his mask."""

from art.portraits.face import Eyes, drop, mouth, sparkle
from art.portraits.pen import (
    GOLD,
    RED,
    WHITE,
    Art,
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

BLACK, PINK, FELT = "#435", "#f8b", "#659"
BODY = group(
    shape("M-34 104 Q-32 82 0 82 Q32 82 34 104Z", FELT),
    shape("M-10 84 L0 104 10 84Z", WHITE),
    line("M0 89 L0 98", 4, RED),
)
BLOCK = "M-27 30 L27 30 28 79 Q28 86 21 86 L-21 86 Q-28 86 -28 79Z"
HEAD = group(
    shape(BLOCK, PINK),
    shape("M-29 60 L29 60 29 76 -29 76Z", "#fff4ea"),
    flat("M23 61 L28 61 28 75 23 75Z M22 77 L27 77 Q27 85 18 85Z", "#a59", 0.35),
    shape("M29 50 L39 44 38 52 42 58Z M-28 42 L28 42 Q32 51 28 60 L-28 60 Q-32 51 -28 42Z", BLACK),
    line("M-26 46 L-26 52", 2, "#98b"),
)
HAT = group(
    solid("M-22 30 L-18 12 Q-10 6 0 12 Q12 5 19 11 L23 28Z", FELT, "#437"),
    shape("M-22 31 L-20 21 Q0 24 21 19 L23 29Z", "#4df"),
    shape("M-40 30 Q-30 26 -20 28 Q10 28 37 21 C36 31 16 35 -4 36 Q-28 38 -40 30Z", FELT),
    line("M-14 14 L-15 17 M-30 31 Q-22 34 -12 32", 2, "#a9d"),
)
LACE = tube("M-10 70 Q-24 70 -30 73 C-40 78 -42 65 -35 66", 2, RED)
EYES = Eyes(12, 51, 9, 7, 6, "#87a")


def pose(*face: Art, hat: Art = HAT, turn: float = 0, tall: float = 1) -> Art:
    return group(BODY, move(HEAD, *face, hat, turn=turn, tall=tall))


LOU = Character(
    id="lou",
    background="#fd4",
    calm=pose(
        EYES.open((3, 1), lid=(0.45, 0.25)),
        LACE,
        line("M-12 69 Q4 74 15 66 M13 64 L17 68", 2.5),
        turn=-4,
    ),
    happy=pose(
        EYES.open((0, -1), size=1.1, smile=True),
        mouth((-16, 65), (18, 64), 2, 17, teeth=5),
        dots(4, GOLD, (7, 69)),
        sparkle(35, 70),
        hat=move(HAT, y=-2, turn=-6),
        turn=-5,
    ),
    worried=pose(
        EYES.open((-4, 0), size=1.1, pupil=0.7, lid=0.12, slant=-30),
        shape("M-14 67 Q0 62 14 66 L14 74 Q0 70 -13 75Z", WHITE),
        line("M-7 65 L-7 73 M0 65 L0 72 M7 65 L7 72", 1.2),
        drop(-36, 50),
        hat=move(HAT, y=-1),
        turn=4,
    ),
    shocked=pose(
        EYES.open(size=1.25, pupil=0.55),
        mouth((-8, 74), (8, 74), -10, 9),
        hat=move(HAT, x=3, y=-7, turn=14, about=(0, 30)),
    ),
    scheming=pose(
        EYES.open((-3, 2), lid=0.42, slant=20),
        shape("M-19 65 Q0 71 21 63 C16 85 -14 85 -19 65Z", WHITE),
        flat("M3 68 L11 67 11 76 3 79Z", GOLD),
        line("M-11 67 L-11 76 M-4 68 L-4 79 M3 68 L3 79 M11 67 L11 76", 1.2),
        hat=move(HAT, y=7, turn=4, about=(0, 30)),
        turn=7,
    ),
    sad=pose(
        EYES.open((0, 2), pupil=1.2, lid=0.38, slant=-22),
        tube("M-10 73 Q-20 73 -21 88", 2, RED),
        line("M-10 73 Q1 62 12 73", 2.5),
        drop(21, 63),
        hat=move(HAT, y=2, turn=12, about=(0, 30)),
        turn=-8,
        tall=0.93,
    ),
)
