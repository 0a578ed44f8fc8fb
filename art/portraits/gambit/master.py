"""Master Gâteau: three tiers, two candles, a crown and a moustache of piped chocolate."""

from art.portraits.face import Eyes, drop, mouth, sparkle
from art.portraits.paths import both, whole
from art.portraits.pen import (
    GOLD,
    RED,
    WHITE,
    Art,
    beads,
    dots,
    group,
    line,
    move,
    pair,
    shape,
    solid,
    tube,
)
from art.portraits.sheet import Character

CREAM, SHADE, ROYAL, ICING, COCOA = "#fff4ea", "#ecc", "#73b", "#fac", "#743"
BODY = group(
    tube(both("M37 76 L37 60"), 3.5, "#9ef"),
    shape("M-43 76 Q0 68 43 76 L43 104 -43 104Z", ROYAL),
    shape(
        whole(
            "M0 72 Q30 72 42 74 C47 80 40 86 35 82 C32 92 24 90 23 85 C18 94 11 92 9 88 Q6 94 0 94"
        ),
        ICING,
    ),
    solid(whole("M0 36 Q22 36 28 38 L29 77 Q18 83 0 83"), CREAM, SHADE, 0.92),
    shape(
        whole("M0 32 Q20 32 27 34 C33 36 33 58 27 55 Q25 52 25 42 Q20 38 14 39 Q6 41 0 40"),
        ICING,
        1.5,
    ),
    shape("M-18 20 L18 20 19 34 Q0 38 -19 34Z", ROYAL),
    shape(whole("M0 18 L17 18 C22 20 20 30 15 26 C13 33 7 31 6 27 Q4 31 0 31"), ICING, 1.5),
    beads(5.5, RED, (-25, 31), (25, 31)),
    line("M-28 41 L-28 48 M-38 77 L-34 77", 2, WHITE),
)
CROWN = group(shape(whole("M0 4 L7 12 16 7 13 22 Q8 23 0 23"), GOLD), beads(3.5, "#4df", (0, 16)))
FLAME = group(
    shape("M37 43 C44 52 42 57 37 57 C32 57 30 52 37 43Z", "#fb3", 1.5), dots(3, WHITE, (37, 54))
)
FLAMES = pair(FLAME)
WHISKER = group(
    shape("M0 63 C7 57 12 67 19 65 Q24 64 23 59 C31 66 24 73 16 72 Q5 72 0 67Z", COCOA, 1.5),
    line("M4 64 Q8 63 12 67", 1.5, "#c97"),
)
BROW = shape("M4 47 Q4 42 11 42 Q18 43 23 40 Q21 47 13 46Z", COCOA, 1.5)
EYES = Eyes(12, 53, 7.5, 7, 4.5, "#c9e", iris="#1ac")


def pose(
    eyes: Art,
    lips: Art,
    *signs: Art,
    frown: float = 0,
    lift: float = 0,
    curl: float = 0,
    crown: Art = CROWN,
    flames: Art = FLAMES,
) -> Art:
    brow = move(BROW, y=-lift, turn=-frown, about=(13, 45))
    whisker = move(WHISKER, turn=-curl, about=(0, 65))
    return group(BODY, flames, crown, eyes, lips, pair(group(brow, whisker)), *signs)


def flare(size: float, lean: float = 0) -> Art:
    return pair(move(FLAME, size=size, lean=lean, about=(37, 57)))


GATEAU = Character(
    id="master",
    background="#c13",
    calm=pose(EYES.open((0, 1), lid=0.3), line("M-5 75 Q0 77 5 75", 2.5)),
    happy=pose(
        EYES.open((0, -1), smile=True),
        mouth((-12, 67), (12, 67), 0, 15),
        sparkle(29, 20),
        frown=-10,
        lift=3,
        curl=12,
        crown=move(CROWN, turn=-5),
    ),
    worried=pose(
        EYES.open((-2, 0), pupil=0.75),
        line("M-8 77 Q-5 73 -2 75 Q0 77 2 75 Q5 73 8 77", 2.5),
        drop(-34, 28),
        frown=-30,
        lift=1,
        curl=-8,
        crown=move(CROWN, turn=7),
        flames=flare(0.7, 25),
    ),
    shocked=pose(
        EYES.open(size=1.3, pupil=0.6),
        mouth((-7, 76), (7, 76), -8, 8),
        frown=-12,
        lift=6,
        curl=16,
        crown=move(CROWN, x=8, y=-2, turn=24, about=(0, 20)),
        flames=flare(1.5),
    ),
    scheming=pose(
        EYES.open((1, 1), lid=0.42, slant=22),
        shape("M-15 68 L15 68 C10 84 -10 84 -15 68Z", WHITE),
        line("M-6 71 L-6 78 M0 69 L0 80 M6 71 L6 78", 1.2),
        frown=18,
        lift=-2,
        curl=10,
        flames=flare(1.25, -10),
    ),
    sad=pose(
        EYES.open((0, 2), pupil=1.2, lid=0.45, slant=-22),
        line("M-5 78 Q0 73 5 78", 2.5),
        drop(23, 62),
        frown=-32,
        curl=-32,
        crown=move(CROWN, x=-8, y=2, turn=-24, about=(0, 24)),
        flames=line(both("M37 56 C31 50 43 48 37 41"), None, "#dde"),
    ),
)
