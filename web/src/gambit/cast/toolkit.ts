/** The primitives that pieces and their props are built from. */

import {
  BoxGeometry,
  CapsuleGeometry,
  ConeGeometry,
  CylinderGeometry,
  SphereGeometry,
  TorusGeometry,
} from "three";
import { RoundedBoxGeometry } from "three/addons/geometries/RoundedBoxGeometry.js";

export type Toolkit = ReturnType<typeof toolkit>;

/** `detail` scales the number of segments. */
export function toolkit(detail: number) {
  const round = (segments: number) => Math.max(Math.round(segments * detail), 4);
  return {
    ball: (radius: number, x: number, y: number, z = 0) =>
      new SphereGeometry(radius, round(12 + 40 * radius), round(8 + 28 * radius)).translate(
        x,
        y,
        z,
      ),
    drum: (below: number, above: number, bottom: number, top: number) =>
      new CylinderGeometry(above, below, top - bottom, round(26)).translate(
        0,
        (top + bottom) / 2,
        0,
      ),
    pill: (radius: number, bottom: number, top: number) =>
      new CapsuleGeometry(radius, top - bottom - 2 * radius, round(6), round(22)).translate(
        0,
        (top + bottom) / 2,
        0,
      ),
    cone: (radius: number, height: number) =>
      new ConeGeometry(radius, height, round(12 + 40 * radius)).translate(0, height / 2, 0),
    hoop: (radius: number, tube: number, y: number) =>
      new TorusGeometry(radius, tube, round(8), round(24)).rotateX(Math.PI / 2).translate(0, y, 0),
    block: (width: number, height: number, depth: number, y: number) =>
      (detail < 1
        ? new BoxGeometry(width, height, depth)
        : new RoundedBoxGeometry(width, height, depth, 1, 0.03)
      ).translate(0, y, 0),
  };
}
