"""Crumb, a baby cupcake, with a dummy and a cherry that will not stay put."""

from art.portraits.face import Eyes, blush, drop, mouth
from art.portraits.paths import both, oval, whole
from art.portraits.pen import (
    GOLD,
    RED,
    WATER,
    WHITE,
    Art,
    beads,
    dots,
    group,
    line,
    move,
    shape,
    solid,
    tube,
)
from art.portraits.sheet import Character

SPONGE, CRUST = "#fd9", "#eb6"
BODY = group(
    solid(whole("M0 34 C20 34 34 44 34 61 C34 78 20 86 0 86"), SPONGE, CRUST, 0.93),
    shape(whole("M0 87 L6 83 12 86 17 80 23 82 27 75 35 74 26 108 0 108"), "#f58"),
    line(both("M6 88 L5 104 M17 86 L14 104 M27 81 L23 102"), 2.5, "#fab"),
    blush(24, 68, "#f99", 7),
    solid(
        "M-33 48 C-42 44 -38 31 -28 31 C-29 22 -20 19 -11 18 C-4 17 0 16 2 13 C12 14 18 18 19 23"
        "C26 23 30 27 29 32 C39 33 41 45 33 48 Q25 51 21 43 Q12 48 6 42 Q-4 48 -12 42"
        "Q-22 52 -33 48Z",
        "#aef",
        "#6bd",
    ),
    line("M-28 31 Q-4 38 19 23 M29 32 Q22 36 14 36", 1.5),
    line("M-22 26 Q-18 22 -10 22 M-33 40 Q-33 36 -29 36", 2.5, WHITE),
)
CHERRY = group(line("M-3 10 Q0 5 6 6"), shape(oval(-4, 15, 6.5), RED), dots(3, WHITE, (-6, 13)))
DUMMY = group(
    shape(whole("M0 69 C12 63 15 79 0 78"), "#a7f"),
    tube(oval(0, 79, 4.5), 2, WHITE),
    beads(4, GOLD, (0, 73)),
)
EYES = Eyes(14, 58, 8.5, 9, 11.5, CRUST)


def pose(*face: Art, cherry: Art = CHERRY, turn: float = 0, tall: float = 1) -> Art:
    return move(BODY, cherry, *face, turn=turn, tall=tall, about=(0, 90))


CRUMB = Character(
    id="crumb",
    background="#fac",
    calm=pose(EYES.open(), DUMMY),
    happy=pose(
        EYES.shut(11),
        mouth((-11, 66), (11, 66), 1, 14),
        line("M0 69 L0 70", 4, WHITE),
        cherry=move(CHERRY, x=7, y=-2),
        turn=-6,
    ),
    worried=pose(
        EYES.open((-1, 1), pupil=0.85, lid=0.16, slant=-32),
        mouth((-9, 76), (9, 76), -6, -1, tongue=False),
        drop(33, 57),
        cherry=move(CHERRY, turn=-14),
        turn=3,
    ),
    shocked=pose(
        EYES.open(size=1.2, pupil=0.45),
        mouth((-6, 75), (6, 75), -6, 7),
        move(DUMMY, x=33, y=-11, turn=-40),
        cherry=move(CHERRY, x=-21, y=11, turn=-15, about=(-4, 15)),
        tall=1.05,
    ),
    scheming=pose(
        EYES.open((2, 1), pupil=0.8, lid=0.42, slant=20),
        line("M-8 72 Q3 78 11 69", 2.5),
        shape("M1 75 L2 79 6 78 6 73Z", WHITE, 1.5),
        turn=5,
    ),
    sad=pose(
        tube(both("M19 60 Q23 68 22 77"), 5, WATER),
        line(both("M21 60 Q13 60 7 55"), 3),
        mouth((-12, 79), (12, 79), -15, 2),
        cherry=move(CHERRY, x=32, y=14, turn=70, about=(-4, 15)),
        tall=0.93,
    ),
)
