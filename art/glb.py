"""Writes meshes, skins and clips as binary glTF. Three.js reads it with no decoder."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pygltflib as gltf
from numpy.typing import NDArray

from art.fields import Floats
from art.hero.clips import Clip
from art.hero.poses import solve
from art.hero.skeleton import BONES, INDEX
from art.meshes import Mesh
from art.ordering import in_drawing_order

_COMPONENTS = {"int8": 5120, "uint8": 5121, "uint16": 5123, "float32": 5126}
_TYPES = {1: "SCALAR", 3: "VEC3", 4: "VEC4", 16: "MAT4"}
_QUANTISED = "KHR_mesh_quantization"
_GRID = 4096  # Points to a unit. No screen shows a finer one, and round numbers compress.


class Model:
    """One mesh under one material, with its colours in its vertices."""

    def __init__(self, name: str, mesh: Mesh, roughness: float) -> None:
        self._data = bytearray()
        self._points, triangles = in_drawing_order(mesh.triangles)
        finish = gltf.PbrMetallicRoughness(metallicFactor=0, roughnessFactor=roughness)
        self._file = gltf.GLTF2(
            asset=gltf.Asset(generator="Bonkcade"),
            extensionsUsed=[_QUANTISED],
            extensionsRequired=[_QUANTISED],
            scene=0,
            scenes=[gltf.Scene(nodes=[0])],
            nodes=[gltf.Node(name=name, mesh=0)],
            materials=[gltf.Material(name=name, pbrMetallicRoughness=finish)],
        )
        self._attributes = gltf.Attributes(
            POSITION=self._vertices(np.round(mesh.points.astype("float32") * _GRID) / _GRID),
            NORMAL=self._vertices(np.round(127 * mesh.normals).astype("int8"), normalized=True),
            COLOR_0=self._vertices(np.round(255 * mesh.colours).astype("uint8"), normalized=True),
        )
        indices = self._store(triangles.reshape(-1, 1).astype("uint16"), gltf.ELEMENT_ARRAY_BUFFER)
        primitive = gltf.Primitive(attributes=self._attributes, indices=indices, material=0)
        self._file.meshes.append(gltf.Mesh(primitives=[primitive]))

    def rig(self, weights: Floats, clips: Mapping[str, Clip]) -> "Model":
        """Bone N becomes node N + 1."""
        joints = np.argsort(-weights, axis=1)[:, :4]
        strongest = np.take_along_axis(weights, joints, axis=1)
        shares = np.floor(255 * strongest / strongest.sum(axis=1, keepdims=True))
        shares[:, 0] += 255 - shares.sum(axis=1)
        self._attributes.JOINTS_0 = self._vertices(np.where(shares, joints, 0).astype("uint8"))
        self._attributes.WEIGHTS_0 = self._vertices(shares.astype("uint8"), normalized=True)

        unbind = np.tile(np.eye(4).ravel(), (len(BONES), 1))
        unbind[:, 12:15] = [-bone.position for bone in BONES]
        for bone in BONES:
            origin = BONES[INDEX[bone.parent]].position if bone.parent else 0
            children = [INDEX[child.name] + 1 for child in BONES if child.parent == bone.name]
            offset = (bone.position - origin).round(5).tolist()
            self._file.nodes.append(
                gltf.Node(name=bone.name, translation=offset, children=children)
            )
        matrices = self._store(unbind.astype("float32"))
        self._file.skins = [
            gltf.Skin(joints=[*range(1, len(BONES) + 1)], inverseBindMatrices=matrices)
        ]
        self._file.nodes[0].skin = 0
        self._file.scenes[0].nodes.append(1)
        self._file.animations = [self._animation(name, clip) for name, clip in clips.items()]
        return self

    def to_bytes(self) -> bytes:
        self._file.buffers = [gltf.Buffer(byteLength=len(self._data))]
        self._file.set_binary_blob(bytes(self._data))
        return b"".join(self._file.save_to_bytes())

    def _animation(self, name: str, clip: Clip) -> Any:
        moments = np.linspace(0, 1, clip.keys)
        frames = [solve(clip.pose(float(t))) for t in moments]
        times = self._store((clip.seconds * moments[:, None]).astype("float32"))
        tracks = {(0, "translation"): np.array([frame.hips for frame in frames])}
        for bone in range(len(BONES)):
            turns = np.array([frame.rotations[bone].as_quat(canonical=True) for frame in frames])
            sizes = np.array([[frame.scales[bone]] * 3 for frame in frames])
            if not np.allclose(turns, (0, 0, 0, 1)):
                tracks[bone, "rotation"] = turns
            if not np.allclose(sizes, 1):
                tracks[bone, "scale"] = sizes
        animation = gltf.Animation(name=name)
        for sampler, ((bone, path), values) in enumerate(tracks.items()):
            output = self._store(values.astype("float32"))
            target = gltf.AnimationChannelTarget(node=bone + 1, path=path)
            animation.samplers.append(gltf.AnimationSampler(input=times, output=output))
            animation.channels.append(gltf.AnimationChannel(sampler=sampler, target=target))
        return animation

    def _vertices(self, rows: NDArray[Any], normalized: bool = False) -> int:
        return self._store(rows[self._points], gltf.ARRAY_BUFFER, normalized)

    def _store(
        self, rows: NDArray[Any], target: int | None = None, normalized: bool = False
    ) -> int:
        """Gives the new accessor's index. Each vertex starts on a multiple of four bytes."""
        padded = target == gltf.ARRAY_BUFFER and rows[0].nbytes == 3
        data = (np.pad(rows, ((0, 0), (0, 1))) if padded else rows).tobytes()
        view = gltf.BufferView(buffer=0, byteOffset=len(self._data), byteLength=len(data))
        view.target, view.byteStride = target, 4 if padded else None
        accessor = gltf.Accessor(
            bufferView=len(self._file.bufferViews),
            componentType=_COMPONENTS[rows.dtype.name],
            type=_TYPES[rows.shape[1]],
            count=len(rows),
            normalized=normalized,
        )
        if rows.dtype == "float32" and (target or rows.shape[1] == 1):  # Positions and times.
            accessor.min, accessor.max = rows.min(axis=0).tolist(), rows.max(axis=0).tolist()
        self._data += data + bytes(-len(data) % 4)
        self._file.bufferViews.append(view)
        self._file.accessors.append(accessor)
        return len(self._file.accessors) - 1
