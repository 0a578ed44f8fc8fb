"""Orders triangles so that a renderer's small cache of vertices saves it the most work."""

from collections import defaultdict, deque

import numpy as np

from art.meshes import Indices

_CACHE = 24


def in_drawing_order(triangles: Indices) -> tuple[Indices, Indices]:
    """The points in order of first use, and the triangles renumbered to match."""
    corners = triangles.tolist()
    waiting = dict.fromkeys(range(len(corners)))
    around = defaultdict(list)
    for index, triangle in enumerate(corners):
        for point in triangle:
            around[point].append(index)
    cached: deque[int] = deque(maxlen=_CACHE)
    drawn = []
    while waiting:
        near = [index for point in cached for index in around[point] if index in waiting]
        best = max(near or [next(iter(waiting))], key=near.count)
        del waiting[best]
        drawn += corners[best]
        cached.extend([point for point in corners[best] if point not in cached])
    numbers = {point: number for number, point in enumerate(dict.fromkeys(drawn))}
    return np.array([*numbers]), np.array([numbers[point] for point in drawn]).reshape(-1, 3)
