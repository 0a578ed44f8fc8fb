"""Sir Swapsalot, a gingerbread merchant with an iced moustache, a monocle and a coin."""

from art.portraits.face import Brows, Eyes, drop, mouth, sparkle
from art.portraits.paths import both, oval, whole
from art.portraits.pen import (
    GOLD,
    NOTHING,
    OLD_GOLD,
    RED,
    WHITE,
    Art,
    beads,
    group,
    line,
    move,
    pair,
    shape,
    solid,
)
from art.portraits.sheet import Character

GINGER, BAKED = "#e95", "#b62"
BODY = group(
    shape("M-26 104 L-24 91 C-46 86 -42 66 -30 73 L-16 80 18 80 Q40 84 40 104Z", GINGER),
    line("M-36 82 L-32 81 -33 78 -29 77 M26 96 L27 92 31 92 32 89", 2, WHITE),
    shape(both("M0 90 L11 85 Q14 91 11 97Z"), RED),
    beads(5, "#5e8", (0, 91)),
)
HEAD = group(
    solid(whole("M0 25 C18 25 31 37 31 55 C31 73 18 84 0 84"), GINGER, BAKED),
    line(both("M26 60 Q22 63 26 66 Q20 68 22 72 Q16 72 16 77"), 1.5, WHITE),
)
HAT = group(
    solid("M-24 34 C-44 30 -32 13 -6 12 C14 11 28 20 24 31Z", "#94d", "#62a", 0.85),
    shape("M-26 31 Q0 20 25 28 L26 34 Q0 27 -25 38Z", GOLD),
    line("M-26 23 Q-20 18 -11 17", 2.5, "#c9f"),
    shape("M10 27 C6 10 32 6 38 26 Q33 22 32 27 Q28 21 25 26 Q20 20 10 27Z", WHITE, 1.5),
    beads(5, RED, (11, 27)),
)
COIN = group(shape(oval(-36, 66, 8), GOLD), line("M-36 62 L-36 70", 3, OLD_GOLD))
MONOCLE = group(
    line(oval(13, 50, 9.5), 4.5), line(oval(13, 50, 9.5) + "M22 53 Q34 62 27 76", 2, GOLD)
)
WHISKER = shape("M0 62 C6 56 12 64 17 63 Q21 62 20 58 C27 64 21 71 13 70 Q4 70 0 65Z", WHITE, 1.5)
EYES = Eyes(13, 50, 7, 7.5, 7, BAKED, sizes=(0.9, 1.1))
BROWS = Brows(12, 39, 5, 3.5, WHITE)


def pose(
    *face: Art,
    curl: float = 0,
    hat: Art = HAT,
    monocle: Art = MONOCLE,
    coin: Art = COIN,
    turn: float = 0,
) -> Art:
    moustache = pair(move(WHISKER, turn=-curl, about=(0, 63)))
    return group(BODY, move(HEAD, hat, *face, monocle, moustache, turn=turn), coin)


SWAPSY = Character(
    id="swapsy",
    background="#5cf",
    calm=pose(EYES.open(), BROWS((0, 2)), line("M-6 74 Q0 79 6 74", 2.5)),
    happy=pose(
        EYES.shut(9),
        BROWS(2),
        mouth((-11, 67), (11, 67), 0, 14),
        curl=12,
        coin=group(move(COIN, y=-18), sparkle(-38, 63)),
        turn=6,
    ),
    worried=pose(
        EYES.open((-2, 2), pupil=0.75),
        BROWS(1, -3, -1),
        line("M-7 77 Q-4 73 0 76 Q4 78 7 75", 2.5),
        drop(32, 42),
        curl=-10,
        turn=-4,
    ),
    shocked=pose(
        EYES.open(size=1.25, pupil=0.5),
        BROWS(5),
        mouth((-6, 74), (6, 74), -7, 8),
        curl=18,
        hat=move(HAT, y=-6, turn=-5),
        monocle=move(MONOCLE, x=22, y=-10),
        coin=move(COIN, y=-12),
    ),
    scheming=pose(
        EYES.open((-2, 1), lid=(0.55, 0.35), slant=15),
        BROWS((-3, 1), 3),
        shape("M-10 70 L14 67 C10 82 -6 82 -10 70Z", WHITE),
        line("M-2 72 L-2 78 M5 71 L5 77", 1.2),
        curl=6,
        hat=move(HAT, y=2),
        coin=group(COIN, sparkle(-39, 55)),
        turn=-7,
    ),
    sad=pose(
        EYES.open((0, 2), pupil=1.2, lid=0.4, slant=-22),
        BROWS(-1, -3, -1),
        line("M-5 79 Q0 74 5 79", 2.5),
        drop(-21, 62),
        curl=-30,
        hat=move(HAT, turn=10),
        coin=NOTHING,
        turn=7,
    ),
)
