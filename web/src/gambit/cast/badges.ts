/** Signs that float over pieces. A mark on the square alone would be hidden by the piece on it. */

import { Group, Matrix4, MeshBasicMaterial, PlaneGeometry, type Quaternion, Vector3 } from "three";
import type { Kind } from "../../generated/gambit.ts";
import type { Brush } from "../../shell/canvas.ts";
import { during } from "../../shell/motion.ts";
import { Batch } from "../../stage/batch.ts";
import { texture } from "../../stage/painting.ts";
import { TAGS } from "../tags.ts";
import type { Actor } from "./actor.ts";
import { builtHeightOf, scaleOf } from "./sizes.ts";

const SIZE = 1.05;
const FORWARD = new Vector3(0, 0, 1);

/** Painted from 0 to 100. */
const PAINTERS = {
  ...TAGS,
  target(brush: Brush) {
    const arrow = new Path2D("M40 26h20v16h13L50 68 27 42h13z");
    Object.assign(brush, { fillStyle: "#ff3b3b", strokeStyle: "#fff", lineWidth: 9 });
    brush.lineJoin = "round";
    brush.stroke(arrow);
    brush.fill(arrow);
  },
};

export type Badge = keyof typeof PAINTERS;

export class Badges extends Group {
  readonly #batches = new Map<string, Batch>();

  constructor() {
    super();
    const plane = new PlaneGeometry(SIZE, SIZE);
    for (const [badge, paint] of Object.entries(PAINTERS)) {
      const map = texture(256, 100, paint);
      const material = new MeshBasicMaterial({ map, transparent: true, depthTest: false });
      this.#batches.set(badge, Object.assign(new Batch(plane, material, 32), { name: badge }));
    }
    this.add(...this.#batches.values());
  }

  empty(): void {
    for (const batch of this.#batches.values()) batch.empty();
  }

  put(badge: Badge, { pose, matrix }: Actor, cameraTurn: Quaternion, overhead: number): void {
    const isArrow = badge === "target";
    const at = isArrow ? arrowPlace(pose.kind, matrix, overhead) : above(pose.kind, matrix, 0.22);
    const slant = new Matrix4().makeRotationAxis(FORWARD, isArrow ? -0.75 * aside(overhead) : 0);
    const facing = new Matrix4().makeRotationFromQuaternion(cameraTurn);
    this.#batches.get(badge)?.put(facing.multiply(slant).setPosition(at));
  }
}

/** In a steep view, an arrow right above a piece would lie on the next one, so it moves aside. */
export function arrowPlace(kind: Kind, body: Matrix4, overhead: number): Vector3 {
  const shoulder = new Vector3(0.46 / scaleOf(kind), 0.9 * builtHeightOf(kind), 0);
  return above(kind, body, 0.22).lerp(shoulder.applyMatrix4(body), aside(overhead));
}

const aside = (overhead: number) => during(overhead, 0.05, 0.3);

function above(kind: Kind, body: Matrix4, gap: number): Vector3 {
  return new Vector3(0, builtHeightOf(kind) + gap / scaleOf(kind), 0).applyMatrix4(body);
}
