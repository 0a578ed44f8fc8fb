/** The face that every boss makes: it watches him, winces, laughs, sweats and sees stars. */

import { CircleGeometry } from "three";
import { mix } from "../../../shell/motion.ts";
import type { Part } from "../../../stage/painting.ts";
import { box, line, lump, type Triple, WAYS } from "../shapes.ts";
import type { Mood } from "./character.ts";
import { type Joints, type Puppet, several } from "./puppet.ts";

export const [DARK, THROAT, TONGUE, TOOTH] = ["#0d0b18", "#3a0d1e", "#d9566c", "#e4dfd2"];
const STARS = [0, 1, 2];

interface Features {
  /** Between the eyes, on the front of the head. */
  at: Triple;
  size: number;
  brow: string;
  white?: string;
}

export function eyes({ at: [x, y, z], size: s, brow, white = "#f2efe6" }: Features): Joints {
  const beside = (way: number, up = 0): Triple => [x + 0.86 * s * way, y + up * s, z];
  const stroke = (way: number) =>
    line(0.15 * s, DARK, 0.3, [-0.42 * s, -0.42 * s * way], [0.42 * s, 0.42 * s * way]);
  return {
    ...several("eye", WAYS, (way) => ({
      on: "head",
      at: beside(way),
      marks: [
        lump([0.86 * s, 0.94 * s, 0.1], [0, 0, 0], DARK),
        lump([0.75 * s, 0.83 * s, 0.15], [0, 0, 0.1], white),
      ],
    })),
    ...several("pupil", WAYS, (way) => ({
      on: `eye${way}`,
      at: [0, 0, 0.28],
      marks: [
        lump([0.33 * s, 0.37 * s, 0.05], [0, 0, 0], DARK),
        lump([0.1 * s, 0.1 * s, 0.03], [-0.1 * s, 0.13 * s, 0.06], "#fff"),
      ],
    })),
    ...several("cross", WAYS, (way) => ({ on: `eye${way}`, marks: WAYS.flatMap(stroke) })),
    ...several("brow", WAYS, (way) => ({
      on: "head",
      at: beside(way, 0.74),
      parts: line(0.23 * s, brow, 0.45, [-0.66 * s, 0], [0.66 * s, 0]),
    })),
    plaster: {
      on: "head",
      at: [x - 1.85 * s, y - 1.05 * s, z],
      parts: WAYS.map((way) =>
        box([1.15 * s, 0.36 * s, 0.1], [0, 0, 0.05 * way], "#f3d3a0", 0.7 * way),
      ),
    },
    sweat: {
      on: "head",
      at: [x + 2.05 * s, y + 0.6 * s, z + 0.3],
      parts: [
        lump([0.3, 0.34, 0.1], [0, 0, 0], "#bfeaff"),
        lump([0.15, 0.4, 0.1], [0, 0.25, 0], "#bfeaff"),
      ],
    },
    ...several("star", STARS, () => ({
      on: "head",
      at: [x, y + 1.9 * s, z + 0.6],
      marks: [0, Math.PI].map((turn): Part => [new CircleGeometry(0.48, 3, turn), "#ffe14d"]),
    })),
  };
}

/** Without one, a boss works a mouth of its own. */
export function mouth(at: Triple, s: number): Joints {
  const half = (radius: number, deep: number, y: number, z: number, colour: string): Part => [
    new CircleGeometry(radius * s, 20, Math.PI, Math.PI).scale(1, deep, 1).translate(0, y * s, z),
    colour,
  ];
  const gaps = [-0.6, -0.2, 0.2, 0.6].map((x) =>
    box([0.06 * s, 0.62 * s, 0.02], [x * s, -0.1 * s, 0.1], DARK),
  );
  return {
    grin: {
      on: "head",
      at,
      marks: [half(1.3, 0.62, 0.3, 0, DARK), half(1.14, 0.54, 0.2, 0.05, TOOTH), ...gaps],
    },
    laugh: {
      on: "head",
      at,
      marks: [
        half(1.3, 1.05, 0.3, 0, DARK),
        half(1.18, 1, 0.21, 0.04, THROAT),
        box([2 * s, 0.28 * s, 0.02], [0, 0.07 * s, 0.08], TOOTH),
        lump([0.55 * s, 0.26 * s, 0.02], [0, -0.66 * s, 0.08], TONGUE),
      ],
    },
    gasp: {
      on: "head",
      at,
      marks: [
        lump([0.62 * s, 0.66 * s, 0.04], [0, -0.2 * s, 0], DARK),
        lump([0.36 * s, 0.2 * s, 0.04], [0, -0.55 * s, 0.05], TONGUE),
      ],
    },
  };
}

export function moveEyes(puppet: Puppet, mood: Mood): void {
  const { gaze, hurt, gloat, tired, aghast, out, beats } = mood;
  const [dizzy, spin] = [tired === 1 && !aghast, 2 * Math.PI * beats];
  for (const way of WAYS) {
    const [eye, pupil, brow] = [
      puppet.joint("eye", way),
      puppet.joint("pupil", way),
      puppet.joint("brow", way),
    ];
    // The eye on his side takes the blow.
    const wince = hurt * (way * gaze >= 0 ? 0.85 : -0.2);
    const blink = beats % 7 > 6.8 ? 0.9 : 0;
    if (aghast) eye.scale.setScalar(1.25);
    else if (tired < 1) eye.scale.y = 1 - (0.4 * gloat || blink || wince);
    if (dizzy) pupil.position.set(0.3 * Math.cos(way * spin), 0.3 * Math.sin(spin), 0.28);
    else if (!aghast) pupil.position.set(0.34 * gaze - 0.06 * way, -0.22, 0.28);
    pupil.scale.setScalar(out ? 0 : aghast ? 0.45 : 1);
    puppet.show("cross", out, way);
    const worry = tired === 1 ? 1 : Math.max(hurt, tired > 0.75 ? 0.8 : 0) * (1 - gloat);
    brow.rotation.z = way * mix(0.42, -0.36, worry);
    brow.position.y += 0.3 * worry + 0.4 * Number(aghast) - 0.1 * gloat;
  }
  puppet.show("plaster", tired >= 0.5 && !mood.fallen);
  puppet.show("sweat", tired >= 0.25 && !out);
  puppet.joint("sweat").position.y -= 0.5 * (beats % 2);
  for (const star of STARS) {
    const angle = spin / 2 + 2.1 * star;
    puppet.show("star", dizzy, star);
    puppet.joint("star", star).position.x += 2 * Math.cos(angle);
    puppet.joint("star", star).position.y += 0.35 * Math.sin(angle);
  }
}

export function moveMouth(puppet: Puppet, { hurt, gloat, tired, aghast, tremble }: Mood): void {
  const shape = gloat > 0.1 ? "laugh" : hurt > 0.2 || tired === 1 ? "gasp" : "grin";
  for (const name of ["grin", "laugh", "gasp"]) puppet.show(name, name === shape);
  puppet.joint("laugh").scale.y *= 0.9 + 0.15 * tremble;
  if (aghast) puppet.joint("gasp").scale.multiplyScalar(1.35);
  // A grin upside down is a grimace.
  if (tired > 0.75) puppet.joint("grin").rotation.z = Math.PI;
  if (tired > 0.75) puppet.joint("grin").position.y -= 0.3;
}

/** How far a jaw of its own is open, from 0 to 1. */
export function gape({ hurt, gloat, tired, tremble, sway }: Mood): number {
  return tired === 1 ? 1 : Math.max(0.3 * sway ** 2, 0.7 * hurt, gloat * (0.8 + 0.2 * tremble));
}
