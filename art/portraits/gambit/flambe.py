"""Captain Flambé, a caramel pudding and a pirate, who burns as he feels."""

from art.portraits.face import Eyes, drop, mouth
from art.portraits.paths import oval, whole
from art.portraits.pen import (
    GOLD,
    INK,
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

CUSTARD, SHADE, CARAMEL = "#fd7", "#ea4", "#a42"
FIRE = group(
    shape(
        "M-30 80 C-44 70 -46 56 -42 46 L-37 51 Q-42 34 -34 22 Q-33 28 -28 28 Q-30 16 -19 8"
        "Q-19 16 -13 17 Q-10 5 4 1 Q1 10 10 15 Q16 13 17 7 Q28 16 26 28 Q32 27 35 21"
        "Q42 36 37 51 L42 46 C46 56 44 70 30 80Z",
        "#f52",
    ),
    flat(
        "M-30 76 Q-42 62 -32 52 Q-26 28 -20 20 L-12 25 Q-8 14 -3 11 Q0 20 10 22 L18 17"
        "Q28 34 32 52 Q42 62 30 76Z",
        "#fb2",
    ),
)
PLATE = group(shape(oval(0, 86, 43, 11), "#def"), flat(oval(0, 86, 37, 7), CARAMEL))
HEAD = group(
    solid(whole("M0 33 Q22 33 24 40 L33 80 C33 88 14 90 0 90"), CUSTARD, SHADE),
    shape(
        "M-24 36 L24 36 28 56 C28 62 22 62 22 56 L20 46 Q10 43 3 46 C3 53 -3 53 -3 46"
        "Q-14 42 -22 47 L-23 60 C-24 66 -30 65 -29 59Z",
        CARAMEL,
    ),
    dots(2, CARAMEL, (-22, 76), (-19, 81), (-25, 81), (22, 76), (19, 81), (25, 81)),
    tube(oval(-33, 69, 4), 1.5, GOLD),
)
PATCH = group(line("M0 44 L29 62", 2.5), shape("M4 51 L21 53 C22 68 3 68 4 51Z", INK))
HAT = group(
    shape(whole("M0 19 C14 19 16 31 26 31 Q32 31 37 28 Q38 40 28 43 Q14 39 0 39"), "#335"),
    line("M-33 33 C-14 40 -16 22 0 22 C16 22 14 40 33 33", 1.5, GOLD),
    line("M-5 31 L5 36 M5 31 L-5 36", 1.5, WHITE),
    dots(6, WHITE, (0, 29)),
)
EYE = Eyes(12, 57, 8.5, 8.5, 7.5, SHADE, sizes=(1, 0))


def pose(*face: Art, fire: Art = FIRE, hat: Art = HAT, patch: Art = PATCH, lean: float = 0) -> Art:
    return group(fire, PLATE, move(HEAD, patch, hat, *face, lean=lean, about=(0, 86)))


def flame(size: float, lean: float = 0) -> Art:
    return move(FIRE, size=size, lean=lean, about=(0, 70))


FLAMBE = Character(
    id="flambe",
    background="#17b",
    calm=pose(
        EYE.open(),
        line("M-21 47 L-6 50", 4),
        mouth((-12, 74), (14, 71), 2, 9, teeth=5, tongue=False),
    ),
    happy=pose(
        EYE.shut(10),
        mouth((-16, 69), (16, 69), 1, 18, teeth=5),
        dots(4, GOLD, (5, 73)),
        fire=flame(1.08, -6),
        lean=-7,
    ),
    worried=pose(
        EYE.open((2, 0), pupil=0.65),
        line("M-22 50 Q-14 49 -8 44", 4),
        line("M-12 79 Q-8 72 -4 76 Q0 80 4 76 Q8 72 12 79", 3),
        drop(37, 53),
        fire=flame(0.84),
        lean=3,
    ),
    shocked=pose(
        EYE.open(size=1.2, pupil=0.5),
        shape(oval(12, 58, 6), WHITE),
        dots(3, None, (11, 58)),
        mouth((-9, 79), (9, 79), -10, 8),
        fire=flame(1.18),
        hat=move(HAT, y=-10),
        patch=move(PATCH, x=5, y=-14, turn=-20, about=(13, 50)),
    ),
    scheming=pose(
        EYE.open((3, 2), lid=0.42, slant=24),
        line("M-22 48 L-4 56", 4),
        shape("M-15 72 Q2 75 19 68 C16 88 -10 88 -15 72Z", WHITE),
        flat("M1 74 L9 73 9 81 1 83Z", GOLD),
        line("M-7 74 L-7 81 M1 74 L1 83 M9 72 L9 81", 1.2),
        fire=flame(1, 12),
        hat=move(HAT, y=3),
        lean=8,
    ),
    sad=pose(
        EYE.open((0, 2), pupil=1.25, lid=0.4, slant=-24),
        line("M-10 81 Q0 70 10 81", 3),
        drop(-20, 71),
        fire=tube("M-2 22 C-12 14 8 14 1 6 M-21 30 Q-27 24 -21 19", 3, "#bbc"),
        hat=move(HAT, y=3, turn=-8, about=(0, 40)),
        lean=-4,
    ),
)
