/** Each piece's size, measured from its shape. */

import { type Ray, Vector3 } from "three";
import type { Kind } from "../../generated/gambit.ts";
import { BUILDS, buildOf, partsOf } from "./shapes.ts";

const PIECE_SCALE = 0.92;
const TINY_KING_SCALE = 0.68;

const SLICE = 0.04;

/** For each build, how far it reaches to the left and the right in each slice of its height. */
const PROFILES = new Map(
  BUILDS.map((build) => {
    const slices: { left: number; right: number }[] = [];
    const [from, to, point] = [new Vector3(), new Vector3(), new Vector3()];
    for (const [part] of partsOf(build, 0.5)) {
      const corners = (part.index ? part.toNonIndexed() : part).getAttribute("position");
      for (let index = 1; index < corners.count; index++) {
        from.fromBufferAttribute(corners, index - 1);
        to.fromBufferAttribute(corners, index);
        const steps = index % 3 ? Math.ceil(Math.abs(to.y - from.y) / SLICE) + 1 : 0;
        for (let step = 0; step < steps; step++) {
          const { x, y } = point.lerpVectors(from, to, step / steps);
          const slice = Math.max(Math.floor(y / SLICE), 0);
          const { left = x, right = x } = slices[slice] ?? {};
          slices[slice] = { left: Math.min(left, x), right: Math.max(right, x) };
        }
      }
    }
    return [build, slices];
  }),
);

export function scaleOf(kind: Kind): number {
  return kind === "tiny_king" ? TINY_KING_SCALE : PIECE_SCALE;
}

/** The height of the shape as it was built, before any scaling. */
export function builtHeightOf(kind: Kind): number {
  return (PROFILES.get(buildOf(kind))?.length ?? 0) * SLICE;
}

export function heightOf(kind: Kind): number {
  return builtHeightOf(kind) * scaleOf(kind);
}

/** Where a falling ray first meets a piece, if it does. Both are in the shape's own space. */
export function hitOn(kind: Kind, { origin, direction }: Ray): Vector3 | null {
  const profile = PROFILES.get(buildOf(kind)) ?? [];
  for (let slice = profile.length - 1; slice >= 0; slice--) {
    const { left = 0, right = 0 } = profile[slice] ?? {};
    const y = (slice + 0.5) * SLICE;
    const far = (y - origin.y) / direction.y;
    const [x, z] = [origin.x + far * direction.x, origin.z + far * direction.z];
    if (Math.hypot(x - (left + right) / 2, z) <= (right - left) / 2) return new Vector3(x, y, z);
  }
  return null;
}
