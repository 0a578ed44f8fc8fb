"""Vix, a fox in a cloak, with a mousetrap at the ready."""

from art.portraits.face import Brows, Eyes, drop, gape, mouth
from art.portraits.paths import whole
from art.portraits.pen import (
    GOLD,
    INK,
    NOTHING,
    OLD_GOLD,
    WHITE,
    Art,
    dots,
    flat,
    flip,
    group,
    line,
    move,
    shape,
    solid,
)
from art.portraits.sheet import Character

FUR, SHADE, CREAM = "#f82", "#d51", "#fff3dc"
BODY = group(
    shape("M-18 98 C-44 96 -50 76 -40 60 C-36 70 -20 72 -18 98Z", FUR),
    shape("M-44 76 Q-44 66 -40 60 Q-37 67 -29 72 L-35 73 -35 79 -40 75Z", CREAM),
    shape("M-26 104 Q-26 76 0 74 Q26 76 26 104Z", "#639"),
)
TRAP = group(
    shape("M9 89 L39 79 41 84 11 94Z", "#d95"),
    shape("M23 84 L23 76 34 68 38 79Z", GOLD),
    dots(3, OLD_GOLD, (28, 78), (33, 75)),
    line("M12 87 C8 78 20 75 20 84", None, "#cde"),
)
EAR = group(
    shape("M7 32 Q14 14 29 7 Q36 24 27 44Z", FUR),
    flat("M15 33 Q19 23 27 18 Q29 28 25 38Z", CREAM),
    shape("M20 13 L29 7 Q32 14 32 19Z", INK),
)
HEAD = group(
    solid(
        whole("M0 27 C16 27 27 36 29 48 L40 56 33 59 35 64 Q22 70 14 77 Q6 86 0 86"),
        CREAM,
        "#eca",
        0.94,
    ),
    shape(whole("M0 27 C16 27 27 36 29 48 L40 56 C22 56 10 58 4 68 L0 69"), FUR),
    shape("M-9 30 Q-6 20 6 18 L3 24 11 23 7 30", FUR),
    shape(whole("M0 65 C9 64 5 71 0 72"), INK),
)
EYES = Eyes(13, 49, 8, 6.5, 4.5, SHADE, iris="#6c3", lashes=4)
BROWS = Brows(13, 39, 4.5, 2.5)


def pose(*face: Art, left: float = 0, right: float = 0, trap: Art = TRAP, turn: float = 0) -> Art:
    ears = [move(EAR, turn=angle, about=(15, 38)) for angle in (left, right)]
    return group(BODY, move(flip(ears[0]), ears[1], HEAD, *face, turn=turn), trap)


VIX = Character(
    id="vix",
    background="#2a8",
    calm=pose(
        EYES.open((2, 1), lid=0.28, slant=12),
        BROWS((0, 2), (1, 0)),
        line("M-9 73 Q4 81 16 67"),
        turn=-5,
    ),
    happy=pose(
        EYES.open((0, -1), smile=True, size=(0, 1.1)),
        EYES.shut(7, (1, 0)),
        BROWS((0, 3)),
        mouth((-13, 70), (13, 70), 3, 13),
        left=-6,
        right=-6,
        turn=7,
    ),
    worried=pose(
        EYES.open((-3, 0), size=1.1, pupil=0.7),
        BROWS(1, -3, -1),
        line("M-9 77 Q-6 73 -3 76 Q0 78 3 76 Q6 73 9 77"),
        drop(-34, 42),
        left=12,
        right=34,
    ),
    shocked=pose(
        EYES.open(size=1.25, pupil=0.6),
        BROWS(4),
        gape(0, 73, 5, 15, CREAM),
        left=-12,
        right=-12,
        trap=move(TRAP, x=7, y=-7, turn=-30, about=(25, 84)),
    ),
    scheming=pose(
        EYES.open((3, 1), lid=0.42, slant=24),
        BROWS(-1, 3.5),
        shape("M-19 64 Q0 82 20 63 C10 87 -10 87 -19 64Z", WHITE),
        line("M-9 71 L-8 77 M-3 73 L-3 80 M3 73 L3 80 M10 70 L9 76", 1.2),
        left=18,
        right=18,
        turn=-9,
    ),
    sad=pose(
        EYES.open((0, 2), pupil=1.25, lid=0.4, slant=-22),
        BROWS(0, -3, -1),
        line("M-7 80 Q0 72 7 80", 2.5),
        drop(-20, 62),
        left=62,
        right=62,
        trap=NOTHING,
        turn=6,
    ),
)
