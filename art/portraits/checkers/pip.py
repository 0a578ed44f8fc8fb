"""Pip, a duckling who still wears half of his egg."""

from art.portraits.face import Brows, Eyes, blush, drop
from art.portraits.paths import both, oval, whole
from art.portraits.pen import (
    INK,
    NOTHING,
    TONGUE,
    WATER,
    WHITE,
    Art,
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

DOWN, SHADE, BILL = "#fe5", "#fb2", "#f82"
BODY = shape(oval(0, 98, 24, 20), DOWN)
WING = shape("M16 84 Q30 80 41 86 Q40 90 36 90 Q38 94 32 94 Q24 99 16 94", DOWN)
HEAD = group(
    solid(
        whole("M0 24 C18 24 29 36 30 52 L35 56 32 58 35 63 31 64 C28 78 16 84 0 84"),
        DOWN,
        SHADE,
        0.93,
    ),
    blush(22, 66, "#f97"),
)
SHELL = group(
    solid(
        "M-27 37 C-28 18 -14 9 -2 9 C14 9 26 20 26 34 L19 29 12 36 4 29 -4 37 -12 31 -19 39Z",
        WHITE,
        "#dcc",
        0.92,
    ),
    dots(3.5, "#dba", (8, 18), (14, 23), (-14, 22)),
)
BEAK = group(
    shape(whole("M0 60 C6 60 7 65 14 65 C18 68 10 72 0 72"), BILL),
    line("M-5 65 L-2 63", None, "#fc8"),
)
EYES = Eyes(14, 53, 7, 8.5, 10, SHADE)
BROWS = Brows(14, 42, 3.5, 2, "#a50")


def jaw(depth: float, half: float = 11) -> Art:
    d = f"M{-half} 68 C{-half} {68 + depth} {half} {68 + depth} {half} 68"
    return group(tube(d, 3, BILL), flat(d, INK), dots(6, TONGUE, (0, 64 + depth * 0.7)))


def pose(*face: Art, shell: Art = SHELL, flap: float = 0, turn: float = 0) -> Art:
    wings = pair(move(WING, turn=-flap, about=(16, 84))) if flap else NOTHING
    return group(wings, BODY, move(HEAD, *face, shell, turn=turn))


PIP = Character(
    id="pip",
    background="#6cf",
    calm=pose(EYES.open(), shape("M-10 69 C-7 79 7 79 10 69Z", BILL), BEAK, turn=-5),
    happy=pose(EYES.shut(11), jaw(17), move(BEAK, y=-2), shell=move(SHELL, y=-3), flap=32, turn=7),
    worried=pose(
        EYES.open((-2, 0), pupil=0.7),
        BROWS(0, -2.5, -1),
        shape(
            "M0 61 C7 61 8 67 13 73 Q8 75 6 72 Q0 78 -6 72 Q-8 75 -13 73 C-8 67 -7 61 0 61Z", BILL
        ),
        line("M-10 71 Q-6 66 -3 69 Q0 72 3 69 Q6 66 10 71", 1.5),
        drop(32, 44),
        flap=20,
    ),
    shocked=pose(
        EYES.open(size=1.3, pupil=0.45),
        jaw(23, 7),
        BEAK,
        shape("M-6 26 L-10 19 -3 22 0 16 3 22 9 19 6 26", DOWN),
        shell=move(SHELL, x=17, y=-5, turn=36, size=0.8, about=(0, 25)),
        flap=48,
    ),
    scheming=pose(
        EYES.open((2, 2), pupil=0.8, lid=0.42, slant=20),
        shape("M-9 70 Q4 83 15 63Z", WHITE),
        move(BEAK, turn=-10, about=(0, 66)),
        shell=move(SHELL, y=7),
        turn=-8,
    ),
    sad=pose(
        tube(both("M16 57 Q22 64 21 76"), 3.5, WATER),
        EYES.open((0, 1), size=1.1, pupil=1.1, lid=0.24, slant=-32),
        shape(whole("M0 62 C8 62 10 69 13 76 Q6 74 0 77"), BILL),
        line("M-11 75 Q0 65 11 75", 1.5),
        shell=move(SHELL, y=3, turn=14),
        turn=5,
    ),
)
