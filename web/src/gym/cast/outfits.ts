/** What missions unlock for him to wear. Each is measured from the joint of its bone. */

import {
  BoxGeometry,
  CapsuleGeometry,
  ConeGeometry,
  CylinderGeometry,
  SphereGeometry,
} from "three";
import type { Outfit } from "../../generated/gym.ts";
import type { Part } from "../../stage/painting.ts";
import { GOLD, RED } from "../tuning.ts";

/** Where each joint is, for a model that has no such bone. */
export const JOINT_Y = { head: 2.62, chest: 1.8, hips: 1.28 };

const band = (top: number, bottom: number, tall: number, y: number, colour: string): Part => [
  new CylinderGeometry(top, bottom, tall, 16).translate(0, y, 0.03),
  colour,
];
const around = (count: number, part: (angle: number, index: number) => Part) =>
  Array.from({ length: count }, (_, index) => part((2 * Math.PI * index) / count, index));

export const OUTFITS: Record<Outfit, { bone: keyof typeof JOINT_Y; parts(): Part[] } | null> = {
  trunks: null,
  sweatband: {
    bone: "head",
    parts: () => [
      band(0.215, 0.22, 0.1, 0.2, RED),
      band(0.222, 0.222, 0.025, 0.2, "#ffffff"),
      ...[0.5, 1].map(
        (tilt): Part => [
          new BoxGeometry(0.3, 0.06, 0.02)
            .translate(0.15, 0, 0)
            .rotateZ(-tilt + 0.5)
            .translate(0.18, 0.2, -0.08),
          RED,
        ],
      ),
    ],
  },
  shades: {
    bone: "head",
    parts: () => [
      [new BoxGeometry(0.42, 0.025, 0.3).translate(0, 0.15, 0.1), GOLD],
      ...[-0.1, 0.1].map(
        (x): Part => [
          new SphereGeometry(1, 10, 6).scale(0.1, 0.07, 0.03).translate(x, 0.1, 0.245),
          "#101018",
        ],
      ),
    ],
  },
  tutu: {
    bone: "hips",
    parts: () => [
      band(0.4, 0.44, 0.14, 0.08, "#ff7ab8"),
      ...around(22, (angle, index) => [
        new SphereGeometry(1, 6, 4)
          .scale(0.36, 0.06, 0.16)
          .translate(0.58, 0, 0)
          .rotateZ(index % 2 ? -0.25 : 0)
          .rotateY(angle),
        index % 2 ? "#ff7ab8" : "#ffc4e1",
      ]),
    ],
  },
  horns: {
    bone: "head",
    parts: () => [
      [
        new SphereGeometry(0.235, 14, 8, 0, 2 * Math.PI, 0, Math.PI / 2).translate(0, 0.2, 0.03),
        "#aeb4c8",
      ],
      band(0.245, 0.245, 0.05, 0.2, "#a9772e"),
      ...[-1, 1].flatMap((way): Part[] => [
        [
          new CylinderGeometry(0.065, 0.08, 0.24, 8)
            .rotateZ(-1.15 * way)
            .translate(0.28 * way, 0.31, 0.03),
          "#f4f1ea",
        ],
        [
          new ConeGeometry(0.068, 0.32, 8).rotateZ(-0.15 * way).translate(0.39 * way, 0.48, 0.03),
          "#f4f1ea",
        ],
      ]),
    ],
  },
  topper: {
    bone: "head",
    parts: () => [
      band(0.34, 0.34, 0.035, 0.28, "#1c1c28"),
      band(0.23, 0.2, 0.46, 0.51, "#1c1c28"),
      band(0.212, 0.208, 0.09, 0.34, RED),
    ],
  },
  cape: {
    bone: "chest",
    parts: () => [
      ...[-3, -2, -1, 0, 1, 2, 3].map(
        (fold): Part => [
          new CapsuleGeometry(0.2, 1.6, 3, 8)
            .scale(1, 1, 0.45)
            .translate(0, -0.95, 0)
            .rotateZ(0.085 * fold)
            .rotateX(0.12)
            .translate(0.15 * fold, 0.6, -0.42 - (fold % 2 ? 0.05 : 0)),
          fold % 2 ? "#a81228" : "#d81e38",
        ],
      ),
      ...[-0.42, 0.42].map(
        (x): Part => [
          new SphereGeometry(0.07, 8, 6).scale(1, 1, 0.4).translate(x, 0.56, 0.16),
          GOLD,
        ],
      ),
    ],
  },
  crown: {
    bone: "head",
    parts: () => [
      band(0.22, 0.19, 0.13, 0.33, GOLD),
      ...around(7, (angle) => [
        new ConeGeometry(0.065, 0.18, 5)
          .translate(0, 0.48, 0.18)
          .rotateY(angle)
          .translate(0, 0, 0.03),
        GOLD,
      ]),
      [new SphereGeometry(0.045, 8, 6).translate(0, 0.34, 0.24), RED],
    ],
  },
};
