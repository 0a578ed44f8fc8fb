/** What BONK CAM's attackers hit with on the flat board, and what its victims leave by. */

import type { Kind } from "../../generated/gambit.ts";
import type { Brush } from "../../shell/canvas.ts";
import { COLOURS } from "../palette.ts";
import { band, inked, oval, type Placement, placed } from "./drawing.ts";

/** Back to front. */
export type Prop = readonly (readonly [outline: string, colour: string])[];

const { gold, icing, ink, plate } = COLOURS;
const [RED, ORANGE, BLUE, PINK] = ["#ff4757", "#ff9f43", "#4fd8ff", "#ff6f91"];

/**
 * One that is `swung` is held at the origin and points up. One that is `thrown` or `aimed` is
 * centred there, and points right.
 */
export const WEAPONS: Record<Kind, { use: "swung" | "thrown" | "aimed"; prop: Prop }> = {
  pawn: {
    use: "swung",
    prop: [
      ["M-4 8V-70h8V8z", gold],
      ["M-26-100h52v40h-52zM-9-100v40M9-100v40", RED],
      ["M-37-104h12v48h-12zM25-104h12v48H25z", gold],
    ],
  },
  knight: {
    use: "thrown",
    prop: [
      ["M-62 0l7-11 8 22 8-22 8 22 5-11-5 11-8-22-8 22-8-22z", icing],
      ["M-14-14C-6-28 30-28 30-2C30 22 0 22-14 13z", RED],
      [oval(2, -17, 12, 7), RED],
      ["M-27-15h14v29h-14z", icing],
    ],
  },
  bishop: {
    use: "swung",
    prop: [
      ["M-20-94h46v66h-46z", icing],
      ["M-26-90h45v68h-45z", "#7a5cff"],
      [oval(-3, -58, 11), gold],
    ],
  },
  rook: {
    use: "thrown",
    prop: [
      ["M-30-8Q-18 2-4-2H16C30 8 22 24 0 24S-30 12-30-8z", gold],
      ["M22-20q16-2 16 5t-16 4z", ORANGE],
      [oval(11, -15, 14), gold],
      [oval(15, -19, 1), ink],
      ["M-14 8q8 12 20 2", gold],
    ],
  },
  queen: {
    use: "thrown",
    prop: [
      ["M0-27q14-4 14 9q14 4 8 18q6 14-8 18q0 13-14 9z", icing],
      ["M2-30v60l-15-9v-42z", ORANGE],
      [oval(26, 0, 6), RED],
    ],
  },
  king: {
    use: "swung",
    prop: [
      ["M0-18L-17 6L0 0L17 6z", "#2fa8e0"],
      ["M0-14C-30-44-24-84 0-104C24-84 30-44 0-14zM-17-68q17 9 34 0", BLUE],
      [oval(-3, -84, 5), icing],
    ],
  },
  tiny_king: {
    use: "aimed",
    prop: [
      ["M-26-4C0-4 18-10 30-32V32C18 10 0 4-26 4z", gold],
      [oval(30, 0, 8, 32), ORANGE],
      [oval(-34, 0, 14, 11), RED],
    ],
  },
};

/** The victim's middle is at the origin, and is drawn over them. */
export const RESCUES: Record<Kind, Prop> = {
  pawn: [
    ["M0-20V-66", ink],
    ["M0-66l-6 8H6z", RED],
    [oval(0, -98, 27, 32), RED],
  ],
  knight: [
    ["M-3-30v-32h6v32z", gold],
    [oval(-27, -62, 26, 7), RED],
    [oval(27, -62, 26, 7), BLUE],
  ],
  bishop: [
    ["M-12 8C-30-30-56-34-72-30q0 16 12 18q0 14 14 13q8 16 34 7z", "#fff"],
    ["M12 8C30-30 56-34 72-30q0 16-12 18q0 14-14 13q-8 16-34 7z", "#fff"],
    [band(-17, 17, -60, 8), gold],
  ],
  rook: [
    ["M-22 40Q-26 78 0 110Q26 78 22 40z", ORANGE],
    ["M-11 40Q-12 64 0 82Q12 64 11 40z", gold],
    ["M-16 0L-44 44H44L16 0zM-26-34Q-16-62 0-74Q16-62 26-34z", RED],
  ],
  queen: [
    ["M0-20V-108", ink],
    ["M-56-62C-48-112 48-112 56-62q-14-10-28 0q-14-10-28 0q-14-10-28 0q-14-10-28 0z", PINK],
  ],
  king: [
    [oval(0, 44, 58, 22), ORANGE],
    ["M-56 40C-46 14 46 14 56 40q-8 14-20 8q-10 12-24 4q-12 10-24 0q-14 8-24-4q-12 6-20-8z", plate],
  ],
  tiny_king: [
    [oval(0, 10, 52), "#bff3ff99"],
    [oval(-26, -18, 7), "#fff"],
  ],
};

export function drawProp(brush: Brush, prop: Prop, at: Placement): void {
  placed(brush, at, () => {
    for (const [outline, colour] of prop) inked(brush, outline, colour);
  });
}
