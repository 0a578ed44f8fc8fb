"""Gus, a hamster with both cheeks full, who takes the pieces for biscuits."""

from art.portraits.face import Brows, Eyes, blush, drop, mouth
from art.portraits.paths import both, oval, whole
from art.portraits.pen import RED, WHITE, Art, dots, flat, group, line, move, pair, shape, solid
from art.portraits.sheet import Character

FUR, SHADE, CREAM = "#fa4", "#d72", "#fff3dc"
EAR = group(shape(oval(22, 24, 9), FUR), dots(9, "#f99", (22, 24)))
HEAD = group(
    shape(oval(0, 96, 36, 24), FUR),
    solid(whole("M0 21 L3 16 6 21 C20 22 28 32 29 48 C36 64 24 82 0 82"), FUR, SHADE),
    flat(whole("M0 24 Q5 40 9 54 L0 58"), CREAM),
    line("M-21 34 Q-18 28 -13 27", 2.5, "#fd9"),
)
CHEEKS = group(
    solid(whole("M0 52 Q8 56 15 52 C28 44 42 52 42 65 C42 80 22 86 0 84"), CREAM, "#ec9", 0.9),
    blush(28, 62, "#faa", 9),
    line(both("M35 66 L46 64 M35 70 L44 73"), 1.2),
)
NOSE = shape(whole("M0 52 Q8 52 0 59"), "#f78", 1.5)
TEETH = group(shape("M-4 63 L-4 70 4 70 4 63 0 61Z", WHITE, 1.5), line("M0 59 L0 69", 1.2))
PAWS = shape(oval(-13, 88, 5, 4) + oval(13, 88, 5, 4), "#fba")
SNACK = group(
    shape("M2 78 Q1 84 7 83 Q7 88 13 87 C14 106 -13 106 -13 90 Q-12 78 2 78Z", RED),
    line("M-2 84 C-12 88 -6 100 5 94", 1.5, "#fcc"),
    PAWS,
)
EYES = Eyes(14, 42, 6.5, 7, 8.5, SHADE)
BROWS = Brows(14, 32, 3, 3, "#831")


def pose(
    eyes: Art, *face: Art, ears: float = 0, puff: float = 1, snack: Art = SNACK, turn: float = 0
) -> Art:
    cheeks = move(CHEEKS, tall=puff, about=(0, 54))
    ear = move(EAR, turn=ears, about=(0, 48))
    return group(move(pair(ear), HEAD, eyes, cheeks, *face, TEETH, NOSE, turn=turn), snack)


GUS = Character(
    id="gus",
    background="#7c5",
    calm=pose(EYES.open(), line(both("M0 60 Q6 67 12 60"))),
    happy=pose(EYES.shut(9), mouth((-14, 60), (14, 60), 2, 17), ears=-5, turn=-7),
    worried=pose(
        EYES.open((2, 0), pupil=0.6),
        BROWS(0, -2.5, -1),
        line(both("M0 61 Q5 65 8 63 Q11 62 13 67")),
        drop(-33, 40),
        ears=12,
        snack=move(SNACK, y=-7),
    ),
    shocked=pose(
        EYES.open(size=1.4, pupil=0.45),
        BROWS(4),
        mouth((-9, 71), (9, 71), -10, 11),
        ears=-9,
        puff=1.2,
        snack=move(SNACK, y=4),
    ),
    scheming=pose(
        EYES.open((-2, 1), size=1.1, pupil=0.8, lid=0.42, slant=20),
        BROWS(-1, 3),
        mouth((-14, 61), (18, 58), 4, 12),
        puff=0.92,
        turn=7,
    ),
    sad=pose(
        EYES.open((0, 1), lid=0.36, slant=-26),
        BROWS(0, -2.5, -1),
        line("M-12 71 Q0 53 12 71", 2.5),
        drop(21, 55),
        ears=26,
        puff=1.22,
        snack=PAWS,
        turn=-3,
    ),
)
