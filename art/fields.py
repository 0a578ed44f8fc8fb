"""Shapes as signed distances: negative inside, and zero on the surface."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy.spatial.transform import Rotation

Floats: TypeAlias = NDArray[np.float64]
Triple: TypeAlias = tuple[float, float, float]
Field: TypeAlias = Callable[[Floats], Floats]  # From N points to N distances.

_NEAR = 0.2  # Further than this from a shape, a rough distance will do.


def turn(x: float = 0, y: float = 0, z: float = 0) -> Rotation:
    """In degrees: first about z, then x, then y."""
    return Rotation.from_euler("zxy", [z, x, y], degrees=True)


def blob(centre: Triple, radii: Triple, tilt: Rotation | None = None, boxy: float = 2) -> Field:
    """An ellipsoid, which gets squarer as `boxy` rises from 2."""

    def field(points: Floats) -> Floats:
        local = points - centre if tilt is None else tilt.apply(points - centre, inverse=True)
        scaled = np.abs(local) / radii + 1e-9
        size = (scaled**boxy).sum(axis=1) ** (1 / boxy)
        slope = np.linalg.norm((scaled / size[:, None]) ** (boxy - 1) / radii, axis=1)
        return np.asarray((size - 1) / slope)

    return _bounded(field, np.array(centre), max(radii) * 3 ** (0.5 - 1 / boxy))


def limb(*joints: tuple[Triple, float]) -> Field:
    """A tube through points, each with a radius."""
    return union([_segment(*start, *end) for start, end in pairwise(joints)])


def union(fields: Sequence[Field], blend: float = 0) -> Field:
    return sculpt([(field, blend) for field in fields])


def sculpt(steps: Sequence[tuple[Field, float]]) -> Field:
    """Adds each shape in turn, filleted by its blend. A negative blend carves it out instead."""

    def field(points: Floats) -> Floats:
        distance = steps[0][0](points)
        for shape, blend in steps[1:]:
            if blend < 0:
                distance = -_soft_min(-distance, shape(points), -blend)
            else:
                distance = _soft_min(distance, shape(points), blend)
        return distance

    return field


def coat(surface: Field, thickness: float, region: Field, soften: float = 0.01) -> Field:
    """The surface, thickened, where `region` is negative: a garment, or hair."""
    return lambda points: -_soft_min(thickness - surface(points), -region(points), soften)


def mirrored(field: Field) -> Field:
    """The +x half, on both sides."""
    return lambda points: field(np.column_stack([np.abs(points[:, 0]), points[:, 1:]]))


def placed(field: Field, origin: Floats, frame: Rotation) -> Field:
    return lambda points: field(frame.apply(points - origin, inverse=True))


def normals(field: Field, points: Floats, step: float) -> Floats:
    slopes = np.column_stack([field(points + d) - field(points - d) for d in step * np.eye(3)])
    return np.asarray(slopes / (np.linalg.norm(slopes, axis=1, keepdims=True) + 1e-12))


def _segment(start: Triple, start_radius: float, end: Triple, end_radius: float) -> Field:
    along = np.subtract(end, start)

    def field(points: Floats) -> Floats:
        share = np.clip((points - start) @ along / (along @ along), 0, 1)
        gap = np.linalg.norm(points - start - share[:, None] * along, axis=1)
        return np.asarray(gap - start_radius - share * (end_radius - start_radius))

    reach = float(np.linalg.norm(along)) / 2 + max(start_radius, end_radius)
    return _bounded(field, start + along / 2, reach)


def _bounded(field: Field, centre: Floats, reach: float) -> Field:
    def quick(points: Floats) -> Floats:
        offsets = points - centre
        distance: Floats = np.sqrt(np.einsum("ij,ij->i", offsets, offsets)) - reach
        near = distance < _NEAR
        if near.any():
            distance[near] = field(points[near])
        return distance

    return quick


def _soft_min(one: Floats, other: Floats, blend: float) -> Floats:
    if not blend:
        return np.minimum(one, other)
    overlap = np.maximum(blend - np.abs(one - other), 0)
    return np.asarray(np.minimum(one, other) - overlap**2 / (4 * blend))
