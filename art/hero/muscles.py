"""The left half of his body, muscle by muscle. Tight blends keep the grooves between them."""

from typing import NamedTuple

from art.fields import Field, blob, limb, mirrored, placed, sculpt, turn
from art.hero.skeleton import ARM_FRAME, ELBOW, FOREARM_FRAME, SHOULDER, SHOULDER_FRAME


class Muscle(NamedTuple):
    bone: str
    shape: Field
    blend: float


def _shoulder(shape: Field) -> Muscle:
    return Muscle("deltoid", placed(shape, SHOULDER, SHOULDER_FRAME), 0.025)


def _arm(bone: str, shape: Field, blend: float) -> Muscle:
    return Muscle(bone, placed(shape, SHOULDER, ARM_FRAME), blend)


def _forearm(shape: Field, blend: float) -> Muscle:
    return Muscle("forearm", placed(shape, ELBOW, FOREARM_FRAME), blend)


_TRUNK = [
    Muscle("chest", blob((0, 2.0, 0), (0.48, 0.42, 0.29)), 0),
    Muscle("spine", blob((0, 1.55, 0), (0.25, 0.36, 0.2)), 0.14),
    Muscle("chest", blob((0.39, 1.93, -0.08), (0.19, 0.44, 0.19), turn(z=-30)), 0.05),  # Lat.
    Muscle("collar", blob((0.45, 2.17, -0.14), (0.22, 0.16, 0.16)), 0.04),
    Muscle("chest", blob((0.14, 2.14, -0.23), (0.15, 0.3, 0.11), turn(z=-12)), 0.03),
    Muscle("spine", limb(((0.07, 1.4, -0.14), 0.065), ((0.09, 1.85, -0.21), 0.08)), 0.03),
    Muscle("neck", limb(((0, 2.3, -0.02), 0.18), ((0, 2.62, 0), 0.12)), 0.05),
    Muscle("collar", blob((0.27, 2.4, -0.07), (0.3, 0.135, 0.16), turn(z=-27)), 0.04),  # Trap.
    Muscle("neck", limb(((0.1, 2.64, 0.01), 0.045), ((0.04, 2.32, 0.16), 0.04)), 0.025),
    Muscle("collar", limb(((0.08, 2.3, 0.16), 0.04), ((0.5, 2.33, 0.06), 0.05)), 0.04),
    Muscle("pec", blob((0.265, 2.085, 0.215), (0.26, 0.195, 0.155), turn(-14, 15, 7), 2.8), 0.02),
    Muscle("collar", limb(((0.38, 2.17, 0.16), 0.12), ((0.62, 2.22, 0.08), 0.09)), 0.06),
    Muscle("spine", blob((0.19, 1.5, 0.04), (0.085, 0.15, 0.14), turn(z=-8)), 0.03),  # Oblique.
    *(
        Muscle(bone, blob((x, y, z), (wide, 0.068, 0.07), turn(8, 14, 7), 3), 0.014)
        for bone, x, y, z, wide in (
            ("chest", 0.098, 1.815, 0.225, 0.096),
            ("spine", 0.09, 1.682, 0.2, 0.088),
            ("spine", 0.082, 1.55, 0.178, 0.08),
            ("spine", 0.072, 1.42, 0.155, 0.072),
        )
    ),
    *(
        Muscle("chest", blob(centre, (0.105, 0.04, 0.06), turn(0, 42, 30)), 0.016)  # Serratus.
        for centre in ((0.34, 1.85, 0.135), (0.285, 1.76, 0.125), (0.24, 1.67, 0.11))
    ),
]

_ARM = [
    _arm("arm", limb(((0, 0, 0), 0.16), ((0.6, 0, 0), 0.115)), 0.06),
    _arm("arm", blob((0.27, -0.1, 0), (0.29, 0.145, 0.165)), 0.03),  # Triceps.
    _arm("arm", blob((0.42, 0, 0), (0.16, 0.08, 0.165)), 0.02),
    _arm("biceps", blob((0.36, 0.115, 0), (0.19, 0.145, 0.14)), 0.02),
    _shoulder(limb(((-0.01, 0.07, -0.01), 0.2), ((0.26, 0.07, -0.06), 0.11))),
    _shoulder(limb(((-0.03, 0.03, 0.1), 0.165), ((0.19, 0.06, 0.06), 0.1))),
    _shoulder(limb(((-0.04, 0.02, -0.11), 0.15), ((0.21, 0.02, -0.11), 0.08))),
    _forearm(limb(((0, 0, 0), 0.115), ((0.47, 0, 0), 0.08)), 0.04),
    _forearm(blob((0.17, -0.01, 0.025), (0.23, 0.135, 0.135)), 0.04),
    _forearm(blob((0.13, 0.055, -0.06), (0.22, 0.095, 0.1), turn(y=-8)), 0.02),
]

PELVIS_AND_LEG = [
    Muscle("hips", blob((0, 1.25, 0), (0.28, 0.2, 0.21)), 0.07),
    Muscle("hips", blob((0.14, 1.2, -0.11), (0.17, 0.17, 0.17)), 0.03),
    Muscle("thigh", limb(((0.19, 1.17, 0), 0.165), ((0.29, 0.69, 0.02), 0.11)), 0.05),
    Muscle("thigh", blob((0.34, 0.96, 0.01), (0.135, 0.26, 0.165), turn(z=7)), 0.04),
    Muscle("thigh", blob((0.25, 0.94, -0.1), (0.13, 0.23, 0.13), turn(z=9)), 0.03),
    Muscle("thigh", blob((0.15, 1.0, 0), (0.09, 0.19, 0.125), turn(z=14)), 0.03),
    Muscle("thigh", blob((0.265, 0.97, 0.125), (0.095, 0.23, 0.105), turn(z=9)), 0.018),
    Muscle("thigh", blob((0.21, 0.8, 0.085), (0.08, 0.125, 0.095), turn(z=8)), 0.018),
    Muscle("shin", blob((0.29, 0.665, 0.08), (0.07, 0.07, 0.06)), 0.025),
    Muscle("shin", limb(((0.29, 0.66, 0.01), 0.1), ((0.33, 0.2, -0.01), 0.072)), 0.03),
    Muscle("shin", blob((0.36, 0.5, -0.045), (0.095, 0.155, 0.115)), 0.03),
    Muscle("shin", blob((0.255, 0.48, -0.045), (0.09, 0.13, 0.105)), 0.02),
]

MUSCLES = _TRUNK + _ARM + PELVIS_AND_LEG


def flesh(muscles: list[Muscle]) -> Field:
    return mirrored(sculpt([(muscle.shape, muscle.blend) for muscle in muscles]))
