"""Coloured triangle meshes, and ways to get them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import TypeAlias

import fast_simplification
import numpy as np
from numpy.typing import NDArray
from scipy.spatial.transform import Rotation
from skimage.measure import marching_cubes

from art.fields import Field, Floats, Triple, normals

Indices: TypeAlias = NDArray[np.int64]


@dataclass(frozen=True)
class Mesh:
    points: Floats
    normals: Floats
    colours: Floats  # Linear.
    triangles: Indices

    def moved(self, offset: Triple | Floats, frame: Rotation | None = None) -> "Mesh":
        frame = Rotation.identity() if frame is None else frame
        points, facing = frame.apply(self.points) + offset, frame.apply(self.normals)
        return replace(self, points=points, normals=facing)

    def reflected(self) -> "Mesh":
        """In the plane x = 0."""
        flip = (-1, 1, 1)
        return Mesh(self.points * flip, self.normals * flip, self.colours, self.triangles[:, ::-1])

    def outside(self, cover: Field, depth: float) -> "Mesh":
        """Without the triangles that lie at least `depth` inside `cover`."""
        kept = self.triangles[(cover(self.points) > -depth)[self.triangles].any(axis=1)]
        used, triangles = np.unique(kept, return_inverse=True)
        rows = self.points[used], self.normals[used], self.colours[used]
        return Mesh(*rows, triangles.reshape(-1, 3))

    def shaded(self, field: Field, reach: float, shadow: str) -> "Mesh":
        """Tinted toward `shadow` in the creases, where `field` crowds in within `reach`."""
        probes = reach * np.array([0.2, 0.45, 0.7, 1])
        room = np.mean([field(self.points + self.normals * far) / far for far in probes], axis=0)
        crease = np.clip(1.7 * (0.96 - room), 0, 1)[:, None]
        return replace(self, colours=self.colours * (1 - crease * (1 - linear(shadow))))


def linear(colour: str) -> Floats:
    srgb = np.array(list(bytes.fromhex(colour.removeprefix("#")))) / 255
    return np.asarray(np.where(srgb <= 0.04045, srgb / 12.92, ((srgb + 0.055) / 1.055) ** 2.4))


def painted(points: Floats, facing: Floats, triangles: Indices, colour: str) -> Mesh:
    return Mesh(points, facing, np.tile(linear(colour), (len(points), 1)), triangles)


def joined(meshes: Sequence[Mesh]) -> Mesh:
    starts = np.cumsum([0, *(len(mesh.points) for mesh in meshes)])
    return Mesh(
        np.concatenate([mesh.points for mesh in meshes]),
        np.concatenate([mesh.normals for mesh in meshes]),
        np.concatenate([mesh.colours for mesh in meshes]),
        np.concatenate([mesh.triangles + at for mesh, at in zip(meshes, starts, strict=False)]),
    )


def surface(field: Field, box: tuple[Triple, Triple], cell: float, count: int, colour: str) -> Mesh:
    """About `count` triangles on the field's surface, which must lie within `box`."""
    axes = [np.arange(low, high + cell, cell) for low, high in zip(*box, strict=True)]
    grid = np.stack(np.meshgrid(*axes, indexing="ij"), axis=-1)
    volume = field(grid.reshape(-1, 3)).reshape(grid.shape[:3])
    if any((volume.take([0, -1], axis) <= 0).any() for axis in range(3)):
        raise ValueError(f"a shape reaches past its box, {box}")
    points, triangles, *_ = marching_cubes(volume, 0, allow_degenerate=False)
    # Its tolerances are absolute, so it works in cells.
    points, triangles = fast_simplification.simplify(points, triangles, target_count=count, agg=5)
    points = points * cell + box[0]
    return painted(points, normals(field, points, cell), triangles.astype(np.int64), colour)


def sheet(rows: int, columns: int) -> Indices:
    """Triangles over a grid of points that is listed row by row."""
    corner = (np.arange(rows - 1)[:, None] * columns + np.arange(columns - 1)).ravel()
    quads = np.column_stack([corner, corner + 1, corner + columns + 1, corner + columns])
    return np.concatenate([quads[:, [0, 1, 2]], quads[:, [0, 2, 3]]])


def lathe(profile: Sequence[tuple[float, float]], sides: int, colour: str) -> Mesh:
    """Spins (radius, y) points, listed upward along the outside, round y. Corners stay sharp."""
    angles = np.linspace(0, 2 * np.pi, sides + 1)
    outward = np.column_stack([np.sin(angles), 0 * angles, np.cos(angles)])
    up, bands = np.array([0, 1, 0]), []
    for start, end in pairwise(profile):
        widening, rise = np.subtract(end, start) / np.hypot(*np.subtract(end, start))
        points = np.concatenate([radius * outward + y * up for radius, y in (start, end)])
        facing = np.tile(rise * outward - widening * up, (2, 1))
        bands.append(painted(points, facing, sheet(2, sides + 1), colour))
    return joined(bands)
