/** Leg Day, who skipped every other day. He squats to the beat, and ends in the splits. */

import { clamp, during, easeInOut, mix } from "../../../shell/motion.ts";
import { box, drum, IVORY, line, lump, WAYS } from "../shapes.ts";
import { type Character, LANDS_AT, wobble } from "./character.ts";
import { eyes, mouth, moveMouth } from "./face.ts";
import { type Puppet, several } from "./puppet.ts";

const [TAN, HAIR, LYCRA, WOOL] = ["#d98f62", "#4a2814", "#1fa596", "#8f55d6"];
const [HIP_X, BONE, ANKLE_Y] = [1.25, 2.35, 0.8];
const SPLITS_MS = 1000;

export const legs: Character = {
  crash: { ms: SPLITS_MS, colour: LYCRA },

  joints: () => ({
    hips: { on: "root", parts: [lump([2.1, 1, 1.1], [0, 0.1, 0.2], WOOL)] },
    head: {
      on: "hips",
      at: [0, 2.5, 0],
      parts: [
        lump([2.6, 2.2, 0.7], [0, 0.1, -0.7], HAIR),
        lump([2.15, 2.3, 1.2], [0, 0, 0], TAN),
        ...[-1.2, -0.4, 0.4, 1.2].map((x) =>
          lump([0.7, 0.6, 0.6], [x, 2.25 - 0.2 * x * x, 0.3], HAIR),
        ),
        lump([2.05, 0.36, 1.15], [0, 1.55, 0.15], IVORY),
        ...WAYS.map((way) => lump([0.85, 0.3, 0.2], [0.68 * way, -0.72, 1.45], HAIR, -0.3 * way)),
        lump([0.42, 0.34, 0.3], [0, -0.35, 1.55], "#e0765a"),
      ],
    },
    ...eyes({ at: [0, 0.42, 1.2], size: 0.85, brow: HAIR }),
    ...mouth([0, -1.25, 1.2], 0.85),
    ...several("arm", WAYS, (way) => ({
      on: "head",
      at: [1.9 * way, -1, 0.3],
      parts: [
        ...line(0.1, TAN, 0, [0, 0], [0.85 * way, -0.1], [1 * way, 0.6]),
        lump([0.22, 0.22, 0.2], [way, 0.7, 0], TAN),
      ],
    })),
    ...several("thigh", WAYS, (way) => ({
      on: "root",
      parts: [
        lump([1.25, 1.7, 1], [0.15 * way, -1, 0], LYCRA),
        lump([0.6, 1.05, 0.5], [-0.3 * way, -1.45, 0.65], LYCRA),
      ],
    })),
    ...several("shin", WAYS, (way) => ({
      on: "root",
      parts: [
        lump([0.6, 0.58, 0.6], [0, 0, 0.4], LYCRA),
        lump([0.95, 1.05, 0.7], [0.15 * way, -0.9, 0], LYCRA),
        ...[-1.55, -1.85, -2.15].map((y) => lump([0.72, 0.27, 0.7], [0, y, 0.1], WOOL)),
      ],
    })),
    ...several("foot", WAYS, (way) => ({
      on: "root",
      parts: [
        lump([1.15, 0.55, 0.8], [0.4 * way, -0.2, 0.2], IVORY),
        box([2.2, 0.22, 1.5], [0.4 * way, -0.62, 0.2], "#e0483c"),
        drum(0.12, 0.12, 0.7, [0.5 * way, -0.15, 1], "#e0483c", 0.5 * way),
      ],
    })),
  }),

  act(puppet, mood) {
    const { sway, arrived, fallen, tremble, gloat, tired } = mood;
    const [split, landed] = [
      during(fallen, SPLITS_MS - 350, SPLITS_MS) ** 2,
      wobble(during(arrived, LANDS_AT, 1)),
    ];
    const bounce = 0.8 * Math.abs(wobble(during(fallen, SPLITS_MS, 1900)));
    const height = mix(4.5 + 0.55 * sway ** 2 - 2.2 * landed, 1.2 + bounce, split);
    const knocking = tired === 1 && !split;
    puppet.joint("hips").position.y = height;
    puppet.joint("head").rotation.z = 0.08 * sway;
    for (const way of WAYS) {
      const lift = tired === 1 ? 0 : 1.1 * Math.max(way * sway, 0) ** 2;
      const out = mix(knocking ? 2.5 + 0.25 * tremble : 2.7, HIP_X + 2 * BONE, split);
      bend(puppet, way, height, out, ANKLE_Y + lift + 0.4 * split, knocking ? -0.45 : 1);
      puppet.joint("foot", way).rotation.z = 1.3 * way * split;
      puppet.joint("arm", way).rotation.z =
        way * (0.4 * sway * way + 0.5 * Math.max(gloat, split) * tremble);
    }
    const root = puppet.joint("root");
    root.position.y += 14 * (1 - during(arrived, 0, LANDS_AT) ** 2);
    root.rotation.x = -1.5 * easeInOut(during(fallen, 2200, 2700));
    moveMouth(puppet, mood);
  },
};

/** The knee goes wherever joins the hip to the ankle: outward, or inward if `bow` is below zero. */
function bend(
  puppet: Puppet,
  way: number,
  hipY: number,
  ankleX: number,
  ankleY: number,
  bow: number,
) {
  const [across, down] = [ankleX - HIP_X, hipY - ankleY];
  const lean = Math.atan2(across, down);
  const knee = bow * Math.acos(clamp(Math.hypot(across, down) / (2 * BONE)));
  const [thigh, shin] = [puppet.joint("thigh", way), puppet.joint("shin", way)];
  thigh.position.set(way * HIP_X, hipY, 0);
  thigh.rotation.z = way * (lean + knee);
  shin.position.set(
    way * (HIP_X + BONE * Math.sin(lean + knee)),
    hipY - BONE * Math.cos(lean + knee),
    0,
  );
  shin.rotation.z = way * (lean - knee);
  puppet.joint("foot", way).position.set(way * ankleX, ankleY, 0);
}
