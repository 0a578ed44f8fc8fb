"""Barty, a raccoon trader in a green bowler, with a coin always to hand."""

from art.portraits.face import Brows, Eyes, drop, gape, mouth
from art.portraits.paths import both, oval, whole
from art.portraits.pen import (
    GOLD,
    INK,
    NOTHING,
    OLD_GOLD,
    WHITE,
    Art,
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

FUR, SHADE, MASK = "#aab", "#778", "#445"
BODY = group(
    shape("M22 98 C22 80 30 66 40 58 C52 72 48 92 36 102Z", FUR),
    line("M35 67 L44 71 M29 78 L44 84", 5, MASK),
    shape("M-30 104 Q-28 78 0 78 Q28 78 30 104Z", "#285"),
    shape("M-11 80 L0 102 11 80Z", WHITE),
)
EAR = group(
    shape("M13 32 Q20 18 32 17 Q37 30 28 43Z", WHITE),
    flat("M20 33 Q23 25 29 23 Q31 30 27 37Z", MASK),
)
HEAD = group(
    solid(whole("M0 27 C18 27 28 38 31 50 L40 60 34 62 36 68 Q22 82 0 84"), FUR, SHADE, 0.94),
    flat(both("M2 48 C6 34 24 36 30 52 L2 60Z"), WHITE),
    flat(whole("M0 50 C10 38 26 44 35 61 Q22 70 0 59"), MASK),
    shape(whole("M0 57 C8 57 17 64 17 72 Q14 83 0 83"), WHITE, 1.5),
    shape(whole("M0 59 C10 59 6 66 0 67"), INK),
    line("M-3 61 L-1 61", 1.5, WHITE),
)
HAT = group(
    solid("M-16 29 C-20 4 18 4 16 29Z", "#3a6", "#275", 0.85),
    line("M-14 25 L14 25", 3, GOLD),
    tube("M-21 28 Q0 35 21 28", 2.5, "#3a6"),
)
PAW = shape(oval(-30, 86, 6, 7), MASK)
COIN = group(shape(oval(-32, 75, 8.5), GOLD), line("M-32 71 L-32 79", 3, OLD_GOLD))
EYES = Eyes(14, 52, 7, 7, 6.5, SHADE)
BROWS = Brows(13, 41, 5, 3)


def pose(*face: Art, ears: float = 0, hat: Art = HAT, coin: Art = COIN, turn: float = 0) -> Art:
    ear = move(EAR, turn=ears, about=(16, 40))
    return group(BODY, move(pair(ear), HEAD, hat, *face, turn=turn), coin, PAW)


BARTY = Character(
    id="barty",
    background="#fb4",
    calm=pose(
        EYES.open((1, 1), lid=(0.3, 0)),
        BROWS((-1, 3), (1, -1)),
        line("M-9 72 Q2 78 11 70"),
        hat=move(HAT, turn=6),
    ),
    happy=pose(
        line(both("M8 54 Q14 44 20 54"), 3.5, WHITE),
        BROWS(4),
        mouth((-12, 69), (12, 69), 1, 12, teeth=4),
        hat=move(HAT, y=-3, turn=-8),
        coin=move(COIN, x=-5, y=-26),
        turn=6,
    ),
    worried=pose(
        EYES.open((-2, 1), pupil=0.65),
        BROWS(1, -3, -1),
        shape("M-10 73 Q0 69 10 73 L9 78 Q0 75 -9 78Z", WHITE),
        line("M-3 72 L-3 76 M3 72 L3 76", 1.2),
        drop(34, 44),
        ears=22,
        turn=-3,
    ),
    shocked=pose(
        EYES.open(size=(1.1, 1.4), pupil=0.5),
        BROWS((2, 6)),
        gape(0, 70, 6, 16, WHITE),
        ears=-8,
        hat=move(HAT, y=-7, turn=14, about=(0, 25)),
        coin=move(COIN, x=-5, y=-9),
    ),
    scheming=pose(
        EYES.open((-3, 1), lid=0.42, slant=18),
        BROWS(-2, 3),
        shape("M-13 69 Q2 74 16 66 C12 83 -8 83 -13 69Z", WHITE),
        line("M-4 72 L-4 78 M3 71 L3 79 M9 70 L9 76", 1.2),
        hat=move(HAT, y=5),
        ears=8,
        turn=-8,
    ),
    sad=pose(
        EYES.open((0, 2), pupil=1.25, lid=0.36, slant=-25),
        BROWS(0, -3, -1),
        line("M-8 77 Q0 68 8 77", 2.5),
        drop(22, 65),
        ears=48,
        hat=move(HAT, y=2, turn=-12),
        coin=NOTHING,
        turn=6,
    ),
)
