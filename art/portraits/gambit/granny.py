"""Granny Fudge, a sweet old square with knitting needles in her cream bun."""

from art.portraits.face import Brows, Eyes, drop, mouth, sparkle
from art.portraits.paths import oval, puffs
from art.portraits.pen import GOLD, WHITE, Art, beads, group, line, move, shape, solid, tube
from art.portraits.sheet import Character

FUDGE, SIDE, HAIR = "#d95", "#a63", "#eef"
SHAWL = group(
    shape("M-40 104 Q-38 78 0 78 Q38 78 40 104Z", "#a6d"),
    shape(puffs("-26 82 26 82 18 90 6 93 -8 93 -19 90", 0.3), WHITE, 1.5),
    beads(6, "#f58", (-2, 91)),
)
BUN = group(
    tube("M-21 12 L14 25 M22 12 L-12 25", 1.5, GOLD),
    beads(4, "#f58", (-21, 12), (22, 12)),
    shape(oval(0, 18, 12, 11), HAIR),
    line("M-6 18 C-5 10 8 12 6 19", 1.5, "#aac"),
)
HEAD = group(
    shape("M-30 34 L-22 28 30 28 Q33 28 33 32 L33 75 24 84 -26 84Z", SIDE),
    shape("M-31 34 L24 34 24 80 Q24 84 20 84 L-27 84 Q-31 84 -31 80Z", FUDGE),
    solid(
        "M-3 28 C-12 18 -30 22 -31 30 C-40 34 -37 45 -31 46 Q-12 44 -3 34 Q8 44 26 43"
        "C38 46 40 34 33 30 C28 20 8 18 -3 28Z",
        HAIR,
        "#bbd",
    ),
    line("M-26 69 L-23 69 M16 69 L19 69", 6, "#f87"),
    line("M-6 63 Q-3 68 0 63 M-20 75 L-19 78 M14 75 L13 78", 1.5, "#853"),
)
SPECS = group(line(oval(-16, 55, 11.5) + oval(10, 55, 11.5) + "M22 53 L30 50", 3.5, "#b15"))
EYES = Eyes(13, 55, 10, 10, 9, "#dae", x=-3)
BROWS = Brows(13, 39, 5, 2.5, x=-3)


def pose(eyes: Art, *face: Art, bun: Art = BUN, specs: Art = SPECS, turn: float = 0) -> Art:
    return group(SHAWL, move(bun, HEAD, eyes, specs, *face, turn=turn))


GRANNY = Character(
    id="granny",
    background="#9db",
    calm=pose(EYES.open((0, 1), lid=0.22), line("M-11 73 Q-3 79 5 73 M-13 74 L-10 71 M7 74 L4 71")),
    happy=pose(
        EYES.open(pupil=0),
        EYES.shut(9, 0.7),
        mouth((-14, 70), (8, 70), 1, 12),
        line("M-6 73 L-6 74", 3.5, WHITE),
        sparkle(-39, 58),
        turn=-7,
    ),
    worried=pose(
        EYES.open((-2, -1), pupil=0.7),
        BROWS(1, -3, -1),
        line("M-12 77 Q-9 72 -6 75 Q-3 78 0 75 Q3 72 6 77"),
        drop(33, 57),
        bun=move(BUN, turn=-7),
        turn=3,
    ),
    shocked=pose(
        EYES.open(size=1.1, pupil=0.4),
        mouth((-10, 77), (4, 77), -7, 6),
        bun=move(BUN, y=-5),
        specs=move(SPECS, y=-23, turn=-10, about=(0, 54)),
    ),
    scheming=pose(
        EYES.open((2, 1), lid=0.45, slant=18),
        BROWS(-2, 3),
        line("M-12 75 Q0 81 9 71 M7 69 L11 72", 2.5),
        sparkle(22, 46),
        turn=6,
    ),
    sad=pose(
        EYES.open((0, 2), pupil=1.2, lid=0.42, slant=-24),
        BROWS(0, -3, -1),
        line("M-10 79 Q-3 71 4 79", 2.5),
        drop(-23, 70),
        bun=move(BUN, y=3, turn=18),
        turn=-5,
    ),
)
