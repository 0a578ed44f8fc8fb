"""Neighpolitan: a unicorn with a mane of three scoops and a cone for a horn."""

from art.portraits.face import Eyes, drop, gape, mouth, sparkle
from art.portraits.pen import WHITE, Art, dots, group, line, move, pair, shape, solid
from art.portraits.sheet import Character

VANILLA, SHADE, BERRY = "#fff4d0", "#ec9", "#f8b"
BODY = group(
    shape("M-8 104 L-8 70 28 60 26 104Z", "#fb5"),
    line("M-4 90 L8 102 M6 84 L24 100 M16 78 L26 88 M26 76 L2 100 M26 90 L16 100", 1.5, "#b62"),
    shape("M20 60 C40 52 50 72 39 77 C41 88 32 88 33 80 Q20 84 18 72Z", "#b75"),
    shape("M20 42 C40 32 52 54 40 59 C41 68 33 68 34 61 Q22 64 18 54Z", WHITE),
    line("M38 73 Q42 70 41 66", 2.5, "#853"),
    line("M39 55 Q43 52 41 47", 2.5, "#dcd"),
    shape("M6 26 C22 12 44 26 37 40 C40 50 31 51 31 43 Q18 48 10 38Z", BERRY),
)
EAR = group(shape("M12 34 Q12 19 25 14 Q31 27 22 38Z", VANILLA), line("M20 30 L23 22", 3, BERRY))
HEAD = group(
    solid(
        "M0 27 C16 27 26 38 26 54 C26 70 14 80 0 83 L-26 66 Q-21 58 -21 48 C-21 36 -13 27 0 27Z",
        VANILLA,
        SHADE,
        0.93,
    ),
    solid(
        "M-10 59 C4 59 14 65 14 75 C14 86 2 91 -11 91 C-26 91 -35 83 -35 73 C-35 63 -24 59 -10 59Z",
        "#b75",
        "#853",
    ),
    line("M-25 67 L-24 69 M-10 66 L-11 68", 3.5),
    line("M-21 63 L-16 62", 2, "#db9"),
    dots(6, "#fab", (18, 61)),
)
HORN = group(
    shape("M-13 29 L-8 3 7 26Z", "#fb5"),
    line("M-9 13 L2 22 M-11 20 L-3 27 M-11 18 L-3 12 M-9 25 L1 18", 1.2, "#b62"),
    shape("M-17 33 C-18 21 10 19 12 31 Q8 36 3 33 C3 41 -4 41 -4 34 Q-12 38 -17 33Z", BERRY),
)
EYES = Eyes(10, 48, 8, 9, 5.5, "#eba", x=1, sizes=(0.9, 1.05), iris="#3be", lashes=3)
TEETH = group(shape("M-19 77 L-18 84 -6 84 -5 77Z", WHITE, 1.5), line("M-12 78 L-12 84", 1.2))


def pose(*face: Art, ears: float = 0, horn: Art = HORN, turn: float = 0) -> Art:
    ear = move(EAR, turn=ears, about=(15, 35))
    return group(BODY, move(pair(ear), HEAD, *face, horn, turn=turn, about=(5, 65)))


NEIGH = Character(
    id="neigh",
    background="#68f",
    calm=pose(EYES.open((-1, 0)), TEETH, line("M-27 75 Q-10 82 7 73", 2.5)),
    happy=pose(
        EYES.shut(10),
        mouth((-28, 73), (8, 71), 3, 18),
        move(TEETH, y=-2),
        sparkle(-30, 32),
        ears=-8,
        turn=10,
    ),
    worried=pose(
        EYES.open((2, 0), pupil=0.7, lid=0.15, slant=-38),
        shape("M-26 78 Q-10 72 6 78 Q8 83 4 85 Q-10 80 -23 85 Q-28 83 -26 78Z", WHITE),
        line("M-18 77 L-18 83 M-10 76 L-10 82 M-2 77 L-2 83", 1.2),
        drop(-29, 48),
        ears=30,
        turn=-3,
    ),
    shocked=pose(
        EYES.open(size=(1.1, 1.3), pupil=0.55),
        gape(-11, 74, 9, 18, "#b75"),
        ears=-8,
        horn=move(HORN, x=-2, y=-3),
        turn=5,
    ),
    scheming=pose(
        EYES.open((2, 2), lid=0.48, slant=18),
        shape("M-25 77 Q-6 79 9 68 C8 86 -16 89 -25 77Z", WHITE),
        line("M-14 78 L-14 84 M-6 76 L-5 83 M2 73 L3 79", 1.2),
        ears=12,
        turn=-11,
    ),
    sad=pose(
        EYES.open((0, 2), pupil=1.2, lid=0.42, slant=-24),
        line("M-22 83 Q-10 73 3 83", 2.5),
        drop(19, 62),
        ears=72,
        horn=move(HORN, turn=-32, about=(-2, 30)),
        turn=-7,
    ),
)
