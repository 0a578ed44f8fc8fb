"""Fists and what he wears. Bands and socks hide the seams where one mesh meets the next."""

import numpy as np

from art.fields import Field, Floats, blob, coat, limb, mirrored, sculpt, turn, union
from art.hero.muscles import PELVIS_AND_LEG
from art.hero.palette import GOLD, RED, SHOES, SHORTS, SKIN, SKIN_SHADOW, WHITE
from art.meshes import Mesh, joined, lathe, surface

_HIP_BOX = ((-0.56, 0.86, -0.38), (0.56, 1.5, 0.34))
_WAIST_Y = 1.37

# Cloth bridges the grooves.
_HIPS = mirrored(union([muscle.shape for muscle in PELVIS_AND_LEG], 0.05))


def _below_hem(points: Floats) -> Floats:
    return np.asarray(0.95 + 0.24 * np.abs(points[:, 0]) - points[:, 1])


def _above_waist(points: Floats) -> Floats:
    return np.asarray(points[:, 1] - _WAIST_Y + 0.12 * points[:, 2])


def _strip(edge: Field, width: float) -> Field:
    return lambda points: np.abs(edge(points)) - width / 2


SHORTS_FIELD = coat(_HIPS, 0.014, lambda at: np.maximum(_below_hem(at), _above_waist(at)))


def shorts() -> Mesh:
    """The trim parts them from a dark floor."""
    trims = (
        coat(_HIPS, 0.03, _strip(_above_waist, 0.075)),
        coat(_HIPS, 0.024, _strip(_below_hem, 0.035)),
    )
    return joined(
        [
            surface(SHORTS_FIELD, _HIP_BOX, 0.012, 800, SHORTS).outside(_HIPS, 0.01),
            *(surface(trim, _HIP_BOX, 0.008, 460, GOLD).outside(_HIPS, 0.02) for trim in trims),
        ]
    )


def fist() -> Mesh:
    """The left one, from the wrist along x, with the palm toward y and the thumb toward -z."""
    fingers = [
        limb(
            ((long, -0.035, z), 0.041), ((long + 0.025, 0.06, z), 0.036), ((0.135, 0.095, z), 0.032)
        )
        for z, long in ((-0.093, 0.2), (-0.03, 0.212), (0.033, 0.202), (0.092, 0.182))
    ]
    thumb = limb(
        ((0.06, 0.03, -0.075), 0.058), ((0.125, 0.1, -0.135), 0.04), ((0.175, 0.135, -0.05), 0.033)
    )
    hand = sculpt(
        [
            (blob((0.115, -0.005, 0), (0.105, 0.07, 0.118), boxy=3), 0),
            (limb(((-0.02, 0, 0), 0.075), ((0.06, 0, 0), 0.08)), 0.04),
            *((finger, 0.006) for finger in fingers),
            (thumb, 0.012),
        ]
    )
    box = ((-0.12, -0.12, -0.21), (0.31, 0.2, 0.17))
    skin = surface(hand, box, 0.006, 620, SKIN).shaded(hand, 0.05, SKIN_SHADOW)
    return joined([skin, _band(0.112, 0.13, RED, WHITE).moved((-0.1, 0, 0), turn(z=-90))])


def shoe() -> Mesh:
    """The left one, on the floor beneath its ankle."""
    last = sculpt(
        [
            (blob((0, 0.05, 0.13), (0.11, 0.085, 0.17), boxy=2.4), 0),
            (limb(((0, 0.07, -0.02), 0.105), ((0, 0.17, 0), 0.098)), 0.09),
        ]
    )
    box = ((-0.17, -0.03, -0.18), (0.17, 0.31, 0.36))
    upper = coat(last, 0, lambda at: np.abs(at[:, 1] - 0.125) - 0.1)
    sole = coat(
        lambda at: last(at * (1, 0, 1) + (0, 0.05, 0)),
        0.012,
        lambda at: np.abs(at[:, 1] - 0.027) - 0.027,
        0.02,
    )
    bars = union(
        [
            limb(((-0.045, y, z), 0.012), ((0.045, y, z), 0.012))
            for y, z in ((0.136, 0.17), (0.157, 0.128), (0.19, 0.1))
        ]
    )
    parts = [
        surface(upper, box, 0.01, 260, SHOES),
        surface(sole, box, 0.008, 200, WHITE),
        surface(bars, box, 0.006, 110, GOLD),
        _band(0.094, 0.12, WHITE, RED).moved((0, 0.2, 0)),
    ]
    return joined(parts).moved((0, 0, 0), turn(y=12))


def _band(radius: float, length: float, colour: str, stripe: str) -> Mesh:
    """Towelling, up y from 0."""
    inner, lip = 0.6 * radius, 0.014
    low, high = 0.38 * length, 0.62 * length
    return joined(
        [
            lathe([(inner, 0), (radius - lip, 0), (radius, lip), (radius, low)], 12, colour),
            lathe([(radius, low), (radius, high)], 12, stripe),
            lathe(
                [(radius, high), (radius, length - lip), (radius - lip, length), (inner, length)],
                12,
                colour,
            ),
        ]
    )
