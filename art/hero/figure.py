"""Puts him together, and binds each point to its bones."""

import numpy as np
from scipy.sparse import coo_array

from art.fields import Floats
from art.hero.head import head
from art.hero.muscles import MUSCLES, flesh
from art.hero.outfit import SHORTS_FIELD, fist, shoe, shorts
from art.hero.palette import SKIN, SKIN_SHADOW
from art.hero.skeleton import BONES, FOREARM_FRAME, INDEX, SIDES, WRIST, sided
from art.meshes import Mesh, joined, surface

_HEAD_CENTRE = (0, 2.68, 0.055)
_BODY_BOX = ((-1.8, 0.09, -0.42), (1.8, 2.84, 0.46))
_GRIP = 0.03  # A bone's pull falls by e over this distance from its muscles.


def figure() -> tuple[Mesh, Floats]:
    """The mesh, and how much each point follows each bone."""
    body = flesh(MUSCLES)
    skin = surface(body, _BODY_BOX, 0.016, 8250, SKIN).shaded(body, 0.11, SKIN_SHADOW)
    skin, cloth = skin.outside(SHORTS_FIELD, 0.012), shorts()
    parts = [(skin, _smoothed(_pull(skin), skin)), (cloth, _pull(cloth))]
    parts += [_rigid(mesh.moved(_HEAD_CENTRE), bone) for bone, mesh in head().items()]
    ankle = BONES[INDEX["foot_left"]].position * (1, 0, 1)
    for bone, left in (("hand", fist().moved(WRIST, FOREARM_FRAME)), ("foot", shoe().moved(ankle))):
        parts += [_rigid(left, f"{bone}_left"), _rigid(left.reflected(), f"{bone}_right")]
    return joined([mesh for mesh, _ in parts]), np.concatenate([weights for _, weights in parts])


def _rigid(mesh: Mesh, bone: str) -> tuple[Mesh, Floats]:
    return mesh, np.tile(np.eye(len(BONES))[INDEX[bone]], (len(mesh.points), 1))


def _pull(mesh: Mesh) -> Floats:
    """By distance to every muscle. The nearest alone would crease him at the armpit."""
    pull = np.zeros((len(mesh.points), len(BONES)))
    for side, sign in SIDES.items():
        for muscle in MUSCLES:
            column = pull[:, INDEX[sided(muscle.bone, side)]]
            distance = muscle.shape(mesh.points * (sign, 1, 1))
            np.maximum(column, np.exp(-distance / _GRIP), out=column)
    return np.asarray(pull / pull.sum(axis=1, keepdims=True))


def _smoothed(weights: Floats, mesh: Mesh) -> Floats:
    starts, ends = mesh.triangles.ravel(), np.roll(mesh.triangles, 1, axis=1).ravel()
    edges = coo_array((np.ones(len(starts)), (starts, ends)), shape=(len(weights),) * 2).tocsr()
    for _ in range(4):
        weights = (weights + (edges @ weights) / edges.sum(axis=1)[:, None]) / 2
    return weights
