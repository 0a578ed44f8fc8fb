/** What falls only in the Gauntlet. Each is scaled by its bounds. */

import {
  BoxGeometry,
  CapsuleGeometry,
  IcosahedronGeometry,
  SphereGeometry,
  TorusGeometry,
} from "three";
import type { Part } from "../../stage/painting.ts";
import { GOLD } from "../tuning.ts";
import { both, box, drum, INK, IVORY, lump, SKIN, WAYS } from "./shapes.ts";

/** A hazard glares at him. */
const scowl = (y: number, z: number, size: number): Part[] =>
  WAYS.flatMap((way) => [
    lump([size, size, 0.05], [1.1 * size * way, y, z], "#ffffff"),
    lump([0.5 * size, 0.5 * size, 0.05], [size * way, y - 0.2 * size, z + 0.04], INK),
    box(
      [2.3 * size, 0.7 * size, 0.1],
      [1.1 * size * way, y + 0.8 * size, z + 0.05],
      INK,
      0.45 * way,
    ),
  ]);

export const PROPS = {
  trophy: (): Part[] => [
    drum(0.5, 0.2, 0.7, [0, 0.55, 0], GOLD),
    drum(0.08, 0.2, 0.4, [0, 0, 0], GOLD),
    box([0.7, 0.25, 0.5], [0, -0.3, 0], "#7a4a22"),
    ...both((way) => [new TorusGeometry(0.22, 0.055, 6, 12).translate(0.5 * way, 0.6, 0), GOLD]),
  ],

  doughnut(): Part[] {
    const sprinkles = Array.from({ length: 11 }, (_, at): Part => {
      const shape = new BoxGeometry(0.17, 0.05, 0.05).rotateZ(2.4 * at);
      const colour = ["#ffffff", "#5ad1ff", "#fff04d"][at % 3] ?? IVORY;
      return [shape.translate(0.52 + 0.06 * (at % 2), 0, 0.31).rotateZ(0.571 * at), colour];
    });
    return [
      [new TorusGeometry(0.55, 0.31, 10, 20), "#d99a52"],
      [new TorusGeometry(0.55, 0.25, 8, 20).translate(0, 0, 0.08), "#ff7ab8"],
      ...sprinkles,
      ...scowl(0.48, 0.36, 0.22),
    ];
  },

  phone: (): Part[] => [
    box([0.86, 1.6, 0.14], [0, 0, 0], INK),
    box([0.74, 1.42, 0.04], [0, 0, 0.07], "#cfeaff"),
    ...scowl(0.25, 0.1, 0.18),
    box([0.5, 0.24, 0.04], [0, -0.3, 0.1], "#3d8bff"),
    lump([0.17, 0.17, 0.06], [0.4, 0.76, 0.1], "#ff3b30"),
  ],

  sofa: (): Part[] => [
    ...scowl(0.85, -0.18, 0.3),
    box([3, 0.5, 1.2], [0, 0, 0], "#7a4fb0"),
    ...both((way) => box([1.3, 0.26, 1.1], [0.68 * way, 0.36, 0.1], "#b389ea")),
    ...both((way) => box([1.3, 0.85, 0.35], [0.68 * way, 0.85, -0.4], "#9a6cd6")),
    ...both((way) => [
      new CapsuleGeometry(0.27, 0.5, 4, 10).scale(1, 1, 2.2).translate(1.55 * way, 0.3, 0),
      "#8a5cc6",
    ]),
    ...both((way) => drum(0.12, 0.07, 0.3, [1.3 * way, -0.38, 0.4], "#7a4a22")),
  ],

  leg: (): Part[] => [
    box([3.3, 0.3, 1.4], [0, 0, 0], IVORY),
    lump([1.65, 0.6, 0.68], [0, 0.2, 0], "#e0483c"),
    lump([0.75, 0.75, 0.64], [0.75, 0.6, 0], "#e0483c"),
    ...[-0.55, -0.25, 0.05].map((x) => box([0.1, 0.1, 0.9], [x, 0.78, 0], IVORY)),
    drum(0.52, 0.46, 0.9, [0.75, 1.55, 0], IVORY),
    drum(0.53, 0.52, 0.14, [0.75, 1.75, 0], "#3d8bff"),
    lump([0.72, 1.15, 0.66], [0.88, 2.75, 0], SKIN),
    lump([0.56, 0.5, 0.54], [0.68, 3.75, 0], SKIN),
    lump([0.9, 1.2, 0.8], [0.8, 4.75, 0], SKIN),
    drum(1, 1, 0.9, [0.8, 5.6, 0], "#2a2a55"),
  ],

  note: (): Part[] => [
    [new SphereGeometry(1, 12, 8).scale(0.38, 0.28, 0.22).rotateZ(0.4), "#7df0ff"],
    box([0.11, 1.2, 0.11], [0.3, 0.62, 0], "#7df0ff"),
    [new BoxGeometry(0.58, 0.2, 0.11).rotateZ(-0.6).translate(0.52, 1.02, 0), "#7df0ff"],
  ],

  piano: (): Part[] => [
    box([3, 2, 0.8], [0, 0.5, -0.3], "#6b3a1e"),
    box([3.15, 0.14, 0.95], [0, 1.55, -0.3], "#8a4e28"),
    box([3, 0.25, 0.7], [0, 0.1, 0.4], "#8a4e28"),
    box([2.7, 0.3, 0.6], [0, 0.26, 0.5], IVORY),
    ...[0, 1, 3, 4, 5, 7, 8, 10, 11].map((at) =>
      box([0.12, 0.22, 0.5], [0.21 * at - 1.15, 0.38, 0.57], INK),
    ),
    box([0.8, 0.55, 0.04], [0, 1, 0.13], IVORY),
    ...both((way) => drum(0.13, 0.08, 0.6, [1.35 * way, -0.3, 0.55], "#6b3a1e")),
  ],

  meteor: (): Part[] => [
    [new IcosahedronGeometry(0.5), "#b0785a"],
    drum(0, 0.46, 1.1, [0, 0.75, -0.1], "#ff8a2a"),
    drum(0, 0.28, 0.7, [0, 0.62, 0.16], "#ffe14d"),
  ],
};
