/** Cheat Day: the king of the doughnuts, whose hole is his mouth. In the end he can't resist. */

import { ConeGeometry, TorusGeometry } from "three";
import { arch, during, easeOut, scatter } from "../../../shell/motion.ts";
import type { Part } from "../../../stage/painting.ts";
import { box, drum, IVORY, line, lump, WAYS } from "../shapes.ts";
import { type Character, LANDS_AT, wobble } from "./character.ts";
import { eyes, gape, THROAT, TONGUE, TOOTH } from "./face.ts";
import { several } from "./puppet.ts";

const [DOUGH, ICING, CROWN, STEEL] = ["#d9a25e", "#5e321c", "#e6b422", "#aab0c4"];
const SPRINKLES = ["#6fd6b0", "#e4dfd2", "#b79cf0"];
const RING = { radius: 2.35, thick: 1.2 };
/** The quarters go in this order: right, bottom, left and top. */
const BITES_MS = [400, 750, 1100, 1450];
const QUARTERS = [0, 1, 2, 3];

export const doughnut: Character = {
  crash: { ms: 1450, colour: DOUGH },

  joints: () => ({
    head: { on: "root", at: [0, 5.6, 0] },
    ...several("quarter", QUARTERS, (at) => ({ on: "head", ...quarter((-at * Math.PI) / 2) })),
    ...eyes({ at: [0, 2.05, 1.1], size: 0.95, brow: "#24120a" }),
    throat: { on: "head", marks: [lump([1.5, 1.5, 0.05], [0, 0, -0.2], THROAT)] },
    ...several("teeth", WAYS, (way) => ({
      on: "throat",
      parts: [-0.72, -0.24, 0.24, 0.72].map((x) =>
        box([0.42, 0.8, 0.1], [x, 0.5 * way, 0.1], TOOTH),
      ),
    })),
    tongue: {
      on: "throat",
      at: [0.15, -0.6, 1.1],
      parts: [lump([0.55, 0.8, 0.15], [0, -0.5, 0], TONGUE)],
    },
    crown: {
      on: "head",
      at: [0.3, 3.55, 0.3],
      parts: [
        drum(1.05, 0.9, 0.5, [0, 0.1, 0], CROWN),
        ...[-0.75, 0, 0.75].map(
          (x): Part => [new ConeGeometry(0.34, 0.75, 8).translate(x, 0.7, 0.5), CROWN],
        ),
      ],
    },
    ...several("arm", WAYS, (way) => ({
      on: "head",
      at: [3.2 * way, -0.7, 0.9],
      parts: [
        ...line(0.17, DOUGH, 0, [0, 0], [0.55 * way, -0.6], [0.85 * way, 0.2]),
        lump([0.42, 0.42, 0.35], [0.85 * way, 0.35, 0.2], IVORY),
        ...(way < 0
          ? fork(-0.85)
          : [
              ...line(0.09, STEEL, 0, [0.85, 0], [0.85, 1.2]),
              lump([0.26, 0.95, 0.06], [0.95, 1.9, 0], STEEL),
            ]),
      ],
    })),
    ...several("leg", WAYS, (way) => ({
      on: "head",
      at: [1.6 * way, -2.9, -0.2],
      parts: [
        ...line(0.19, DOUGH, 0, [0, 0], [0.55 * way, -1.1], [0.4 * way, -2.2]),
        lump([0.85, 0.4, 0.6], [0.8 * way, -2.3, 0.2], IVORY),
      ],
    })),
  }),

  act(puppet, mood) {
    const { sway, arrived, fallen } = mood;
    const [head, rolling] = [puppet.joint("head"), 1 - during(arrived, 0, LANDS_AT)];
    const chomp = Math.max(...BITES_MS.map((ms) => arch(during(fallen, ms - 140, ms + 140))));
    const eaten = BITES_MS.filter((ms) => fallen >= ms).length;
    const squash = 0.04 * sway ** 2 + 0.16 * chomp + 0.3 * wobble(during(arrived, LANDS_AT, 1));
    head.position.x -= 16 * rolling;
    head.rotation.z = 6.3 * rolling + 0.09 * sway;
    head.scale.set(1 + squash, 1 - squash, 1);
    // What is left hangs in the air for a moment.
    head.position.y -= 7 * during(fallen, 2100, 2550) ** 2;
    for (const at of QUARTERS) puppet.show("quarter", at >= eaten, at);
    puppet.show("throat", eaten < 4 ? 1 + 0.15 * Number(fallen > 0) : 0);
    puppet.joint("throat").position.z = fallen ? 1.2 : 0;
    puppet.show("tongue", fallen ? 0 : mood.gloat || 0.8 * mood.tired ** 3);
    puppet.joint("crown").rotation.z = -0.2 - 0.3 * mood.tired;
    puppet.joint("crown").position.y +=
      0.6 * mood.hurt + 1.2 * arch(easeOut(during(fallen, 1450, 2100)));
    for (const way of WAYS) {
      puppet.joint("teeth", way).position.y =
        way * (fallen ? 0.6 * (1 - chomp) : 0.15 + 0.45 * gape(mood));
      puppet.joint("arm", way).rotation.z = 0.3 * sway + way * chomp;
      puppet.joint("leg", way).rotation.z = way * 0.35 * Math.max(way * sway, 0);
      puppet.show("arm", eaten < 2 - way, way);
      puppet.show("leg", eaten < 2 && 1 - rolling, way);
    }
  },
};

/** Its middle is at this angle. The ends are bare dough, which a bite shows. */
function quarter(angle: number) {
  const [{ radius, thick }, span, random] = [RING, Math.PI / 2, scatter(Math.round(9 - angle))];
  const arc = (tube: number, z: number) =>
    new TorusGeometry(radius, tube, 14, 10, span)
      .rotateZ(angle - span / 2)
      .scale(1, 1, 0.7)
      .translate(0, 0, z);
  const round = (turn: number, out: number, z: number): [number, number, number] => [
    out * Math.cos(turn),
    out * Math.sin(turn),
    z,
  ];
  const sprinkles = Array.from({ length: 9 }, (_, at) => {
    const place = round(angle + (span * (at - 4)) / 9, radius + 0.55 * ((at % 3) - 1), 1);
    return box([0.42, 0.13, 0.05], place, SPRINKLES[(at + (at >> 2)) % 3] ?? IVORY, random(0, 3));
  });
  const ends = WAYS.map((way) =>
    lump(
      [0.95 * thick, 0.95 * thick, 0.6],
      round(angle + (way * span) / 2, radius, -0.1),
      "#e8c890",
    ),
  );
  const parts: Part[] = [
    [arc(thick, 0), DOUGH],
    [arc(0.86 * thick, 0.25), ICING],
  ];
  return { parts, marks: [...ends, ...sprinkles] };
}

function fork(x: number): Part[] {
  const prongs = [-0.3, 0, 0.3].flatMap((out) =>
    line(0.07, STEEL, 0, [x, 1.5], [x + out, 1.9], [x + out, 2.7]),
  );
  return [...line(0.09, STEEL, 0, [x, 0], [x, 1.5]), ...prongs];
}
