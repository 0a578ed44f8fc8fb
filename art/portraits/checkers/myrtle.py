"""Myrtle, a shy tortoise with a daisy, who comes out of her shell only when things go well."""

from art.portraits.face import Brows, Eyes, blush, drop, mouth, sparkle
from art.portraits.paths import both, oval, puffs, whole
from art.portraits.pen import GOLD, WHITE, Art, beads, dots, group, line, move, pair, shape, solid
from art.portraits.sheet import Character

SKIN, SHADE = "#ad6", "#7a4"
SHELL = group(
    solid(whole("M0 14 C30 14 46 44 44 82 L0 90"), "#a63", "#742", 0.94),
    line(both("M0 24 L14 25 19 20 M14 25 L29 44 37 41 M29 44 L33 65 42 66"), 2, "#fc7"),
    shape(oval(0, 76, 24, 13), "#532"),
)
NECK = shape("M-12 60 L-13 80 Q0 90 13 80 L12 60Z", SHADE)
HEAD = group(
    solid(whole("M0 31 C16 31 23 41 24 52 C32 66 20 78 0 78"), SKIN, SHADE, 0.92),
    blush(18, 64, "#f99", 7),
    dots(1.5, None, (-2, 61), (2, 61)),
    line("M-17 41 Q-14 36 -9 35", 2.5, "#dfa"),
)
DAISY = group(
    shape(puffs("19 27 25 31 23 38 15 38 13 31", 0.95), WHITE, 1.5), beads(5, GOLD, (19, 33))
)
FOOT = group(
    shape("M14 94 C10 76 34 72 35 92 Q26 100 14 94Z", SKIN),
    line("M20 85 L20 82 M26 83 L26 80", 1.5),
)
RIM = group(
    shape("M-46 80 Q-30 72 -22 78 Q0 88 22 78 Q30 72 46 80 L40 104 -40 104Z", "#ec7"),
    line(both("M9 84 L10 100 M28 77 L32 96"), 1.5, "#b84"),
)
EYES = Eyes(11, 51, 7.5, 8.5, 8.5, SHADE, lashes=2.5)
BROWS = Brows(11, 40, 3.5, 2, "#462")


def pose(*face: Art, sink: float = 0, turn: float = 0, daisy: Art = DAISY, foot: Art = FOOT) -> Art:
    head = move(HEAD, daisy, *face, y=sink, turn=turn, size=1.12)
    return group(group(SHELL, NECK), head, RIM, pair(foot))


MYRTLE = Character(
    id="myrtle",
    background="#fab",
    calm=pose(EYES.open((-2, 1), lid=0.2, slant=-10), line("M-6 68 Q0 73 6 68"), turn=-7),
    happy=pose(EYES.shut(9), mouth((-10, 65), (10, 65), 1, 11), sparkle(-34, 34), sink=-7, turn=8),
    worried=pose(
        EYES.open((2, -1), pupil=0.7),
        BROWS(0, -2.5, -1),
        line("M-7 68 Q-4 64 -2 67 Q0 69 2 67 Q4 64 7 68"),
        drop(-27, 36),
        sink=11,
        foot=move(FOOT, x=-4, y=-1),
    ),
    shocked=pose(
        EYES.open(size=1.25, pupil=0.5),
        mouth((-5, 70), (5, 70), -5, 6),
        sink=-10,
        daisy=move(DAISY, x=8, y=9),
        foot=move(FOOT, x=7, y=-12),
    ),
    scheming=pose(
        EYES.open((3, 2), pupil=0.8, lid=0.48, slant=16),
        BROWS((-1, 1), (2, -1)),
        line("M-7 69 Q4 73 11 64", 2.5),
        sink=4,
        turn=9,
        foot=move(FOOT, x=-12, y=3),
    ),
    sad=pose(
        EYES.open((0, 2), lid=0.42, slant=-25),
        line("M-7 71 Q0 63 7 71", 2.5),
        drop(-18, 64),
        sink=7,
        turn=-10,
        daisy=move(DAISY, x=8, y=12, tall=0.7, about=(19, 33)),
    ),
)
