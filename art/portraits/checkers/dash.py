"""Dash, a racing hare in goggles and a streaming scarf."""

from art.portraits.face import Eyes, drop, gape, mouth
from art.portraits.paths import both, oval, whole
from art.portraits.pen import GOLD, WHITE, Art, flat, flip, group, line, move, shape, solid
from art.portraits.sheet import Character

FUR, SHADE, CREAM = "#eb8", "#c85", "#fff3dc"
SCARF = group(
    shape("M-26 104 Q-24 84 0 84 Q24 84 26 104Z", "#27d"),
    shape(
        "M14 85 C24 72 34 80 44 69 L42 77 46 80 C36 90 28 82 16 92Z M-20 81 L20 81 20 91"
        "Q0 100 -20 91Z",
        GOLD,
    ),
)
EAR = group(
    shape("M5 40 C0 24 6 6 16 2 C24 10 24 28 16 42Z", FUR),
    flat("M10 34 Q8 18 15 10 Q20 22 10 34Z", "#f9a"),
)
BENT = group(
    shape("M5 40 Q4 20 13 12 Q22 12 21 22 Q20 34 16 42Z", FUR),
    line("M12 32 L14 22", 4, "#f9a"),
    shape("M11 14 C18 5 32 14 35 28 Q20 27 11 14Z", SHADE),
)
HEAD = group(
    solid(whole("M0 32 C14 32 22 42 23 58 L31 64 26 66 30 72 23 73 Q16 87 0 87"), FUR, SHADE, 0.92),
    flat(whole("M0 62 C20 58 24 84 0 85"), CREAM),
)
GOGGLES = group(
    line("M-20 42 Q0 34 20 42", 5),
    shape(oval(-9, 37, 8, 6.5) + oval(9, 37, 8, 6.5), GOLD),
    line(both("M8 37 L10 37"), 7, "#3bd"),
    line("M-11 37 L-9 35 M7 37 L9 35", 1.5, WHITE),
)
SNOUT = group(
    shape("M-4 71 L-4 79 4 79 4 71 0 69Z", WHITE, 1.5),
    line("M0 66 L0 78", 1.2),
    shape(whole("M0 62 Q9 62 0 68"), "#e57", 1.5),
)
EYES = Eyes(10, 54, 7.5, 8.5, 4.5, SHADE, iris="#2a5")


def ear(turn: float, art: Art = EAR) -> Art:
    return move(art, turn=turn, about=(10, 40))


def pose(left: Art, right: Art, *face: Art, goggles: Art = GOGGLES, turn: float = 0) -> Art:
    return group(
        SCARF,
        move(flip(left), right, HEAD, goggles, *face, SNOUT, turn=turn, size=1.08, about=(0, 50)),
    )


DASH = Character(
    id="dash",
    background="#e44",
    calm=pose(
        EAR,
        BENT,
        EYES.open((1, 0), lid=0.16, slant=8),
        line("M-10 70 Q-5 73 0 69 Q8 74 14 67"),
        turn=-4,
    ),
    happy=pose(
        ear(12),
        ear(12),
        EYES.open((0, -1), pupil=1.05, smile=True, size=(1.1, 0)),
        EYES.shut(8, (0, 1)),
        mouth((-14, 68), (14, 68), 2, 16),
        turn=6,
    ),
    worried=pose(
        ear(10, BENT),
        ear(10, BENT),
        EYES.open((-2, 0), pupil=0.7, lid=0.14, slant=-38),
        line(both("M0 69 Q5 73 8 71 Q11 71 13 76")),
        drop(30, 50),
    ),
    shocked=pose(
        ear(-6),
        ear(-6),
        EYES.open(size=(1.35, 1.1), pupil=0.6),
        gape(0, 70, 7, 18, CREAM),
        goggles=move(GOGGLES, y=-10, turn=-12, about=(0, 37)),
    ),
    scheming=pose(
        ear(-22),
        ear(42),
        EYES.open((-2, 2), lid=0.45, slant=22),
        shape("M-13 69 Q2 74 17 65 C14 82 -8 83 -13 69Z", WHITE),
        goggles=move(GOGGLES, y=4),
        turn=-10,
    ),
    sad=pose(
        ear(118),
        ear(112),
        EYES.open((0, 2), pupil=1.3, lid=0.42, slant=-24),
        line("M-11 78 Q0 62 11 78", 2.5),
        drop(-18, 67),
        goggles=move(GOGGLES, turn=8, about=(0, 37)),
        turn=4,
    ),
)
