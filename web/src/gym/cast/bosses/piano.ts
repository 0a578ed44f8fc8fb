/** Moving Day: a piano on a rope, whose keys are its teeth. The rope doesn't hold. */

import { TorusGeometry } from "three";
import { during, easeOut } from "../../../shell/motion.ts";
import { box, drum, line, lump, WAYS } from "../shapes.ts";
import { type Character, wobble } from "./character.ts";
import { DARK, eyes, gape, THROAT, TONGUE, TOOTH } from "./face.ts";
import { several } from "./puppet.ts";

const [WOOD, TRIM, BRASS, ROPE] = ["#8a3f26", "#b0602f", "#d9a630", "#c9a872"];
const KEYS = [-4, -3, -2, -1, 0, 1, 2, 3, 4];
const [PIVOT_Y, MIDDLE_Y] = [20, 6.5];
const [SNAPS_MS, DROPS_MS, LANDS_MS] = [250, 900, 1150];

export const piano: Character = {
  crash: { ms: LANDS_MS, colour: TOOTH },

  joints: () => ({
    pivot: { on: "root", at: [0, PIVOT_Y, 0] },
    rope: { on: "pivot", parts: line(0.13, ROPE, 0, [0, 0], [0, MIDDLE_Y + 3.5 - PIVOT_Y]) },
    head: {
      on: "pivot",
      at: [0, MIDDLE_Y - PIVOT_Y, 0],
      parts: [
        box([6.4, 3.4, 1.6], [0, 0.6, 0], WOOD),
        box([7, 0.4, 2], [0, 2.4, 0], TRIM),
        box([7.2, 0.45, 2.4], [0, -0.85, 0.2], TRIM),
        ...line(0.11, ROPE, 0.4, [-2.7, 2.6], [0, 3.5], [2.7, 2.6]),
        [new TorusGeometry(0.3, 0.11, 6, 12).translate(0, 3.5, 0.6), BRASS],
      ],
      marks: [
        box([5.8, 2.5, 0.02], [0, 0.8, 0.82], "#57230f"),
        box([6.3, 2.1, 0.1], [0, -2, 0], THROAT),
        ...[-3.5, -2.5, -0.5, 0.5, 1.5, 3.5].map((at) =>
          box([0.34, 0.55, 0.1], [0.72 * at, -1.33, 1.5], DARK),
        ),
      ],
    },
    ...eyes({ at: [0, 0.65, 0.9], size: 1.1, brow: "#2a140a" }),
    ...several("key", KEYS, (at) => ({
      on: "head",
      at: [0.72 * at, -1.55, 1.2],
      parts: [box([0.62, 1, 0.3], [0, 0, 0], at === 2 ? BRASS : TOOTH)],
    })),
    jaw: {
      on: "head",
      at: [0, -2.5, 0],
      parts: [
        box([7, 0.75, 2], [0, 0, 0.2], WOOD),
        lump([1.5, 0.4, 0.6], [0, 0.45, 0.5], TONGUE),
        ...WAYS.flatMap((way) => [
          drum(0.42, 0.2, 1, [2.9 * way, -0.85, 0.5], TRIM),
          lump([0.3, 0.3, 0.2], [2.9 * way, -1.5, 0.5], BRASS),
        ]),
        ...[-0.6, 0, 0.6].map((x) => lump([0.2, 0.32, 0.2], [x, -0.6, 0.9], BRASS)),
      ],
      marks: [box([6.3, 1.2, 0.1], [0, 0.8, 0.05], THROAT)],
    },
    ...several("arm", WAYS, (way) => ({
      on: "head",
      at: [3.2 * way, 0.3, 0.3],
      parts: [
        ...line(0.13, BRASS, 0, [0, 0], [0.6 * way, -0.3], [way, 0.3]),
        drum(0.42, 0.15, 0.25, [way, 0.4, 0], BRASS),
        drum(0.18, 0.18, 0.9, [way, 0.95, 0], TOOTH),
      ],
      marks: [lump([0.2, 0.38, 0.1], [way, 1.8, 0], "#ffb347")],
    })),
  }),

  act(puppet, mood) {
    const { sway, arrived, fallen, beats, tremble } = mood;
    const [head, flung] = [puppet.joint("head"), Math.max(fallen - LANDS_MS, 0) / 1000];
    puppet.joint("pivot").rotation.z = fallen
      ? 0
      : 0.03 * sway - 1.1 * (1 - arrived) ** 2 * Math.cos(4 * arrived);
    puppet.joint("rope").position.y += 9 * easeOut(during(fallen, SNAPS_MS, DROPS_MS));
    puppet.joint("jaw").position.y -= 0.9 * gape(mood) * Number(!flung);
    head.position.y -= 4 * during(fallen, DROPS_MS, LANDS_MS) ** 2;
    if (fallen > DROPS_MS && !flung) head.scale.set(0.85, 1.2, 1);
    if (flung) {
      const squash = 0.5 * wobble(during(flung, 0, 0.9));
      head.scale.set(1.15 + squash, 0.7 - squash, 1);
      head.rotation.z = 0.1;
    }
    for (const way of WAYS)
      puppet.joint("arm", way).rotation.z = mood.aghast ? 0.7 * way * tremble : 0.3 * sway;
    for (const at of KEYS) {
      const key = puppet.joint("key", at);
      key.position.y -= 0.14 * Math.max(Math.sin(Math.PI * beats + 1.3 * at), 0);
      key.position.x += 0.9 * at * flung;
      key.position.y += (24 + 5 * Math.sin(5 * at)) * flung - 17 * flung ** 2;
      key.rotation.z = (2 * at + 1) * flung;
    }
  },
};
