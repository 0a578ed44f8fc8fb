"""A pose in a coach's terms, and what it means for each bone. Angles are in degrees."""

from dataclasses import dataclass, field

import numpy as np
from scipy.spatial.transform import Rotation

from art.fields import Floats, Triple, turn
from art.hero.skeleton import ARM_FRAME, BONES, BOUND_ELBOW, FOREARM_FRAME, INDEX, SIDES, sided

# Points that can touch the floor, from a bone's joint, as sculpted.
_CONTACTS = (("foot", (0, -0.17, -0.1)), ("foot", (0, -0.17, 0.25)), ("shin", (0, 0, 0.13)))


@dataclass(frozen=True)
class Arm:
    """Given for the left. The right's is the same, in a mirror."""

    raised: float = 15  # From hanging, out to the side.
    forward: float = 0
    roll: float = 85  # 0 has the biceps outward or up, and 90 has them forward.
    elbow: float = 28
    wrist: float = 60  # Turns the palm away from the biceps' side.
    curl: float = 0  # Bends the wrist.
    pump: float = 1  # The size of the biceps.
    pec: float = 1


@dataclass(frozen=True)
class Leg:
    forward: float = 2
    spread: float = 1
    knee: float = 4
    toes_down: float = 0  # From level.


@dataclass(frozen=True)
class Pose:
    """Each triple bows forward, turns to his left and tips to his right. Pairs are left, right."""

    hips: Triple = (0, 0, 0)
    chest: Triple = (0, 0, 0)
    head: Triple = (0, 0, 0)
    arms: tuple[Arm, Arm] = field(default=(Arm(), Arm()))
    legs: tuple[Leg, Leg] = field(default=(Leg(), Leg()))
    air: float = 0  # The gap beneath his lowest point.
    grief: float = 0  # Past a half, the grin goes.


@dataclass(frozen=True)
class Frame:
    """Each bone's rotation in its parent and its scale, and where the hips are."""

    rotations: list[Rotation]
    scales: Floats
    hips: Floats


def solve(pose: Pose) -> Frame:
    chest, head = turn(*pose.chest), turn(*pose.head)
    rotations = {"hips": turn(*pose.hips)}
    rotations["spine"] = rotations["chest"] = chest**0.5
    rotations["neck"], rotations["head"] = head**0.35, head**0.65
    scales = np.ones(len(BONES))
    for (side, sign), arm, leg in zip(SIDES.items(), pose.arms, pose.legs, strict=True):
        for bone, rotation in (_arm(arm) | _leg(leg, pose.hips[0])).items():
            rotations[sided(bone, side)] = Rotation.from_quat(
                rotation.as_quat() * (1, sign, sign, 1)
            )
        scales[[INDEX[f"biceps_{side}"], INDEX[f"pec_{side}"]]] = arm.pump, arm.pec
    scales[INDEX["grin" if pose.grief > 0.5 else "wail"]] = 0.01
    ordered = [rotations.get(bone.name, Rotation.identity()) for bone in BONES]
    return Frame(ordered, scales, BONES[0].position + np.array([0, pose.air - _lowest(ordered), 0]))


def _arm(arm: Arm) -> dict[str, Rotation]:
    """The collarbone shrugs as the arm rises, and the deltoid goes only part of the way."""
    collar = turn(z=0.26 * max(arm.raised - 65, 0) - 3)
    aimed = turn(x=-arm.forward) * turn(z=arm.raised - 90) * turn(x=arm.roll)
    swing = collar.inv() * aimed * ARM_FRAME.inv()
    wrist = turn(x=arm.wrist) * turn(z=arm.curl)
    return {
        "collar": collar,
        "arm": swing,
        "deltoid": swing**0.85,
        "forearm": ARM_FRAME * turn(z=arm.elbow - BOUND_ELBOW) * ARM_FRAME.inv(),
        "hand": FOREARM_FRAME * wrist * FOREARM_FRAME.inv(),
    }


def _leg(leg: Leg, bow: float) -> dict[str, Rotation]:
    thigh, shin = turn(x=-leg.forward - bow, z=leg.spread), turn(x=leg.knee)
    level = (turn(x=bow) * thigh * shin).inv()
    return {"thigh": thigh, "shin": shin, "foot": level * turn(x=leg.toes_down)}


def _lowest(rotations: list[Rotation]) -> float:
    placed = {BONES[0].name: (BONES[0].position, rotations[0])}
    for bone, rotation in zip(BONES, rotations, strict=True):
        if bone.parent:
            origin, frame = placed[bone.parent]
            offset = bone.position - BONES[INDEX[bone.parent]].position
            placed[bone.name] = origin + frame.apply(offset), frame * rotation
    contacts = ((*placed[sided(bone, side)], at) for bone, at in _CONTACTS for side in SIDES)
    return min(float((origin + frame.apply(at))[1]) for origin, frame, at in contacts)
