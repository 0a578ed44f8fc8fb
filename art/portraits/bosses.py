"""Bonk Run's last bosses: GigaChad, and the masked king of a friend's army."""

from art.portraits.face import Brows, Eyes, drop, mouth, sparkle
from art.portraits.paths import both, whole
from art.portraits.pen import GOLD, RED, WHITE, Art, group, line, move, shape, solid, tube
from art.portraits.sheet import Character

SKIN, TAN, HAIR, BEARD = "#eb8", "#c85", "#322", "#643"
SHOULDERS = group(
    shape(whole("M0 60 L20 60 C24 78 40 80 54 88 L54 104 0 104"), TAN),
    shape(both("M24 78 L33 81 30 104 20 104Z"), RED),
)
HEAD = group(
    shape(both("M22 38 Q31 34 29 46 Q28 53 22 53Z"), SKIN),
    solid(whole("M0 14 L20 16 24 36 26 68 13 89 0 90"), SKIN, TAN, 0.94),
    shape(whole("M0 60 L11 59 18 63 24 52 26 68 13 89 0 90"), BEARD),
    shape(whole("M0 64 L12 64 14 71 8 77 0 77"), SKIN, 1),
    line("M0 83 L0 89 M-1 42 L-5 56 2 57 M-20 50 L-13 56 M20 50 L13 56", 1.6),
    shape("M-24 38 L-25 17 Q-22 3 2 4 Q16 1 27 9 L24 18 24 38 19 23 Q0 19 -19 24Z", HAIR),
    shape("M-23 24 Q0 18 23 24 L24 30 Q0 25 -24 30Z", RED),
)
EYES, BROWS = Eyes(11, 43, 6, 4.5, 5, TAN), Brows(11, 36, 7, 4, HAIR)
SMIRK = line("M-8 70 Q2 73 10 67", 2.2)


def chad(*face: Art, turn: float = 0) -> Art:
    return group(SHOULDERS, move(HEAD, *face, turn=turn))


CHAD = Character(
    id="chad",
    background="#5bd",
    calm=chad(EYES.open(lid=0.3), BROWS((0, 3), 1, 1), SMIRK, turn=-4),
    happy=chad(
        EYES.shut(5), BROWS(2), mouth((-11, 66), (11, 66), 1, 9, teeth=4), sparkle(20, 66), turn=-7
    ),
    worried=chad(EYES.open((-2, 0)), BROWS(1, -2), line("M-7 71 L7 70", 2.2), drop(33, 32)),
    shocked=chad(
        EYES.open(size=1.35, pupil=0.6), BROWS(4), mouth((-5, 71), (5, 71), -4, 5), turn=4
    ),
    scheming=chad(EYES.open((2, 0), lid=0.4, slant=15), BROWS((0, 4), 2, 0), SMIRK, turn=6),
    sad=chad(EYES.shut(-4), BROWS(0, -3), line("M-7 72 Q0 67 7 72", 2.2), drop(15, 54), turn=7),
)

KING = group(
    tube("M0 8 L0 28 M-8 16 L8 16", 6, "#9ef"),
    solid(whole("M0 30 Q8 26 13 34 C26 24 43 32 41 50 C40 68 25 78 22 104 L0 104"), "#747", "#535"),
    shape(whole("M0 90 L26 90 26 104 0 104"), "#9ef"),
    shape(whole("M0 46 Q14 38 36 42 Q32 66 14 66 Q4 66 0 60"), GOLD),
)
MASKED = Eyes(14, 53, 7.5, 7, 7, GOLD)


def king(*face: Art, turn: float = 0) -> Art:
    return move(KING, *face, turn=turn, about=(0, 95))


FRIEND = Character(
    id="friend",
    background="#f8a",
    calm=king(MASKED.open(), line("M-9 75 Q0 81 9 75", 2.5, WHITE)),
    happy=king(MASKED.shut(8), mouth((-12, 72), (12, 72), 1, 12, teeth=4), turn=-6),
    worried=king(MASKED.open((-2, 1)), line("M-8 78 Q0 73 8 78", 2.5, WHITE), drop(40, 66)),
    shocked=king(MASKED.open(size=1.2, pupil=0.5), mouth((-6, 78), (6, 78), -6, 6), turn=4),
    scheming=king(
        MASKED.open((2, 1), lid=0.4, slant=20), line("M-9 77 Q3 81 12 72", 2.5, WHITE), turn=5
    ),
    sad=king(MASKED.shut(-6), line("M-9 80 Q0 72 9 80", 2.5, WHITE), drop(22, 70), turn=-8),
)

CAST = [CHAD, FRIEND]
