"""His bones, in the pose that he is sculpted in: arms out, and elbows a little bent.

Arms sculpted hanging would fuse to the torso, and web when they are lifted.
"""

from dataclasses import dataclass

import numpy as np

from art.fields import Floats, turn

BOUND_ELBOW = 40  # Degrees.

# An arm's frame has x along the bone and y toward the biceps. The biceps face half forward, between
# a flex's (up) and a stand's (forward), so that neither twists the shoulder far.
SHOULDER_FRAME = turn(z=-4)
ARM_FRAME = SHOULDER_FRAME * turn(x=35)
FOREARM_FRAME = ARM_FRAME * turn(z=BOUND_ELBOW)

SHOULDER = np.array([0.64, 2.24, -0.02])
ELBOW = SHOULDER + ARM_FRAME.apply([0.6, 0, 0])
WRIST = ELBOW + FOREARM_FRAME.apply([0.49, 0, 0])


@dataclass(frozen=True)
class Bone:
    name: str
    parent: str | None
    position: Floats


_MIDDLE = (
    ("hips", None, (0, 1.28, 0)),
    ("spine", "hips", (0, 1.48, 0)),
    ("chest", "spine", (0, 1.8, 0)),
    ("neck", "chest", (0, 2.4, -0.02)),
    ("head", "neck", (0, 2.62, 0.02)),
    ("grin", "head", (0, 2.62, 0.1)),  # One of two mouths shrinks away into his head.
    ("wail", "head", (0, 2.62, 0.1)),
)
_LEFT = (
    ("pec", "chest", (0.26, 2.1, 0.12)),
    ("collar", "chest", (0.14, 2.25, -0.02)),
    ("deltoid", "collar", SHOULDER),
    ("arm", "collar", SHOULDER),
    ("biceps", "arm", SHOULDER + ARM_FRAME.apply([0.35, -0.02, 0])),
    ("forearm", "arm", ELBOW),
    ("hand", "forearm", WRIST),
    ("thigh", "hips", (0.19, 1.2, 0)),
    ("shin", "thigh", (0.29, 0.67, 0.02)),
    ("foot", "shin", (0.33, 0.17, -0.01)),
)
SIDES = {"left": 1, "right": -1}


def sided(name: str, side: str) -> str:
    return f"{name}_{side}" if any(name == paired for paired, *_ in _LEFT) else name


# Parents come before their children.
BONES = [Bone(name, parent, np.array(at, float)) for name, parent, at in _MIDDLE] + [
    Bone(sided(name, side), sided(parent, side), np.multiply(at, (sign, 1, 1)))
    for side, sign in SIDES.items()
    for name, parent, at in _LEFT
]
INDEX = {bone.name: index for index, bone in enumerate(BONES)}
