"""What falls. Each is centred on the origin, and the game scales it by its bounds."""

import numpy as np

from art.fields import blob, coat, limb, sculpt, turn
from art.meshes import Mesh, joined, lathe, surface

BLUE, RED, GOLD, GREEN = "#4488ff", "#ff4444", "#ffd700", "#44ff44"
STEEL, DARK, WHITE = "#d9dee8", "#30303c", "#ffffff"


def dumbbell() -> Mesh:
    end = [
        _plate(0.3, 0.2, 0.46, BLUE),
        _plate(0.52, 0.18, 0.39, BLUE),
        _plate(0.7, 0.1, 0.15, STEEL),
    ]
    return _on_a_bar(end, half_length=0.8, radius=0.085, grip=0.26)


def barbell() -> Mesh:
    stack = ((1.25, 0.14, 0.56), (1.405, 0.14, 0.56), (1.56, 0.12, 0.44), (1.695, 0.1, 0.32))
    collars = [_plate(1.17, 0.08, 0.14, STEEL), _plate(1.795, 0.08, 0.13, GOLD)]
    end = [*(_plate(*plate, RED) for plate in stack), *collars]
    return _on_a_bar(end, half_length=1.95, radius=0.065, grip=0.3)


def kettlebell() -> Mesh:
    arch = [(0.35 * np.cos(a), 0.42 + 0.3 * np.sin(a), 0) for a in np.radians(range(-30, 211, 15))]
    handle = limb(*((point, 0.085) for point in arch))
    whole = sculpt([(blob((0, -0.15, 0), (0.54, 0.52, 0.54)), 0), (handle, 0.1)])
    bell = coat(whole, 0, lambda at: -0.62 - at[:, 1], 0.04)
    belt = coat(bell, 0.016, lambda at: np.abs(at[:, 1] + 0.15) - 0.06)
    box = ((-0.62, -0.7, -0.62), (0.62, 0.88, 0.62))
    metal = surface(bell, box, 0.02, 900, GOLD).shaded(bell, 0.2, "#c07830")
    return joined([metal, surface(belt, box, 0.014, 420, DARK).outside(bell, 0.02)])


def protein_shake() -> Mesh:
    return joined(
        [
            lathe([(0, -0.6), (0.27, -0.6), (0.31, -0.55), (0.335, -0.22)], 18, GREEN),
            lathe([(0.335, -0.22), (0.34, -0.17)], 18, WHITE),
            lathe([(0.34, -0.17), (0.352, 0.02)], 18, DARK),
            lathe([(0.352, 0.02), (0.356, 0.07)], 18, WHITE),
            lathe([(0.356, 0.07), (0.37, 0.26)], 18, GREEN),
            lathe([(0.37, 0.26), (0.41, 0.27), (0.41, 0.4), (0.3, 0.5), (0, 0.52)], 18, WHITE),
            lathe([(0.1, 0.45), (0.1, 0.6), (0.13, 0.6), (0.13, 0.68), (0, 0.68)], 10, WHITE).moved(
                (0.16, 0, 0)
            ),
        ]
    )


def _plate(start: float, thickness: float, radius: float, colour: str) -> Mesh:
    """Up y from `start`, bevelled, and dished inside its rim."""
    bevel, end = 0.22 * thickness, start + thickness
    face = [
        (0, bevel),
        (0.7 * radius, bevel),
        (0.78 * radius, 0),
        (radius - bevel, 0),
        (radius, bevel),
    ]
    profile = [(r, start + y) for r, y in face] + [(r, end - y) for r, y in reversed(face)]
    return lathe(profile, 16 if radius > 0.2 else 8, colour)


def _on_a_bar(end: list[Mesh], half_length: float, radius: float, grip: float) -> Mesh:
    bar = [
        lathe([(1.15 * radius, 0), (1.15 * radius, grip), (radius, grip)], 8, "#8a90a0"),
        lathe([(radius, grip), (radius, half_length), (0, half_length)], 8, STEEL),
    ]
    half = joined([*bar, *end]).moved((0, 0, 0), turn(z=-90))
    return joined([half, half.reflected()])
