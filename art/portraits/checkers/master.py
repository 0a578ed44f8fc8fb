"""Master Owl, in crown and ermine, under a formidable pair of brows."""

from art.portraits.face import Eyes, drop, mouth, sparkle
from art.portraits.paths import both, whole
from art.portraits.pen import (
    GOLD,
    OLD_GOLD,
    RED,
    WHITE,
    Art,
    beads,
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

PLUMES, SHADE, DISC = "#a76", "#754", "#fec"
BODY = group(
    shape("M-48 104 Q-46 66 0 66 Q46 66 48 104Z", "#d24"),
    shape(both("M19 104 L22 60 Q36 60 42 70 Q32 82 31 104Z"), WHITE),
    line(both("M34 69 L34 72 M27 81 L27 84"), 2.5),
    tube("M-19 84 Q0 98 19 84", 2, GOLD),
    beads(6, "#29d", (0, 93)),
)
HEAD = group(
    solid(
        whole("M0 25 C22 25 35 34 35 54 C35 70 26 76 17 79 L14 84 9 82 0 88"), PLUMES, SHADE, 0.94
    ),
    flat(whole("M0 46 C10 32 31 36 31 54 C31 68 18 70 12 76 L0 83"), DISC),
)
CROWN = group(
    shape(whole("M0 6 L8 18 21 11 18 32 Q10 29 0 29"), GOLD),
    line("M-15 27 Q0 24 15 27", 2.5, OLD_GOLD),
    beads(3.5, WHITE, (-21, 12), (0, 7), (21, 12)),
    beads(5, RED, (0, 22)),
)
BROW = shape("M2 46 C8 36 24 40 39 27 Q39 34 35 37 L40 38 Q32 45 20 44 Q10 44 2 48Z", WHITE, 1.5)
BEAK = group(
    shape(whole("M0 54 Q7 55 6 61 Q4 66 0 71"), "#fa2"), line("M-2 59 L-2 62", 1.5, "#fe9")
)
EYES = Eyes(15, 53, 10.5, 10.5, 9.5, PLUMES, white="#fc3")


def pose(*face: Art, frown: float = 0, lift: float = 0, crown: Art = CROWN, turn: float = 0) -> Art:
    brow = move(BROW, y=-lift, turn=-frown, about=(15, 42))
    return group(BODY, move(HEAD, crown, *face, pair(brow), BEAK, turn=turn))


OWL = Character(
    id="master",
    background="#349",
    calm=pose(EYES.open((0, 1), lid=0.3)),
    happy=pose(
        EYES.shut(12),
        mouth((-12, 65), (12, 65), 0, 15),
        sparkle(32, 20),
        frown=-12,
        lift=3,
        turn=-8,
    ),
    worried=pose(
        EYES.open((-3, 0), pupil=0.65),
        line("M-11 76 Q-8 70 -4 74 Q0 78 4 74 Q8 70 11 76", 2.5),
        drop(36, 60),
        frown=-30,
        lift=4,
        crown=move(CROWN, turn=6),
    ),
    shocked=pose(
        EYES.open(size=1.25, pupil=0.4),
        mouth((-7, 75), (7, 75), -8, 9),
        frown=-6,
        lift=8,
        crown=move(CROWN, x=-5, y=-1, turn=-20, about=(0, 20)),
    ),
    scheming=pose(
        EYES.open((3, 2), lid=(0.5, 0.36), slant=20),
        line("M-10 71 Q4 80 14 68", 2.5),
        frown=8,
        lift=-2,
        crown=move(CROWN, y=3),
        turn=10,
    ),
    sad=pose(
        EYES.open((0, 3), pupil=1.25, lid=0.48, slant=-22),
        line("M-9 78 Q0 67 9 78", 2.5),
        drop(-23, 68),
        frown=-46,
        crown=move(CROWN, y=3, turn=-12),
        turn=-3,
    ),
)
