/** The Moon, who also lifts. The last thing that it throws is itself. */

import { during, easeOut } from "../../../shell/motion.ts";
import { drum, IVORY, line, lump, WAYS } from "../shapes.ts";
import type { Character } from "./character.ts";
import { eyes, mouth, moveMouth } from "./face.ts";
import { several } from "./puppet.ts";

const [ROCK, CRATER, CAP] = ["#b4bcdc", "#767da6", "#5b48c2"];
export const MOON = { y: 5.9, radius: 3.1, thrownMs: 700, goneMs: 1700 };
/** Across, up and radius. */
const CRATERS = [
  [2.1, -1.1, 0.5],
  [-2.2, -0.6, 0.36],
  [-1.5, -2, 0.42],
  [1.3, -2.3, 0.28],
  [2.4, 0.3, 0.24],
] as const;

export const moon: Character = {
  crash: { ms: MOON.goneMs, colour: "#ffffff" },

  joints: () => ({
    head: {
      on: "root",
      at: [0, MOON.y, 0],
      parts: [
        lump([MOON.radius, MOON.radius, 1.2], [0, 0, 0], ROCK),
        lump([0.5, 0.42, 0.35], [0, -0.45, 1.5], ROCK),
      ],
      marks: CRATERS.flatMap(([x, y, size]) => [
        lump([size, size, 0.03], [x, y, 0.95], "#555b85"),
        lump([0.82 * size, 0.82 * size, 0.03], [x + 0.1 * size, y - 0.12 * size, 1], CRATER),
      ]),
    },
    ...eyes({ at: [0, 0.45, 1.25], size: 1.05, brow: IVORY }),
    ...mouth([0, -1.45, 1.25], 1.1),
    cap: {
      on: "head",
      at: [0.2, 2.45, 0.3],
      parts: [
        drum(0.6, 1.9, 1.3, [0.15, 0.7, -0.9], CAP, -0.2),
        lump([2.15, 0.42, 1.1], [0, 0, 0], IVORY, -0.1),
      ],
    },
    tassel: {
      on: "cap",
      at: [0.35, 1.3, -0.6],
      parts: [
        lump([1.15, 0.45, 0.4], [0.8, -0.1, 0], CAP, -0.35),
        lump([0.45, 0.45, 0.4], [1.9, -0.65, 0.3], IVORY),
      ],
    },
    ...several("arm", WAYS, (way) => ({
      on: "head",
      at: [2.4 * way, -1.7, -0.5],
      parts: [
        ...line(0.42, ROCK, 0, [0, 0], [1.7 * way, -0.2], [1.75 * way, 1.5]),
        lump([0.6, 0.55, 0.5], [1.55 * way, 1.85, 0.1], ROCK),
      ],
    })),
    ...several("biceps", WAYS, (way) => ({
      on: `arm${way}`,
      at: [0.8 * way, 0.2, 0.3],
      parts: [lump([0.62, 0.6, 0.5], [0, 0, 0], ROCK)],
    })),
  }),

  act(puppet, mood) {
    const { sway, arrived, fallen, tremble, tired } = mood;
    const head = puppet.joint("head");
    head.position.y += 0.2 * sway - 10 * (1 - easeOut(during(arrived, 0, 0.8)));
    head.rotation.z = 0.06 * sway + 14 * during(fallen, MOON.thrownMs, MOON.goneMs);
    puppet.joint("tassel").rotation.z = 0.25 * sway;
    puppet.joint("cap").position.y += 0.5 * mood.hurt;
    for (const way of WAYS) {
      puppet.joint("arm", way).rotation.z =
        way * (tired === 1 ? 0.5 * tremble : 0.15 * way * sway - 0.1);
      puppet.show("biceps", 1 + 0.35 * Math.max(way * sway, mood.gloat) - 0.4 * tired, way);
    }
    moveMouth(puppet, mood);
  },
};
