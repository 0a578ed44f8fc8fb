/** Signs that float over pieces. A mark on the square alone would be hidden by the piece on it. */

import { Group, Matrix4, MeshBasicMaterial, PlaneGeometry, type Quaternion, Vector3 } from "three";
import type { Brush } from "../../shell/canvas.ts";
import { Batch } from "../../stage/batch.ts";
import { texture } from "../../stage/painting.ts";
import { COLOURS } from "../palette.ts";
import type { Actor } from "./actor.ts";
import { heightOf, scaleOf } from "./sizes.ts";

const SIZE = 1.05;

/** Painted from 0 to 100. */
const PAINTERS = {
  promoted: (brush: Brush) => tag(brush, "promoted", COLOURS.move, COLOURS.ink),
  danger: (brush: Brush) => tag(brush, "eek!", "#e0173a", "#fff"),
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
      this.#batches.set(badge, new Batch(plane, material, 32));
    }
    this.add(...this.#batches.values());
  }

  empty(): void {
    for (const batch of this.#batches.values()) batch.empty();
  }

  put(badge: Badge, { pose, matrix }: Actor, cameraTurn: Quaternion): void {
    const height = (heightOf(pose.kind) + 0.22) / scaleOf(pose.kind);
    const at = new Vector3(0, height, 0).applyMatrix4(matrix);
    this.#batches
      .get(badge)
      ?.put(new Matrix4().makeRotationFromQuaternion(cameraTurn).setPosition(at));
  }
}

function tag(brush: Brush, text: string, paper: string, ink: string): void {
  Object.assign(brush, { font: "600 19px Fredoka", textAlign: "center" });
  const width = Math.min(brush.measureText(text).width + 20, 96);
  brush.roundRect(50 - width / 2, 36, width, 28, 14);
  Object.assign(brush, { fillStyle: paper, strokeStyle: ink, lineWidth: 3 });
  brush.fill();
  brush.stroke();
  brush.fillStyle = ink;
  brush.fillText(text, 50, 56);
}
