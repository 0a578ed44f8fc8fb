/** What makes a named piece's face its own. The origin is between the eyes, as in `looks/flat/faces.ts`. */

import { oval } from "../flat/drawing.ts";
import type { FlatFace } from "../looks/flat/faces.ts";
import { DYE, tube } from "../looks/flat/marks.ts";
import { SPRINKLES } from "../palette.ts";

const { ink, white, ginger, pink } = DYE;

/** Each comes in more than one colour. */
const QUIRKS: ((colour: string) => FlatFace)[] = [
  (colour) => ({ eyes: tube(`${oval(-8, 0, 7)}${oval(8, 0, 7)}`, colour, 2, 1) }),
  () => ({ eyes: [["M-14-8Q-7-12 0-8Q7-12 14-8", ink, 4.4]] }),
  (colour) => ({
    eyes: [
      ["M-12-15L-25-22-23-8zM-12-15L-3-25 0-12z", colour],
      [oval(-12, -15, 3), colour],
    ],
  }),
  (colour) => ({ nose: [[oval(0, 6, 4.6, 4), colour]] }),
  (colour) => ({ eyes: tube("M-16-9Q0-13 16-9M16-9l7-4M16-9l7 4", colour, 3.6, 1.2) }),
  () => ({
    nose: [
      [oval(-13, 7, 5, 3.6) + oval(13, 7, 5, 3.6), pink, 0],
      ["M-15 6h.1M-11 8h.1M15 6h.1M11 8h.1", ginger, 2],
    ],
  }),
  (colour) => ({
    eyes: [
      [oval(-7, -1, 7.5) + oval(8, 0, 5.5), white],
      [oval(-9, -3, 3) + oval(9, 2, 2.6), ink, 0],
      ["M-14-12l10-2", colour, 3],
    ],
  }),
  (colour) => ({ eyes: [["M-9-11Q-14-24-4-21Q0-28 5-20Q14-22 9-11Q0-15-9-11z", colour]] }),
  () => ({ nose: [["M-4.5 11v7h9v-7M0 12v6", white]], eyes: [["M-12-9l8-2M12-9l-8-2", ink, 2]] }),
  (colour) => ({
    eyes: [
      ["M-12 0a5 6 0 0 1 10 0zM2 0a5 6 0 0 1 10 0z", colour],
      ["M-12 0l-4-3M12 0l4-3", ink, 1.8],
    ],
  }),
  (colour) => ({ nose: [["M0 19L-10 14V25zM0 19L10 14V25z", colour]] }),
];

export const quirkOf = (face: number): FlatFace =>
  QUIRKS[face % QUIRKS.length]?.(SPRINKLES[face % SPRINKLES.length] ?? pink) ?? {};
