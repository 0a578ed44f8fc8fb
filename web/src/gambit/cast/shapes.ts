/** The six pieces, built from primitives. Each stands on y = 0 and faces +z. */

import type { BufferGeometry } from "three";
import type { Kind } from "../../generated/gambit.ts";
import { type Toolkit, toolkit } from "./toolkit.ts";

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
  pawn: { x: 0, eyeY: 0.72, eyeZ: 0.165, mouthY: 0.6, mouthZ: 0.263 },
  rook: { x: 0, eyeY: 0.56, eyeZ: 0.285, mouthY: 0.36, mouthZ: 0.325 },
  knight: { x: 0.02, eyeY: 1.12, eyeZ: 0.15, mouthY: 0.93, mouthZ: 0.235 },
  bishop: { x: 0, eyeY: 0.64, eyeZ: 0.19, mouthY: 0.46, mouthZ: 0.235 },
  queen: { x: 0, eyeY: 0.96, eyeZ: 0.21, mouthY: 0.83, mouthZ: 0.275 },
  king: { x: 0, eyeY: 0.86, eyeZ: 0.245, mouthY: 0.57, mouthZ: 0.298 },
};

export const BUILDS = Object.keys(FACES) as Build[];

export function buildOf(kind: Kind): Build {
  return kind === "tiny_king" ? "king" : kind;
}

export function partsOf(build: Build, detail: number): Parts {
  const kit = toolkit(detail);
  const base: Parts = [
    [kit.drum(0.37, 0.35, 0, 0.1), "trim"],
    [kit.drum(0.32, 0.26, 0.1, 0.18), "body"],
  ];
  return [...base, ...BODIES[build](kit)];
}

function around(count: number, part: () => BufferGeometry, paint: Paint): Parts {
  return Array.from({ length: count }, (_, index) => [
    part().rotateY((2 * Math.PI * (index + 0.5)) / count),
    paint,
  ]);
}

/** On a phone a piece is 40 px tall, so each has one bold feature that no other shares. */
const BODIES: Record<Build, (kit: Toolkit) => Parts> = {
  // Short, round and bareheaded.
  pawn: ({ ball, pill }) => [
    [pill(0.18, 0.08, 0.5), "body"],
    [ball(0.255, 0, 0.57), "body"],
  ],

  // Square-shouldered, with a notched top and a dark well.
  rook: ({ drum, block }) => [
    [drum(0.33, 0.3, 0.14, 0.8), "body"],
    [drum(0.4, 0.42, 0.78, 0.94), "trim"],
    [drum(0.29, 0.29, 0.9, 0.95), "ink"],
    ...around(4, () => block(0.29, 0.24, 0.14, 1.04).translate(0, 0, 0.335), "trim"),
  ],

  // A horse in profile, which can still look at us.
  knight: ({ ball, pill, cone, drum }) => {
    const muzzle = (part: BufferGeometry) => part.rotateZ(2.05).translate(0.04, 1.03, 0);
    const ear = (x: number) =>
      cone(0.085, 0.3)
        .rotateZ(-2 * x)
        .translate(x + 0.03, 1.17, -0.05);
    const mane = [0, 1, 2, 3].map((at) =>
      cone(0.13, 0.27)
        .rotateZ(-0.95 - 0.24 * at)
        .translate(0.19 + 0.025 * Math.min(at, 2), 1.1 - 0.2 * at, -0.02),
    );
    return [
      [pill(0.2, 0.05, 1.1).translate(0.1, 0, 0), "body"],
      [ball(0.24, 0.05, 1.03), "body"],
      [muzzle(drum(0.22, 0.15, 0.05, 0.42)), "body"],
      [muzzle(ball(0.18, 0, 0.44)), "trim"],
      [muzzle(ball(0.04, 0.1, 0.48, 0.125)), "ink"],
      [ear(-0.08), "body"],
      [ear(0.11), "body"],
      ...mane.map((tuft): Parts[number] => [tuft, "trim"]),
    ];
  },

  // Slim, under a tall point.
  bishop: ({ ball, pill, cone }) => {
    const tilted = (part: BufferGeometry) =>
      part.rotateZ(-0.14).rotateX(-0.2).translate(0, 0.8, -0.02);
    return [
      [pill(0.23, 0.08, 0.94), "body"],
      [tilted(cone(0.28, 0.68)), "trim"],
      [tilted(ball(0.075, 0, 0.66)), "body"],
    ];
  },

  // A wide skirt, and a wider crown of gold spikes.
  queen: ({ ball, drum, hoop, cone }) => {
    const splayed = (part: BufferGeometry) => part.rotateX(0.5).translate(0, 0.3, 0.17);
    const crown: Parts = [
      [drum(0.17, 0.25, 0.18, 0.36), "gold"],
      ...around(6, () => splayed(cone(0.105, 0.34)), "gold"),
      ...around(6, () => splayed(ball(0.062, 0, 0.33)), "trim"),
      [ball(0.11, 0, 0.46), "trim"],
    ];
    // It sits back on her head, clear of her eyes.
    for (const [part] of crown) part.rotateX(-0.35).translate(0, 0.85, 0);
    return [
      [drum(0.34, 0.13, 0.14, 0.68), "body"],
      [hoop(0.16, 0.045, 0.55), "trim"],
      [ball(0.265, 0, 0.84), "body"],
      ...crown,
    ];
  },

  // A moustache, and a great gold cross.
  king: ({ ball, drum, hoop, block }) => [
    [drum(0.32, 0.26, 0.14, 1.08), "body"],
    ...[-1, 1].map((side): Parts[number] => [
      ball(0.07, 0, 0)
        .scale(2, 0.8, 0.8)
        .rotateZ(side * 0.25)
        .translate(side * 0.125, 0.71, 0.28),
      "trim",
    ]),
    [hoop(0.24, 0.085, 1.11), "trim"],
    [ball(0.19, 0, 1.1), "body"],
    [block(0.17, 0.6, 0.13, 1.5), "gold"],
    [block(0.54, 0.17, 0.13, 1.56), "gold"],
  ],
};
