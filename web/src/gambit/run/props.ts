/** A picture for each gag and remedy, and the other props. Each fits a box 100 wide round the origin. */

import { band, oval } from "../flat/drawing.ts";
import { type Drawing, DYE, tube } from "../looks/flat/marks.ts";
import { COLOURS } from "../palette.ts";

const { gold, oldGold, white, red, wine, orange, leather, soil, pink, violet } = DYE;
const { navy, blue, ice, leaf, iron, silver, ink } = DYE;
const GREEN = "#2c9a3a";

export const DUCK: Drawing = [
  ["M26-22q22-4 22 5t-22 7z", orange],
  ["M-42-12Q-28 2-8-2H20C40 8 32 34 2 34S-42 16-42-12z", gold],
  [oval(13, -18, 19), gold],
  [oval(19, -22, 3.6), ink, 0],
  ["M-20 10q11 15 27 3", oldGold, 4.5],
];
export const FIST: Drawing = [
  ["M-26-22C-14-42 42-42 44-4C44 32 0 34-26 20z", red],
  ["M-16-22C-16-44 16-46 16-28Q12-14-6-14", red],
  ["M-44-23h20v45h-20z", white],
  ["M24-18q10 6 10 16", "#ffb3ba", 5],
];
export const EGG: Drawing = [["M0-38C24-38 32 0 30 12C28 44-28 44-30 12C-32 0-24-38 0-38z", white]];
export const BARREL: Drawing = [
  ["M-34-14L32-21V21L-34 14C-50 12-50-12-34-14z", iron],
  ["M28-25h12v50h-12z", silver],
  [oval(-12, 20, 17), leather],
  [oval(-12, 20, 5), gold],
];
export const BLADES: Drawing = [
  ["M0 0C-50-22-54 18 0 0z", blue],
  ["M0 0C54-18 50 22 0 0z", red],
  [oval(0, 0, 5), gold],
];
export const WEIGHT: Drawing = [
  ...tube("M-19-8C-36-52 36-52 19-8", silver, 9, 3),
  ["M-20 44C-52 22-38-18 0-18S52 22 20 44z", iron],
  ["M-23 8q4-12 14-15", silver, 5],
];
export const UPPER_TEETH: Drawing = [
  ["M-42-6C-44-44 44-44 42-6z", wine],
  [
    "M-38-12h19v18q-10 6-19 0zM-19-12H0v20q-10 6-19 0zM0-12h19v20q-10 6-19 0zM19-12h19v18q-10 6-19 0z",
    white,
  ],
  [oval(-14, -36, 10) + oval(14, -36, 10), white],
  [oval(-12, -35, 4) + oval(12, -35, 4), ink, 0],
];
export const LOWER_TEETH: Drawing = [
  ["M-40 22C-40 48 40 48 40 22z", wine],
  [
    "M-34 26h17V12q-9-5-17 0zM-17 26H0V11q-9-5-17 0zM0 26h17V11q-9-5-17 0zM17 26h17V12q-9-5-17 0z",
    white,
  ],
];
export const TEETH = [...LOWER_TEETH, ...UPPER_TEETH];
export const STAR: Drawing = [["M0-44L12-15 44-13 20 8 28 40 0 23-28 40-20 8-44-13-12-15z", gold]];
export const BURST: Drawing = [
  [
    "M0-48L11-25 34-35 27-10 49 0 27 11 35 35 11 26 0 48-11 26-35 35-27 11-49 0-27-10-34-35-11-25z",
    gold,
  ],
];
export const FLAKE: Drawing = tube("M0-38V38M-33-19L33 19M-33 19L33-19", ice, 11, 6);
export const CROWN: Drawing = [["M-34 30L-43-24-19-2 0-36 19-2 43-24 34 30z", gold]];
export const WARNING: Drawing = [
  ...tube("M0-36L40 34H-40z", COLOURS.capture, 8, 6),
  ["M0-36L40 34H-40z", "#e0173a", 0],
  ["M0-12V8M0 24v.1", white, 12],
];
export const SKULL: Drawing = [
  [oval(0, 0, 49), "#e0173a"],
  ["M-17 20C-44 6-34-35 0-35S44 6 17 20V33H-17z", white],
  [oval(-13, -4, 9) + oval(13, -4, 9), ink, 0],
  ["M-6 23v9M6 23v9", ink, 4],
];
export const CROSS: Drawing = [
  [oval(0, 0, 48), "#e0173a"],
  ["M-20-20L20 20M20-20L-20 20", white, 15],
];
export const ARROW: Drawing = [["M-40-13H2V-36L44 0 2 36V13H-40z", white]];

export const peel = (colour: string): Drawing => [
  ["M-7-14C-14 12-28 16-46 14C-36 36-10 30 0 8C10 30 36 36 46 14C28 16 14 12 7-14z", colour],
  ["M-10-12C-16 10-14 30 0 42C14 30 16 10 10-12L5-30H-5z", colour],
  ["M-5-30v-9h10v9z", soil],
];

export const PICTURES: Record<string, Drawing> = {
  mallet: [
    ["M-6 46V-10h12V46z", leather],
    ["M-28-38h56v40h-56zM-9-38V2M9-38V2", red],
    ["M-42-43h15V7h-15zM27-43h15V7H27z", gold],
  ],
  glove: FIST,
  cannon: [
    ["M33-34q15-3 15 3t-15 5z", orange],
    [oval(22, -28, 16), gold],
    [oval(26, -32, 3), ink, 0],
    ["M-40 6L8-28 34 8-22 32C-40 36-50 16-40 6z", iron],
    ["M3-27l10-7L41 6 31 13z", silver],
    [oval(-8, 28, 18), leather],
    [oval(-8, 28, 5), gold],
  ],
  pie: [
    ["M-40 8C-50-10-32-20-24-16C-22-36 22-36 24-16C32-20 50-10 40 8z", ice],
    ["M-46 6H46L34 36H-34z", orange],
    ["M-22 14l3 15M0 14v15M22 14l-3 15", DYE.ginger, 4],
    ["M-20-8q8 6 16 0M6-12q8 6 16 0", blue, 4],
    [oval(0, -35, 9), red],
  ],
  parasol: [
    ...tube("M0-44V34q0 10-9 10t-9-8", gold, 5, 3),
    ["M-47 2C-42-50 42-50 47 2q-12-10-23 0q-12-10-24 0q-12-10-24 0q-11-10-23 0z", "#ff6f91"],
    ["M0-37Q-22-24-24 2q12-10 24 0q12-10 24 0Q22-24 0-37z", white],
  ],
  banana: peel(gold),
  pogo: [
    ...tube("M0-40V46", silver, 7, 3),
    ...tube("M-26-40H26", red, 10, 3),
    ...tube("M-14 14L14 21-14 28 14 35", blue, 6, 3),
    ...tube("M-26 2H26", violet, 9, 3),
  ],
  skates: [
    ["M-34-42H2V-14C24-12 42-6 42 14H-34z", blue],
    ["M-38 12H45v10H-38z", white],
    ["M-8-32H4M-8-21H4", white, 5],
    [oval(-20, 32, 13) + oval(25, 32, 13), gold],
    [oval(-20, 32, 3) + oval(25, 32, 3), ink, 0],
  ],
  kite: [
    ...tube("M-8 22Q-2 38-20 36T-40 44", white, 4, 2.5),
    ["M22-46L44-8-10 26-14-34z", violet],
    ["M22-46L13-20-14-34zM13-20L44-8-10 26z", gold],
  ],
  shoes: [
    ["M-40-30H-12V-4C8-24 46-18 46 12V20H-40z", red],
    ["M-44 18H48v12H-44z", white],
    [oval(-4, -14, 9), gold],
    ["M20-4q12 0 15 10", "#ffb3ba", 5],
  ],
  frog: [
    ["M-46 38Q-46 14-26 18V38zM46 38Q46 14 26 18V38z", GREEN],
    ["M-36 6C-36-30 36-30 36 6C36 46-36 46-36 6z", leaf],
    [oval(-18, -24, 14) + oval(18, -24, 14), white],
    [oval(-16, -23, 6) + oval(16, -23, 6), ink, 0],
    ["M-22 4Q0 22 22 4", ink, 4.5],
  ],
  cushion: [
    ["M14-12L38-30 47-16 24 4z", "#ff5d8f"],
    [oval(-8, 12, 37, 30), "#ff5d8f"],
    ["M-24 4l7 4-7 4M6 4l-7 4 7 4", ink, 4],
    [oval(-9, 24, 7, 5), wine],
    [oval(33, -41, 7) + oval(16, -37, 5), leaf],
  ],
  cocoa: [
    ...tube("M22 0C50-4 48 30 20 28", red, 7, 3),
    ["M-36-10H26V26Q26 44 6 44H-16Q-36 44-36 26z", red],
    [oval(-5, -10, 31, 9), soil],
    ["M-5 33C-28 16-13 6-5 16C3 6 18 16-5 33z", white, 0],
    ...tube("M-16-24q-8-8 0-18M6-24q-8-8 0-18", white, 5, 2.5),
  ],
  magnet: [
    ["M-40-22h25V4C-15 24 15 24 15 4V-22h25V4C40 58-40 58-40 4z", red],
    ["M-40-42h25v22h-25zM15-42h25v22H15z", silver],
  ],
  gum: [
    ["M-42 42Q-44 24-22 26H22Q44 24 42 42z", "#ff5db1"],
    [oval(0, -6, 38), pink],
    ["M-24-12q3-14 16-18", white, 7],
  ],
  ball: [
    [oval(0, 0, 42), navy],
    [oval(-6, -20, 7) + oval(15, -16, 7) + oval(2, 4, 8), ink, 0],
    ["M-31 2q1 16 14 25", "#9db0ff", 6],
  ],
  fish: [
    ["M-22 0L-47-24-41 0-47 24z", "#2fa8e0"],
    ["M-28 0C-8-36 32-30 47 0C32 30-8 36-28 0z", blue],
    ["M14-21q-10 21 0 42M36 9l10-3", ink, 3.5],
    [oval(28, -6, 7), white],
    [oval(29, -6, 3), ink, 0],
  ],
  pan: [
    ...tube("M14 14L40 40", leather, 11, 3),
    [oval(-10, -10, 36), iron],
    ["M-32-14C-32-34-10-36 0-28C18-24 14 2 0 8C-16 18-34 6-32-14z", white],
    [oval(-10, -11, 10), gold],
  ],
  boomerang: [
    [
      "M-44 26C-34-8-18-38 0-38S34-8 44 26Q38 40 26 28C18 8 8-8 0-8S-18 8-26 28Q-38 40-44 26z",
      orange,
    ],
    ["M-36 6l14 8M36 6l-14 8M0-34v22", white, 6],
  ],
  chicken: [
    ["M-12-32Q-14-50-2-42Q6-52 10-40Q22-44 14-30z", red],
    ["M14-28L38-30 22-20 36-8 12-12z", orange],
    ["M-10-28C-6-42 18-38 16-22L10 2C30 14 22 42-6 42S-44 24-44 8Q-30 16-10 4z", gold],
    [oval(4, -26, 6), white],
    [oval(5, -26, 2.6), ink, 0],
    ["M-20 22q10 12 24 0", oldGold, 4.5],
  ],
  lollipop: [
    ...tube("M0 10V46", white, 7, 3),
    [oval(0, -12, 34), white],
    ["M0-12a5 5 0 0 1 10 0a11 11 0 0 1-22 0a17 17 0 0 1 34 0a23 23 0 0 1-46 0", violet, 7],
  ],
  cheese: [
    ["M-44 2L18-22Q38-16 44 2z", "#ffe98a"],
    ["M-44 2H44V40H-44z", gold],
    [oval(-24, 20, 7) + oval(6, 26, 8) + oval(28, 14, 5), oldGold, 0],
    ...tube("M-28-16q-9-7 0-14t0-14M-6-24q-9-6 0-11t0-10", leaf, 5, 2.5),
  ],
  propeller: [
    ["M0 0V-24", ink, 8],
    ["M-36 38C-36-14 36-14 36 38z", gold],
    ["M-36 38C-36 14-20-1 0-1Q-14 10-14 38z", red],
    ["M36 38C36 14 20-1 0-1Q14 10 14 38z", blue],
    ["M0-26C-56-54-60-4 0-26z", blue],
    ["M0-26C60-48 56 2 0-26z", red],
    [oval(0, -26, 6), gold],
  ],
  spinach: [
    ["M-22-12C-46-32-20-48-8-30C-8-54 22-50 14-28C34-42 44-18 22-12z", leaf],
    ["M-28-14H28V38Q0 50-28 38z", silver],
    ["M-28-2Q0 6 28-2V28Q0 38-28 28z", GREEN],
    ["M-10 26C-12 10 0 8 12 8C12 22 4 28-10 26z", leaf, 0],
  ],
  glue: [
    ["M-7-26L0-48 7-26z", orange],
    [band(-10, 10, -28, 12), orange],
    ["M-18-16H18Q28-10 28 4V44H-28V4Q-28-10-18-16z", white],
    ["M0 34C-30 12-10-2 0 12C10-2 30 12 0 34z", red],
  ],
  icing: [
    ["M-28 10H28L20 46H-20z", blue],
    ["M-34 14C-46 0-30-8-22-8C-30-22-10-24 0-24S30-22 22-8C30-8 46 0 34 14z", pink],
    ["M-15-22L-20-44-8-35 0-48 8-35 20-44 15-22z", gold],
  ],
  lullaby: [
    ["M2-42C-54-34-54 44 4 44Q28 44 40 22C0 32-20-10 2-42z", gold],
    ...tube("M18-30h22L18-6h22", ice, 6, 3),
    ["M-26 6q6 6 12 0", ink, 3.5],
  ],
};
