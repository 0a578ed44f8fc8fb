/** Each hat rests on the origin, faces +z, and fits a pawn. None is a cone, which is a bishop's. */

import type { Part } from "../../../stage/painting.ts";
import { laid } from "../../acts/gags/prop.ts";
import type { Toolkit } from "../../cast/toolkit.ts";
import type { HatId } from "../flat/hats.ts";
import { DYE } from "../flat/marks.ts";

export type Shape = (kit: Toolkit) => Part[];

export interface SolidHat {
  shape: Shape;
  /** A part that turns about the upright, or flickers where it stands. */
  spins?: Shape;
  flickers?: Shape;
}

/** `make` is given -1 for the left, and 1 for the right. */
export const pair = (make: (side: number) => Part[]): Part[] => [-1, 1].flatMap(make);

function flame({ ball, cone }: Toolkit, size: number, x: number, y: number, z = 0): Part[] {
  const parts: Part[] = [
    [ball(0.1, 0, 0), DYE.orange],
    [cone(0.092, 0.2).translate(0, 0.035, 0), DYE.orange],
    [ball(0.06, 0, 0, 0.06).scale(1, 1.3, 1), DYE.gold],
  ];
  for (const [part] of parts) part.scale(size, size, size).translate(x, y, z);
  return parts;
}

export const SOLID_HATS: Record<HatId, SolidHat> = {
  cowboy: {
    shape: ({ ball, drum, hoop }) => {
      const brim = ball(0.38, 0, 0).scale(1, 0.07, 0.66);
      const corners = brim.getAttribute("position");
      for (let at = 0; at < corners.count; at++)
        corners.setY(at, corners.getY(at) + 3 * Math.abs(corners.getX(at)) ** 3 + 0.02);
      return [
        [brim, DYE.leather],
        [drum(0.17, 0.15, 0.02, 0.2), DYE.leather],
        ...pair((side) => [[ball(0.095, 0.06 * side, 0.2).scale(1, 1, 1.45), DYE.leather]]),
        [hoop(0.16, 0.035, 0.08), DYE.red],
      ];
    },
  },

  propeller: {
    shape: ({ ball, drum }) => [
      [ball(0.21, 0, 0).scale(0.8, 0.78, 1), DYE.gold],
      ...pair((side) => [
        [ball(0.17, 0.06 * side, 0).scale(1, 0.85, 1), side < 0 ? DYE.red : DYE.blue],
      ]),
      [drum(0.018, 0.018, 0.1, 0.27), DYE.silver],
    ],
    spins: ({ ball }) => [
      [ball(0.04, 0, 0.28), DYE.gold],
      ...pair((side) => {
        const blade = ball(0.08, 0.08 * side, 0)
          .scale(2, 0.25, 1)
          .rotateX(0.7 * side);
        return [[blade.translate(0, 0.27, 0), side < 0 ? DYE.blue : DYE.red]];
      }),
    ],
  },

  sprout: {
    shape: ({ ball, drum }) => [
      [ball(0.13, 0, 0.03).scale(1, 0.55, 1), DYE.soil],
      [drum(0.028, 0.022, 0, 0.21), DYE.leaf],
      ...pair((side) => {
        const leaf = ball(0.1, 0.1 * side, 0)
          .scale(1.6, 0.9, 0.3)
          .rotateZ(0.35 * side);
        return [[leaf.rotateX(-0.4).translate(0, 0.19, 0), DYE.leaf]];
      }),
    ],
  },

  saucepan: {
    shape: ({ block, drum, hoop }) => [
      [drum(0.21, 0.19, 0, 0.2), DYE.silver],
      [hoop(0.215, 0.025, 0.01), DYE.iron],
      [block(0.26, 0.04, 0.07, 0.04).translate(0.32, 0, 0), DYE.liquorice],
    ],
  },

  peel: {
    shape: ({ ball, drum }) => [
      [drum(0.07, 0.04, 0.04, 0.24), DYE.gold],
      [drum(0.035, 0.03, 0.24, 0.3), DYE.soil],
      ...[0, 1, 2, 3].map((quarter): Part => {
        const flap = ball(0.08, 0.08, 0).scale(2, 0.35, 0.9).rotateZ(-0.5).translate(0, 0.12, 0);
        return [flap.rotateY((Math.PI * (quarter + 0.5)) / 2), DYE.gold];
      }),
    ],
  },

  kettlebell: {
    shape: ({ ball, hoop }) => [
      [ball(0.16, 0, 0.12), DYE.iron],
      [
        hoop(0.09, 0.028, 0)
          .rotateX(Math.PI / 2)
          .translate(0, 0.3, 0),
        DYE.silver,
      ],
    ],
  },

  "rubber-duck": {
    shape: ({ ball, cone }) => [
      [ball(0.14, 0, 0.12).scale(1.4, 0.82, 1), DYE.gold],
      [cone(0.08, 0.17).rotateZ(0.8).translate(-0.13, 0.12, 0), DYE.gold],
      [ball(0.1, 0.1, 0.25), DYE.gold],
      [ball(0.05, 0, 0).scale(1.6, 0.6, 1.2).translate(0.22, 0.235, 0.02), DYE.orange],
      [ball(0.06, 0, 0).scale(1.5, 0.8, 0.5).translate(-0.03, 0.11, 0.13), DYE.oldGold],
      ...pair((side) => [[ball(0.016, 0.13, 0.285, 0.085 * side), DYE.ink]]),
    ],
  },

  "bunny-ears": {
    shape: ({ ball }) => [
      [ball(0.06, 0, 0.01).scale(3, 1, 1.2), DYE.pink],
      ...pair((side) => {
        const ear: Part[] = [
          [ball(0.08, 0, 0.075).scale(1, 2.4, 0.5), DYE.white],
          [ball(0.04, 0, 0.052, 0.06).scale(1, 3.2, 0.5), DYE.pink],
        ];
        for (const [part] of ear)
          part.rotateZ(side < 0 ? 0.2 : -0.5).translate(0.09 * side, 0.02, 0);
        return ear;
      }),
    ],
  },

  mortarboard: {
    shape: ({ ball, block, cone, drum, pill }) => {
      const board: Part[] = [
        [block(0.46, 0.035, 0.46, 0).rotateY(Math.PI / 4), DYE.navy],
        [ball(0.03, 0, 0.025), DYE.gold],
        [laid(pill(0.014, 0, 0.32)).translate(0, 0.03, 0), DYE.gold],
        [cone(0.05, 0.19).translate(0.33, -0.16, 0), DYE.gold],
      ];
      for (const [part] of board) part.rotateX(0.3).translate(0, 0.18, 0);
      return [[drum(0.19, 0.16, -0.03, 0.13), DYE.navy], ...board];
    },
  },

  viking: {
    shape: ({ ball, cone, hoop, pill }) => [
      [ball(0.19, 0, 0.02).scale(1, 0.9, 1), DYE.silver],
      [hoop(0.19, 0.038, 0.01), DYE.leather],
      ...pair((side) => [
        [
          pill(0.06, 0, 0.22)
            .rotateZ(-1.15 * side)
            .translate(0.14 * side, 0.07, 0),
          DYE.white,
        ],
        [
          cone(0.058, 0.2)
            .rotateZ(0.1 * side)
            .translate(0.29 * side, 0.14, 0),
          DYE.white,
        ],
      ]),
    ],
  },

  cherry: {
    shape: ({ ball, pill }) => [
      ...[0, 1, 2, 3, 4, 5].map(
        (at): Part => [ball(0.07, 0.13, 0.01).rotateY(at * 1.047), DYE.white],
      ),
      [ball(0.135, 0, 0.16).scale(1.1, 0.95, 1), DYE.red],
      [pill(0.02, 0, 0.2).rotateZ(-0.7).translate(0, 0.25, 0), DYE.leaf],
    ],
  },

  pirate: {
    shape: ({ ball, pill }) => [
      [ball(0.19, 0, 0.08).scale(1, 1, 0.68), DYE.navy],
      ...pair((side) => {
        const wing = ball(0.09, 0.06 * side, 0)
          .scale(2.1, 0.85, 1.1)
          .rotateZ(0.28 * side);
        const bone = pill(0.012, -0.08, 0.08)
          .rotateZ(1.15 * side)
          .translate(0, 0.09, 0.135);
        return [
          [wing.translate(0.05 * side, 0.02, 0), DYE.navy],
          [bone, DYE.white],
        ];
      }),
      [ball(0.048, 0, 0.16, 0.11), DYE.white],
    ],
    flickers: (kit) => [...flame(kit, 0.8, 0.17, 0.2, -0.03), ...flame(kit, 0.55, 0.28, 0.15)],
  },

  cake: {
    shape: ({ ball, drum }) => [
      [drum(0.2, 0.2, -0.02, 0.13), DYE.violet],
      [drum(0.215, 0.2, 0.12, 0.17), DYE.pink],
      ...[-2, -1, 0, 1, 2, 3].map(
        (at): Part => [ball(0.05, 0, 0.115, 0.18).rotateY(0.8 * at), DYE.pink],
      ),
      ...pair((side) => [[drum(0.024, 0.024, 0.15, 0.27).translate(0.09 * side, 0, 0), DYE.ice]]),
    ],
    flickers: (kit) => pair((side) => flame(kit, 0.42, 0.09 * side, 0.31)),
  },
};
