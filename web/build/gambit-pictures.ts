/** Prints src/wardrobe/gambit.svg, from the drawings that the flat board uses. */

import { oval } from "../src/gambit/flat/drawing.ts";
import { WEAPONS } from "../src/gambit/flat/props.ts";
import { FLAT_FACES, type FlatFace } from "../src/gambit/looks/flat/faces.ts";
import { FLAT_HATS } from "../src/gambit/looks/flat/hats.ts";
import { type Drawing, DYE, tube } from "../src/gambit/looks/flat/marks.ts";
import { FLAT_PROPS } from "../src/gambit/looks/flat/props.ts";
import { TEAMS } from "../src/gambit/palette.ts";

const INK_WIDTH = 2.1;
const { body, trim } = TEAMS.white;

const EYES: Drawing = [
  [oval(-7, 0, 3.2, 4) + oval(7, 0, 3.2, 4), DYE.ink, 0],
  [oval(-8, -1.5, 1.2) + oval(6, -1.5, 1.2), DYE.white, 0],
];
const SMILE: Drawing = [...EYES, ["M-5 8q5 5 10 0", DYE.ink, 2.4]];
const PAWN: Drawing = [
  ["M-8 14C-8 24-11 30-16 36H16C11 30 8 24 8 14z", body],
  ["M-21 44v-2q0-8 8-8h26q8 0 8 8v2z", trim],
  [oval(0, 2, 18), body],
  ...SMILE,
];
const JELLY: Drawing = [
  [oval(0, 16, 22, 5), DYE.white],
  [
    "M-17 15C-21 6-11 3-12-4C-12-15-5-17-2-14Q4-21 9-14C16-16 19-9 15-2C13 4 21 8 17 15Q0 21-17 15z",
    DYE.leaf,
  ],
  [oval(-3, -3, 2, 2.6) + oval(7, -3, 2, 2.6), DYE.ink, 0],
  ["M-5 6q2-3 4 0t4 0t4-1", DYE.ink, 1.8],
  ...tube("M-18-13q-4 4-2 9M21-13q3 5 0 10", DYE.leaf, 1.4, 1),
];
const HORSESHOE: Drawing = [
  ["M-15-18h10v6C-12-2-9 9 0 9S12-2 5-12v-6h10v5C24 4 15 19 0 19S-24 4-15-13z", DYE.pink],
  ["M-12-7h.1M-13 3h.1M-7 12h.1M7 12h.1M13 3h.1M12-7h.1", DYE.ink, 2.4],
];

/** The drawing's origin goes to this place in the picture. Its ink is as wide at any size. */
function at(drawing: Drawing, x: number, y: number, size = 1, turn = 0): string {
  const marks = drawing.map(([d, colour, width]) => {
    if (width) return `<path d="${d}" stroke="${colour}" stroke-width="${width}"/>`;
    return `<path d="${d}" fill="${colour}"${width === 0 ? ' stroke="none"' : ""}/>`;
  });
  const place = `translate(${x} ${y})${turn ? ` rotate(${turn})` : ""} scale(${size})`;
  const ink = (INK_WIDTH / Math.max(size, 0.55)).toFixed(1);
  return `<g transform="${place}" stroke-width="${ink}">${marks.join("")}</g>`;
}

const streaks = (outline: string) => at(tube(outline, DYE.gold, 2, 1.2), 0, 0);
const face = ({ eyes = [], smile = [], nose = [] }: FlatFace) => [...eyes, ...smile, ...nose];

const PICTURES: Record<string, string> = {
  bare: at(PAWN, 24, 15, 0.68),
  cowboy: at(FLAT_HATS.cowboy, 26, 34, 0.81, -10),
  propeller: at(FLAT_HATS.propeller, 24, 38, 1.08),
  sprout: at(FLAT_HATS.sprout, 23, 38),
  saucepan: at(FLAT_HATS.saucepan, 19, 33, 0.86),
  peel: at(FLAT_HATS.peel, 24, 34, 0.92),
  kettlebell: at(FLAT_HATS.kettlebell, 24, 41, 1.2),
  "rubber-duck": at(FLAT_HATS["rubber-duck"], 22.5, 36.5, 1.02),
  "bunny-ears": at(FLAT_HATS["bunny-ears"], 20.5, 37, 0.98),
  mortarboard: at(FLAT_HATS.mortarboard, 24.5, 33, 0.85, -8),
  viking: at(FLAT_HATS.viking, 24, 34, 0.85),
  cherry: at(FLAT_HATS.cherry, 24, 39, 1.2),
  pirate: at(FLAT_HATS.pirate, 24, 35, 0.83),
  cake: at(FLAT_HATS.cake, 24, 39, 1.15),

  plain: at([[oval(0, 2, 18), body], ...SMILE], 24, 22, 1.1),
  moustache: at(face(FLAT_FACES.moustache), 23, 17, 0.96, -8),
  sunglasses: at(face(FLAT_FACES.sunglasses), 24, 24, 1.05, -10),
  "clown-nose":
    at(FLAT_FACES["clown-nose"].nose.slice(1), 24, 18, 2.2) +
    streaks("M24 4v7M9 10l4 5M39 10l-4 5"),
  eyepatch: at(face(FLAT_FACES.eyepatch), 19.5, 25, 1.3),
  monocle: at(face(FLAT_FACES.monocle), 11, 21, 1.12),
  teeth: at(face(FLAT_FACES.teeth), 24, 2, 1.55),
  mask: at(FLAT_FACES.mask.eyes, 24, 25, 0.96, -10),
  spectacles: at(face(FLAT_FACES.spectacles), 24, 25, 0.94, -8),
  pout: at(FLAT_FACES.pout.smile, 22, 2, 1.9, -6),

  surprise: at(WEAPONS.king.prop, 27, 43, 0.36, 24) + at(WEAPONS.pawn.prop, 27, 43, 0.36, -20),
  "frying-pan": at(FLAT_PROPS.pan, 8, 40, 0.41, -45) + at(FLAT_PROPS.egg, 29, 19, 0.4),
  saucer: at(FLAT_PROPS.saucer, 25, 33, 0.41, -10),
  coin: at(FLAT_PROPS.coin, 27, 19, 0.34, -10) + streaks("M6 31q-2-6-1-11M14 39l-4 5M23 42l-1 3"),

  wiggle: at(PAWN, 27, 16, 0.6, 14) + streaks("M9 12q-5 6-2 13M40 24q3 7-2 13"),
  wave:
    at(PAWN, 9, 30, 0.35, -8) +
    at(PAWN, 39, 30, 0.35, 8) +
    at(PAWN, 24, 10, 0.45) +
    streaks("M21 36v7M27 36v7"),
  backflip:
    at(PAWN, 28, 32, 0.5, 155) +
    streaks("M13 43C2 36 1 22 7 13M36 7C44 13 46 24 42 33M41 26l1 7l4-4"),
  jelly: at(JELLY, 23, 23, 0.97),
  gallop: at(HORSESHOE, 28, 24, 0.9, 18) + streaks("M3 17h6M3 25h3M3 33h6"),
};

const PEN = `fill="none" stroke="${DYE.ink}" stroke-linecap="round" stroke-linejoin="round"`;
console.log(
  [
    '<svg xmlns="http://www.w3.org/2000/svg">',
    "<title>Goofy Gambit's wardrobe</title>",
    "<!-- Written by `make portraits`. -->",
    ...Object.entries(PICTURES).map(
      ([id, marks]) => `<symbol id="${id}" viewBox="0 0 48 48" ${PEN}>${marks}</symbol>`,
    ),
    "</svg>",
  ].join("\n"),
);
