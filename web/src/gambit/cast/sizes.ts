/** Each piece's size, measured from its shape. */

import { type Ray, Vector3 } from "three";
import type { Kind } from "../../generated/gambit.ts";
import { BUILDS, buildOf, partsOf } from "./shapes.ts";

const PIECE_SCALE = 0.92;
const TINY_KING_SCALE = 0.68;

const SLICE = 0.04;

/** For each build, how far it reaches to either side in each slice of its height. */
const PROFILES = new Map(
  BUILDS.map((build) => {
    const reach: number[] = [];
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
          reach[slice] = Math.max(reach[slice] ?? 0, Math.abs(x));
        }
      }
    }
    return [build, reach];
  }),
);

export function scaleOf(kind: Kind): number {
  return kind === "tiny_king" ? TINY_KING_SCALE : PIECE_SCALE;
}

export function heightOf(kind: Kind): number {
  return (PROFILES.get(buildOf(kind))?.length ?? 0) * SLICE * scaleOf(kind);
}

/** The height at which a falling ray first meets a piece that stands at `foot`, if it does. */
export function hitHeight({ origin, direction }: Ray, kind: Kind, foot: Vector3): number | null {
  const [profile = [], scale] = [PROFILES.get(buildOf(kind)), scaleOf(kind)];
  for (let slice = profile.length - 1; slice >= 0; slice--) {
    const y = foot.y + (slice + 0.5) * SLICE * scale;
    const far = (y - origin.y) / direction.y;
    const [x, z] = [origin.x + far * direction.x - foot.x, origin.z + far * direction.z - foot.z];
    if (x * x + z * z <= ((profile[slice] ?? 0) * scale) ** 2) return y;
  }
  return null;
}
