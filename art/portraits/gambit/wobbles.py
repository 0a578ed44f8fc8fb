"""Wobbles, a lime jelly who cannot keep still."""

from art.portraits.face import Brows, Eyes, drop, mouth, sparkle
from art.portraits.paths import both, oval, whole
from art.portraits.pen import WHITE, Art, dots, group, line, move, shape, solid
from art.portraits.sheet import Character

JELLY, DARK, LIGHT = "#7e5", "#3b5", "#dfb"
PLATE = group(shape(oval(0, 86, 44, 11), WHITE), line("M-32 90 Q0 98 32 90", None, "#9df"))
BODY = group(
    solid(
        whole(
            "M0 21 Q6 21 8 24 C14 19 22 24 22 36 C32 38 29 50 30 58 C38 62 35 72 37 80"
            "C38 88 26 90 21 86 Q12 93 0 89"
        ),
        JELLY,
        DARK,
        0.91,
    ),
    line(both("M8 24 L9 31 M21 86 L21 78"), 2, DARK),
    line("M-17 32 Q-17 27 -14 26 M-25 52 Q-26 44 -23 41 M-31 78 L-30 68", 3, LIGHT),
    dots(3, LIGHT, (24, 68), (-22, 70), (20, 63)),
)
CREAM = shape(
    "M-9 23 C-14 18 -8 14 -5 14 Q0 12 2 7 Q8 11 7 15 C14 16 12 24 7 24 Q0 26 -9 23Z", WHITE
)
SHIVER = line(both("M31 28 Q35 33 35 39 M38 48 Q42 54 41 61"), 2)
EYES = Eyes(10, 50, 9, 11.5, 5.5, DARK, sizes=(0.92, 1.08))
BROWS = Brows(11, 35, 5, 2.5)


def pose(*face: Art, cream: Art = CREAM, lean: float = 0, tall: float = 1) -> Art:
    return group(PLATE, move(BODY, cream, *face, lean=lean, tall=tall, about=(0, 88)))


WOBBLES = Character(
    id="wobbles",
    background="#f95",
    calm=pose(
        EYES.open((-2, 0)),
        BROWS(0, -1.5, 0),
        line("M-10 70 Q-7 75 -3 73 Q0 77 4 73 Q8 75 10 70", 2.5),
        lean=2,
    ),
    happy=pose(
        EYES.open((0, -1), pupil=1.4, smile=True),
        BROWS(2, -1),
        mouth((-14, 63), (14, 63), 2, 17, teeth=4),
        sparkle(33, 30),
        lean=-9,
    ),
    worried=pose(
        EYES.open((4, 0), pupil=0.7),
        BROWS(1, -3.5, -2),
        shape("M-16 70 Q-8 65 0 68 Q8 65 16 70 Q19 76 15 79 Q0 74 -15 79 Q-19 76 -16 70Z", WHITE),
        line("M-15 74 L-10 71 -5 74 0 71 5 74 10 71 15 74", 1.5),
        SHIVER,
        drop(23, 33),
        lean=-4,
    ),
    shocked=pose(
        EYES.open(size=(0.95, 1.25), pupil=0.6),
        mouth((-9, 78), (9, 78), -11, 6),
        SHIVER,
        cream=move(CREAM, x=26, y=12, turn=50, about=(0, 18)),
        tall=1.14,
    ),
    scheming=pose(
        EYES.open((4, 2), lid=0.48, slant=10),
        BROWS((-2, 2), (3, -1)),
        line("M-9 72 Q-4 76 0 73 Q8 75 13 66 M10 65 L15 68", 2.5),
        lean=12,
    ),
    sad=pose(
        EYES.open((0, 3), size=1.1, pupil=1.7, lid=0.3, slant=-28),
        line("M-10 78 Q-8 69 0 70 Q8 69 10 78", 3),
        drop(19, 67),
        cream=move(CREAM, turn=-18),
        tall=0.78,
    ),
)
