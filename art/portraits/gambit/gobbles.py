"""Gobbles, a doughnut whose hole is his mouth. The missing bite was his own doing."""

from art.portraits.face import Eyes, drop, mouth
from art.portraits.paths import oval, whole
from art.portraits.pen import (
    INK,
    RED,
    TONGUE,
    WATER,
    WHITE,
    Art,
    flat,
    group,
    line,
    move,
    shape,
    solid,
)
from art.portraits.sheet import Character

DOUGH, CRUST, ICING, DARK = "#fc7", "#d94", "#f6a", "#d38"
BODY = group(
    solid(
        "M0 17 Q10 17 18 21 Q15 30 24 31 Q23 40 32 39 Q33 46 38 46 C46 74 26 93 0 93"
        "C-24 93 -39 77 -39 55 C-39 33 -23 17 0 17Z",
        DOUGH,
        CRUST,
        0.94,
    ),
    shape(
        "M0 17 Q10 17 18 21 Q12 31 20 34 Q20 44 29 43 Q32 51 39 50 C41 60 37 68 32 67"
        "C29 80 22 76 19 78 C12 88 6 81 0 82 C-10 88 -14 78 -20 78 C-30 80 -29 68 -33 66"
        "C-47 58 -36 17 0 17Z",
        ICING,
    ),
    line("M-32 44 Q-30 34 -23 28", 3, "#fcd"),
    line("M-31 53 L-28 56 M29 57 L32 54 M-6 23 L-2 22", 2.5, "#ff8"),
    line("M-26 67 L-25 63 M24 48 L26 51 M7 23 L10 26", 2.5, WATER),
    line("M25 68 L26 64 M-25 48 L-24 51", 2.5, WHITE),
)
FORK = group(
    shape(
        "M-35 90 L-37 70 Q-44 68 -44 54 L-41 54 -40 63 -39 53 -36 53 -35 62 -34 52 -31 52"
        "Q-29 66 -33 69 L-31 90Z",
        "#eef",
        1.5,
    ),
    shape(oval(-33, 78, 6), DOUGH),
)
EYES = Eyes(10, 39, 9, 9.5, 7, DARK, x=-3, sizes=(1.15, 0.9), squint=-1)
HEART = flat(whole("M0 36 C5 29 12 38 0 46"), RED)
LICK = group(shape("M2 68 C2 82 18 82 14 66 Q8 64 2 68Z", TONGUE), line("M8 69 L9 73", 1.5))


def hole(d: str) -> Art:
    return group(line(d, 9, DOUGH), shape(d, INK))


def pose(*face: Art, fork: Art = FORK, turn: float = 0, tall: float = 1) -> Art:
    return group(move(BODY, *face, turn=turn, tall=tall, about=(0, 65)), fork)


GOBBLES = Character(
    id="gobbles",
    background="#4db",
    calm=pose(
        hole("M-14 59 Q0 56 14 58 C15 76 -14 76 -14 59Z"),
        shape("M-7 58 L-7 64 5 64 5 58 M-1 58 L-1 64", WHITE, 1.5),
        LICK,
        EYES.open(),
    ),
    happy=pose(
        line("M-19 54 Q0 58 19 54 C18 84 -18 84 -19 54Z", 9, DOUGH),
        mouth((-19, 54), (19, 54), 2, 23, teeth=5),
        EYES.open(pupil=0, size=1.05),
        move(HEART, x=-13),
        move(HEART, x=7),
        fork=move(FORK, y=-9),
        turn=7,
    ),
    worried=pose(
        hole("M-14 66 C-14 56 -6 61 0 60 C8 56 16 60 14 67 Q7 65 0 68 Q-7 66 -14 66Z"),
        line("M-8 63 L9 62", 3, WHITE),
        EYES.open((3, -1), pupil=0.75, lid=0.16, slant=-35),
        drop(33, 31),
        turn=-4,
    ),
    shocked=pose(
        hole(oval(0, 65, 11, 11)),
        flat(oval(0, 71, 6, 4), TONGUE),
        EYES.open(size=(1.25, 1.1), pupil=0.5),
        fork=move(FORK, x=2, y=-22, turn=-8),
        tall=1.08,
    ),
    scheming=pose(
        hole("M-16 60 Q4 62 19 53 C16 74 -10 74 -16 60Z"),
        shape("M-14 61 Q4 62 18 55 L14 64 10 60 6 68 1 63 -4 68 -8 63 -11 66Z", WHITE, 1),
        drop(-11, 76),
        EYES.open((-2, 2), lid=0.48, slant=18),
        fork=move(FORK, x=5, turn=12, about=(-35, 80)),
        turn=-7,
    ),
    sad=pose(
        hole("M-14 72 C-12 56 12 56 14 72 Q0 65 -14 72Z"),
        EYES.open((0, 3), pupil=1.3, lid=0.42, slant=-22),
        drop(-22, 55),
        fork=move(FORK, x=10, y=4, turn=-30, about=(-33, 78)),
        tall=0.9,
    ),
)
