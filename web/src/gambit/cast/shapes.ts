/** The six pieces, built from primitives. Each stands on y = 0 and faces +z. */

import {
  BoxGeometry,
  type BufferGeometry,
  CapsuleGeometry,
  ConeGeometry,
  CylinderGeometry,
  SphereGeometry,
  TorusGeometry,
} from "three";
import { RoundedBoxGeometry } from "three/addons/geometries/RoundedBoxGeometry.js";
import type { Kind } from "../../generated/gambit.ts";

export type Build = Exclude<Kind, "tiny_king">;
export type Paint = "body" | "trim" | "gold" | "ink";
export type Parts = [BufferGeometry, Paint][];

/** Where the eyes and the mouth go, as heights and distances forward. */
export interface FacePlan {
  x: number;
  eyeY: number;
  eyeZ: number;
  mouthY: number;
  mouthZ: number;
}

export const FACES: Record<Build, FacePlan> = {
  pawn: { x: 0, eyeY: 0.84, eyeZ: 0.165, mouthY: 0.72, mouthZ: 0.268 },
  rook: { x: 0, eyeY: 0.6, eyeZ: 0.27, mouthY: 0.4, mouthZ: 0.305 },
  knight: { x: 0.02, eyeY: 1.04, eyeZ: 0.16, mouthY: 0.88, mouthZ: 0.245 },
  bishop: { x: 0, eyeY: 0.7, eyeZ: 0.21, mouthY: 0.52, mouthZ: 0.255 },
  queen: { x: 0, eyeY: 1.02, eyeZ: 0.21, mouthY: 0.89, mouthZ: 0.275 },
  king: { x: 0, eyeY: 0.92, eyeZ: 0.235, mouthY: 0.63, mouthZ: 0.292 },
};

export const BUILDS = Object.keys(FACES) as Build[];

export function buildOf(kind: Kind): Build {
  return kind === "tiny_king" ? "king" : kind;
}

/** `detail` scales the number of segments. */
export function partsOf(build: Build, detail: number): Parts {
  const kit = toolkit(detail);
  const base: Parts = [
    [kit.drum(0.37, 0.35, 0, 0.1), "trim"],
    [kit.drum(0.32, 0.26, 0.1, 0.18), "body"],
  ];
  return [...base, ...BODIES[build](kit)];
}

function toolkit(detail: number) {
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

function around(count: number, part: () => BufferGeometry, paint: Paint): Parts {
  return Array.from({ length: count }, (_, index) => [
    part().rotateY((2 * Math.PI * (index + 0.5)) / count),
    paint,
  ]);
}

const BODIES: Record<Build, (kit: ReturnType<typeof toolkit>) => Parts> = {
  pawn: ({ ball, pill, hoop }) => [
    [pill(0.19, 0.08, 0.56), "body"],
    [hoop(0.17, 0.045, 0.4), "trim"],
    [ball(0.26, 0, 0.69), "body"],
    [ball(0.06, 0, 0.96, -0.09), "trim"],
  ],

  rook: ({ drum, block }) => [
    [drum(0.31, 0.28, 0.14, 0.84), "body"],
    [drum(0.3, 0.35, 0.8, 0.94), "body"],
    ...around(4, () => block(0.25, 0.24, 0.15, 1.02).translate(0, 0, 0.27), "trim"),
  ],

  // Its head is turned well to one side, so that it looks like a horse and can still look at us.
  knight: ({ ball, pill, cone, drum }) => {
    const muzzle = (part: BufferGeometry) =>
      part.rotateZ(1.9).rotateY(0.22).translate(0.04, 0.95, 0);
    const ear = (x: number) =>
      cone(0.085, 0.27)
        .rotateZ(-2 * x)
        .translate(x + 0.05, 1.1, -0.07);
    const mane = [0, 1, 2, 3].map((at) =>
      ball(0.115, 0.24 + 0.04 * Math.min(at, 2), 1.02 - 0.18 * at, -0.06),
    );
    return [
      [pill(0.22, 0.05, 1).translate(0.07, 0, 0), "body"],
      [ball(0.245, 0.04, 0.95), "body"],
      [muzzle(drum(0.22, 0.135, 0.05, 0.4)), "body"],
      [muzzle(ball(0.165, 0, 0.42)), "trim"],
      [muzzle(ball(0.032, 0.1, 0.47, 0.115)), "ink"],
      [ear(-0.08), "body"],
      [ear(0.11), "body"],
      ...mane.map((tuft): Parts[number] => [tuft, "trim"]),
    ];
  },

  bishop: ({ ball, pill, cone, hoop }) => {
    const tilted = (part: BufferGeometry) =>
      part.rotateZ(-0.17).rotateX(-0.2).translate(0, 0.9, -0.02);
    return [
      [pill(0.25, 0.08, 1), "body"],
      [tilted(cone(0.23, 0.56)), "trim"],
      [tilted(hoop(0.21, 0.045, 0)), "trim"],
      [tilted(ball(0.075, 0, 0.56)), "body"],
    ];
  },

  queen: ({ ball, drum, hoop }) => {
    const crown: Parts = [
      [drum(0.14, 0.25, 0.2, 0.48), "trim"],
      ...around(6, () => ball(0.07, 0, 0.52, 0.24), "gold"),
      [ball(0.1, 0, 0.6), "body"],
    ];
    // It sits back on her head, clear of her eyes.
    for (const [part] of crown) part.rotateX(-0.3).translate(0, 0.9, 0);
    return [
      [drum(0.33, 0.14, 0.14, 0.72), "body"],
      [hoop(0.16, 0.045, 0.6), "trim"],
      [ball(0.265, 0, 0.9), "body"],
      ...crown,
    ];
  },

  king: ({ ball, drum, hoop, block }) => [
    [drum(0.31, 0.25, 0.14, 1.16), "body"],
    [hoop(0.295, 0.04, 0.33), "trim"],
    ...[-1, 1].map((side): Parts[number] => [
      ball(0.06, 0, 0)
        .scale(1.9, 0.8, 0.8)
        .rotateZ(side * 0.25)
        .translate(side * 0.1, 0.775, 0.27),
      "trim",
    ]),
    [hoop(0.23, 0.085, 1.19), "trim"],
    [ball(0.19, 0, 1.21), "body"],
    [block(0.125, 0.46, 0.11, 1.56), "gold"],
    [block(0.38, 0.125, 0.11, 1.61), "gold"],
  ],
};
