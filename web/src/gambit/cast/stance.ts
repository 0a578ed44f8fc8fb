/** How a pose is set on the board. The steeper the view, the further pieces lie back to be seen. */

import { Euler, type Matrix4, Quaternion, Vector3 } from "three";
import type { Kind } from "../../generated/gambit.ts";
import { mix } from "../../shell/motion.ts";
import { heightOf, scaleOf } from "./sizes.ts";

/** Seen from overhead, pieces lie back and shrink to this, to show their shape in their square. */
const RECLINE = { angle: 1.15, length: 1, most: 0.85 };
const FOOT_RADIUS = 0.3;

export interface Viewpoint {
  /** The point that pieces turn to. */
  audience: Vector3;
  /** From 0 at a laptop's angle to 1 looking straight down. */
  overhead: number;
}

export interface Stance {
  position: Vector3;
  kind: Kind;
  size: number;
  /** Above 1 is tall and thin, and below 1 is short and fat. */
  stretch: number;
  /** Below 1 is pressed flat from the sides. */
  width: number;
  /** Radians, on top of facing the player: about its own axis, sideways, and forward. */
  twist: number;
  roll: number;
  lean: number;
}

export const UPRIGHT = { size: 1, stretch: 1, width: 1, twist: 0, roll: 0, lean: 0 };

const [euler, scale, foot] = [new Euler(), new Vector3(), new Vector3()];
const [turn, spin] = [new Quaternion(), new Quaternion()];

export function headingTo(audience: Vector3, position: Vector3): number {
  return Math.atan2(audience.x - position.x, audience.z - position.z);
}

export function stand(into: Matrix4, stance: Stance, heading: number, overhead: number): Matrix4 {
  const { position, kind, size, stretch, width, twist, roll, lean } = stance;
  const fit = mix(1, Math.min(RECLINE.length / heightOf(kind), RECLINE.most), overhead);
  const girth = mix(1, fit, 0.5 * overhead) / Math.sqrt(stretch);
  const recline = overhead * RECLINE.angle;
  scale.set(girth * width, stretch * fit, girth).multiplyScalar(scaleOf(kind) * size);
  turn.setFromEuler(euler.set(lean - recline, heading, roll, "YXZ"));
  turn.multiply(spin.setFromEuler(euler.set(0, twist, 0)));
  // Its foot slides forward, so that its head stays over its own square.
  const forward = 0.43 * overhead * heightOf(kind) * size * fit;
  const raised = FOOT_RADIUS * size * Math.sin(recline);
  foot.set(forward * Math.sin(heading), raised, forward * Math.cos(heading)).add(position);
  return into.compose(foot, turn, scale);
}
