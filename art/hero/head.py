"""The head, about its own centre. Each colour is a mesh of its own, so that borders are clean."""

from collections.abc import Sequence

import numpy as np
from scipy.interpolate import PchipInterpolator

from art.fields import Field, Floats, blob, coat, limb, mirrored, normals, sculpt, turn, union
from art.hero.palette import BEARD, HAIR, SKIN, SKIN_SHADOW, WHITE
from art.meshes import Mesh, joined, painted, sheet, surface

_BOX = ((-0.22, -0.28, -0.25), (0.22, 0.37, 0.3))
_CELL = 0.005

_CRANIUM = blob((0, 0.06, -0.005), (0.132, 0.145, 0.158), boxy=2.5)
_SKULL = mirrored(
    sculpt(
        [
            (_CRANIUM, 0),
            (blob((0, -0.03, 0.04), (0.118, 0.12, 0.122), boxy=2.6), 0.03),
            (blob((0, -0.125, 0.05), (0.125, 0.075, 0.125), turn(x=14), 2.8), 0.03),
            (limb(((0.115, -0.02, -0.02), 0.02), ((0.128, -0.12, 0), 0.036)), 0.03),
            (limb(((0.128, -0.12, 0), 0.036), ((0.05, -0.19, 0.15), 0.036)), 0.025),  # The jaw.
            (blob((0.034, -0.183, 0.163), (0.04, 0.043, 0.042), boxy=2.6), 0.02),  # A cleft chin.
            (blob((0.092, 0.002, 0.105), (0.052, 0.024, 0.04), turn(0, 42, 18)), 0.022),
            (limb(((0.015, 0.068, 0.143), 0.024), ((0.098, 0.08, 0.11), 0.022)), 0.02),
            (blob((0.056, 0.038, 0.172), (0.04, 0.016, 0.026), turn(y=14)), -0.016),
        ]
    )
)
_HEAD = sculpt(
    [
        (_SKULL, 0),
        (limb(((0, 0.055, 0.15), 0.013), ((0, -0.018, 0.188), 0.018)), 0.012),
        (mirrored(blob((0.019, -0.026, 0.168), (0.016, 0.013, 0.018))), 0.008),
        (mirrored(blob((0.14, 0.015, -0.012), (0.014, 0.042, 0.026), turn(-12, -25, -8))), 0.008),
    ]
)


def head() -> dict[str, Mesh]:
    """By the bone that each part follows."""
    hair, beard = _hair(), coat(_SKULL, 0.009, _beard_line, 0.012)
    bearded = union([_HEAD, beard])
    skin = surface(_HEAD, _BOX, _CELL, 2000, SKIN).shaded(_HEAD, 0.04, SKIN_SHADOW)
    locks = surface(hair, _BOX, _CELL, 1300, "#3a2512").shaded(hair, 0.035, "#605040")
    most = joined(
        [
            skin.outside(union([hair, beard]), 0.005),
            locks.outside(_HEAD, 0.004),
            surface(beard, _BOX, _CELL, 1100, BEARD).outside(_HEAD, 0.004),
            *_eye(_HEAD, 1, raised=0.013),
            *_eye(_HEAD, -1, raised=0),
        ]
    )
    return {"head": most, "grin": joined(_grin(bearded)), "wail": joined(_wail(bearded))}


def _curve(*points: tuple[float, float]) -> PchipInterpolator:
    return PchipInterpolator(*zip(*points, strict=True))


def _bearing(points: Floats) -> Floats:
    """Degrees round the head, from 0 at the nose to 180 at the nape."""
    return np.degrees(np.arctan2(np.abs(points[:, 0]), points[:, 2]))


def _beard_line(points: Floats) -> Floats:
    """A moustache, a dip under each cheekbone, and sideburns."""
    top = _curve(
        (0, -0.047), (12, -0.045), (24, -0.06), (40, -0.075), (62, -0.04), (76, 0.05), (82, 0.06),
        (90, -0.04), (102, -0.1), (115, -0.3), (180, -0.4),
    )  # fmt: skip
    return np.asarray(0.7 * (points[:, 1] - top(_bearing(points))))


def _hairline(points: Floats) -> Floats:
    low = _curve(
        (0, 0.142), (38, 0.156), (56, 0.125), (74, 0.04), (84, 0.04), (94, 0.072), (110, 0.04),
        (135, -0.03), (180, -0.05),
    )  # fmt: skip
    return np.asarray(0.7 * (low(_bearing(points)) - points[:, 1]))


def _hair() -> Field:
    """Close at the sides. On top, locks rise from the brow and sweep back to a point."""
    locks = []
    for x, tall in ((-0.088, 0), (-0.046, 0.026), (0, 0.046), (0.046, 0.052), (0.088, 0.02)):
        front = 0.135 - 4.5 * x * x
        locks.append(
            limb(
                ((0.85 * x, 0.165, front - 0.012), 0.022),
                ((x + 0.006, 0.205 + 0.5 * tall, front + 0.008), 0.034),
                ((1.08 * x + 0.016, 0.232 + tall, front - 0.045), 0.036),
                ((1.08 * x + 0.02, 0.228 + tall, -0.02), 0.03),
                ((x + 0.02, 0.205 + 0.9 * tall, -0.115), 0.008),
            )
        )
        locks.append(limb(((x, 0.19, 0.03), 0.04), ((0.8 * x, 0.15 + 0.5 * tall, -0.16), 0.012)))
    crest = blob((0.005, 0.2, 0.025), (0.095, 0.06, 0.1))
    return union([coat(_CRANIUM, 0.013, _hairline), crest, *locks], 0.008)


def _eye(face: Field, side: int, raised: float) -> list[Mesh]:
    """A smoulder."""
    across = side * np.array([0.026, 0.044, 0.068, 0.09])
    lid = np.array([0.034, 0.046, 0.049, 0.043]) + raised * np.array([0, 0.25, 0.3, 0])
    lower = [0.033, 0.028, 0.03, 0.042]
    iris = side * 0.054 + np.array([-0.012, -0.008, 0.008, 0.012])
    iris_top, iris_low = lid[1] + np.array([0, 0, 0.002, 0.002]), [0.039, 0.03, 0.03, 0.039]
    brow = np.array([0.056, 0.064, 0.075, 0.07]) + raised * np.array([0.2, 1, 1.3, 0.5])
    brow_across = side * np.array([0.014, 0.046, 0.084, 0.112])
    return [
        _decal(face, across, lower, lid, 0.003, WHITE),
        _decal(face, iris, iris_low, iris_top, 0.0045, "#1d3557"),
        _decal(face, across * 1.03, lid - 0.001, lid + 0.006, 0.006, HAIR),
        _decal(face, brow_across, brow, brow + np.array([0.02, 0.024, 0.022, 0.003]), 0.006, HAIR),
    ]


def _grin(face: Field) -> list[Mesh]:
    """Higher on the side of the raised brow."""
    across = np.array([-0.058, -0.03, 0.005, 0.04, 0.07])
    top = np.array([-0.083, -0.083, -0.082, -0.077, -0.066])
    bottom = top - np.array([0.001, 0.019, 0.026, 0.025, 0.001])
    lip = np.array([0.002, 0.01, 0.013, 0.01, 0.002])
    return [
        _decal(face, 1.08 * across, bottom - lip, top + 0.004, 0.003, "#b9785c"),
        _decal(face, across, bottom, top, 0.005, "#ffffff"),
    ]


def _wail(face: Field) -> list[Mesh]:
    across = np.array([-0.056, -0.034, 0, 0.034, 0.056])
    top = np.array([-0.125, -0.083, -0.074, -0.083, -0.125])
    bottom = np.array([-0.128, -0.128, -0.122, -0.128, -0.128])
    return [
        _decal(face, 1.14 * across, bottom - 0.01, top + 0.007, 0.004, "#b9785c"),
        _decal(face, across, bottom, top, 0.006, "#3a0a0a"),
        _decal(face, across[1:4], top[1:4] - [0.004, 0.014, 0.004], top[1:4], 0.008, "#ffffff"),
    ]


def _decal(
    face: Field,
    across: Floats,
    bottom: Sequence[float] | Floats,
    top: Sequence[float] | Floats,
    lift: float,
    colour: str,
) -> Mesh:
    """The patch between two curves, laid on the face from the front."""
    order = np.argsort(across)
    x = np.linspace(across.min(), across.max(), 11)
    low, high = (PchipInterpolator(across[order], np.take(y, order))(x) for y in (bottom, top))
    points = np.column_stack([np.tile(x, 3), np.linspace(low, high, 3).ravel(), np.full(33, 0.3)])
    for _ in range(60):
        points[:, 2] -= 0.7 * (face(points) - lift)
    return painted(points, normals(face, points, 0.02), sheet(3, len(x)), colour)
