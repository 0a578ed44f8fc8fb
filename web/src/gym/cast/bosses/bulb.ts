/** Power Cut: a dead bulb with a pair of scissors. It is beaten by being switched on. */

import { TorusGeometry } from "three";
import { during, easeOut } from "../../../shell/motion.ts";
import type { Part } from "../../../stage/painting.ts";
import { box, drum, line, lump, WAYS } from "../shapes.ts";
import { type Character, LANDS_AT, wobble } from "./character.ts";
import { eyes, gape } from "./face.ts";
import { several } from "./puppet.ts";

const [GLASS, BRIGHT, WIRE, METAL, FLEX] = ["#3d3a86", "#fff3a8", "#ff9a3c", "#7d8199", "#55527f"];
const [LIGHTS_MS, POPS_MS] = [250, 1300];

export const bulb: Character = {
  crash: { ms: POPS_MS, colour: BRIGHT },

  joints: () => ({
    head: { on: "root", at: [0, 7, 0] },
    glass: {
      on: "head",
      parts: [lump([2.8, 2.8, 1.2], [0, 0, 0], GLASS), lump([1.6, 1.8, 0.9], [0, -2, 0], GLASS)],
      marks: line(0.13, "#8f8cd9", 1.1, [-2.1, 0.9], [-1.8, 1.55], [-1.25, 2.05]),
    },
    lit: {
      on: "head",
      marks: [
        lump([2.95, 2.95, 0.1], [0, 0, 1.1], BRIGHT),
        lump([1.6, 1.7, 0.1], [0, -1.8, 1.1], BRIGHT),
        ...[-2, -1, 0, 1, 2, 3, 4, 5, 6, 7, 8].flatMap((at) => {
          const [x, y] = [Math.cos(0.52 * at), Math.sin(0.52 * at)];
          return line(0.13, "#ffd23c", 0, [3.4 * x, 3.4 * y], [4.2 * x, 4.2 * y]);
        }),
      ],
    },
    ...eyes({ at: [0, 0.45, 1.25], size: 1, brow: "#15132e", white: "#ffe14d" }),
    filament: {
      on: "head",
      at: [0, -1.35, 1.4],
      marks: line(
        0.11,
        WIRE,
        0,
        ...[-4, -3, -2, -1, 0, 1, 2, 3, 4].map((at): [number, number] => [
          0.4 * at,
          0.045 * at * at - (at % 2 ? 0.5 : 0),
        ]),
      ),
    },
    cap: {
      on: "root",
      at: [0, 3.5, 0.3],
      parts: [
        ...[0, -0.42, -0.84].map((y) => lump([1.35 + 0.2 * y, 0.3, 0.9], [0, y, 0], METAL, 0.08)),
        ...line(0.15, FLEX, -0.3, [0, -1], [-0.3, -1.9], [-1.4, -2.4], [-2.5, -2], [-3, -1.1]),
        box([0.95, 0.85, 0.5], [-3.1, -0.7, -0.3], METAL),
        ...WAYS.map((way) => drum(0.09, 0.09, 0.6, [-3.1 + 0.24 * way, 0, -0.3], "#d9a630")),
      ],
    },
    arm: {
      on: "cap",
      at: [1.1, 0, 0],
      parts: line(0.15, FLEX, 0, [0, 0], [1.2, -0.5], [2.1, 0.2]),
    },
    ...several("blade", WAYS, (way) => ({
      on: "arm",
      at: [2.4, 1.4, 1 + 0.1 * way],
      parts: blade(way),
    })),
  }),

  act(puppet, mood) {
    const { sway, arrived, fallen, tremble, tired } = mood;
    const [head, cap, popped] = [puppet.joint("head"), puppet.joint("cap"), fallen >= POPS_MS];
    const swell = popped ? 0 : during(fallen, LIGHTS_MS, POPS_MS) ** 2;
    // Its eyes open in the dark before the rest of it is there.
    const body =
      easeOut(during(arrived, LANDS_AT - 0.1, LANDS_AT + 0.1)) +
      0.2 * wobble(during(arrived, LANDS_AT, 1));
    head.scale.setScalar(easeOut(during(arrived, 0, 0.25)) * (1 + 0.4 * swell));
    head.position.x += 0.2 * swell * tremble;
    head.position.y += swell - 6.2 * during(fallen, 1900, 2350) ** 2;
    head.rotation.z = 0.06 * sway;
    puppet.joint("root").position.y += 0.2 * sway;
    puppet.show("glass", popped ? 0 : body);
    puppet.show("lit", fallen >= LIGHTS_MS && !popped);
    puppet.joint("filament").scale.y =
      (tired > 0.75 && !mood.gloat ? -1 : 1) * (1 + 0.35 * gape(mood));
    cap.scale.setScalar(body);
    cap.position.y -= 2.6 * during(fallen, POPS_MS, 1700) ** 2;
    cap.rotation.z = 0.6 * during(fallen, POPS_MS, 1700);
    puppet.joint("arm").rotation.z = 0.12 * sway;
    for (const way of WAYS)
      puppet.joint("blade", way).rotation.z = way * (0.04 + 0.36 * sway ** 2) - 0.1;
  },
};

function blade(way: number): Part[] {
  return [
    lump([0.24, 1.55, 0.06], [0, 1, 0], "#c4c9de"),
    [new TorusGeometry(0.38, 0.13, 6, 14).translate(0.3 * way, -0.9, 0), "#d9483c"],
  ];
}
