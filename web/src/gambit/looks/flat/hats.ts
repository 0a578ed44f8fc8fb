/** Each hat rests on the origin. It fits a pawn, whose head is 36 wide, and stays in its square. */

import { oval } from "../../flat/drawing.ts";
import { type Drawing, DYE, tube } from "./marks.ts";

export const FLAT_HATS = {
  cowboy: [
    ["M-13-5C-15-17-11-26-6-25Q0-21 6-25C11-26 15-17 13-5z", DYE.leather],
    ["M-13.5-13Q0-9 13.5-13L13-4H-13z", DYE.red],
    ["M-27-14C-22-7-14-6 0-6S22-7 27-14C29-2 16 2 0 2S-29-2-27-14z", DYE.leather],
  ],
  propeller: [
    ["M0-12v-10", DYE.ink, 4],
    ["M-17 1C-17-20 17-20 17 1z", DYE.gold],
    ["M-17 1C-17-9-9-15 0-15Q-7-10-7 1z", DYE.red],
    ["M17 1C17-9 9-15 0-15Q7-10 7 1z", DYE.blue],
    ["M0-23C-26-34-28-14 0-23z", DYE.blue],
    ["M0-23C28-32 26-12 0-23z", DYE.red],
    [oval(0, -23, 2.6), DYE.gold],
  ],
  sprout: [
    ...tube("M0-4Q-1-11 1-16", DYE.leaf, 3, 2),
    ["M0-14C-2-26-14-26-21-22C-19-12-8-9 0-14z", DYE.leaf],
    ["M1-15C3-28 16-29 23-25C21-14 10-10 1-15z", DYE.leaf],
    ["M-4-16l-8-3M6-17l8-4", "#2c9a3a", 1.6],
    ["M-11 0Q-10-7 0-7T11 0Q0 2-11 0z", DYE.soil],
  ],
  saucepan: [
    ...tube("M14-5L30-9", DYE.liquorice, 4, 1.2),
    ["M-16-1V-15Q-16-20-11-20H11Q16-20 16-15V-1z", DYE.silver],
    ["M-19 2v-5h38v5z", DYE.iron],
    ["M-10-8v-7", DYE.white, 2.6],
  ],
  peel: [
    ["M-4-17C-8-6-16-6-24 3C-12 6-4 0 0-7C4 0 12 6 24 3C16-6 8-6 4-17z", DYE.gold],
    ["M-5-15C-9-6-7 2 0 7C7 2 9-6 5-15L3-22H-3z", DYE.gold],
    ["M-3-22v-5h6v5z", DYE.soil],
  ],
  kettlebell: [
    ...tube("M-7-16C-14-32 14-32 7-16", DYE.silver, 3.4, 1.4),
    ["M-8 2C-21-7-14-20 0-20S21-7 8 2z", DYE.iron],
    ["M-8-9q1-5 5-6", DYE.silver, 2.2],
  ],
  "rubber-duck": [
    ["M12-21q11-2 11 2t-11 4z", DYE.orange],
    ["M-20-17Q-13-10-4-12H10C20-8 17 2 6 2H-5C-16 2-21-7-20-17z", DYE.gold],
    [oval(6, -18, 8.5), DYE.gold],
    [oval(8.5, -20, 1.8), DYE.ink, 0],
    ["M-10-7q5 7 12 2", DYE.oldGold, 2.2],
  ],
  "bunny-ears": [
    ["M-11-3C-22-14-20-27-14-27C-7-27-2-14-3-4z", DYE.white],
    ["M-8-6C-15-13-16-21-13.5-22C-10-21-7-13-8-6z", DYE.pink, 0],
    ["M3-4C1-16 6-26 13-26L17-18Q16-9 11-3z", DYE.white],
    ["M7.5-6Q5-15 11-20Q14-13 7.5-6z", DYE.pink, 0],
    ["M11-26C20-29 27-20 26-12C19-12 13-18 11-26z", DYE.white],
    ...tube("M-14 1Q0-10 14 1", DYE.pink, 3.5, 2),
  ],
  mortarboard: [
    ["M-14-12V-1Q0 4 14-1V-12z", DYE.navy],
    ["M0-23L26-15L0-7L-26-15z", DYE.navy],
    ["M0-15l20 2v7", DYE.gold, 2.2],
    ["M20-7l4 10h-8z", DYE.gold],
    [oval(0, -15, 3, 2), DYE.gold, 0],
  ],
  viking: [
    ["M-13-4C-27-5-29-17-22-26Q-22-14-10-13z", DYE.white],
    ["M13-4C27-5 29-17 22-26Q22-14 10-13z", DYE.white],
    ["M-16-3C-16-24 16-24 16-3z", DYE.silver],
    ["M0-17V-6", DYE.iron, 3],
    ["M-18-6H18V1H-18z", DYE.leather],
    ["M-11-2.5h.1M0-2.5h.1M11-2.5h.1", DYE.gold, 2.6],
  ],
  cherry: [
    ...tube("M0-17Q2-26 12-26", DYE.leaf, 2),
    ["M-12-7C-22-5-18 4-10 1Q-5 5 0 1Q5 5 10 1C18 4 22-5 12-7z", DYE.white],
    ["M0-19C14-25 16-2 0-2S-14-25 0-19z", DYE.red],
    ["M-6-12q0-3 2-4", DYE.white, 2.2],
  ],
  pirate: [
    ["M4-12Q0-23 9-28Q9-23 13-22Q14-27 20-28Q18-23 22-19Q26-11 19-6z", DYE.orange],
    ["M9-10Q6-17 10-20Q12-16 16-20Q22-12 17-7z", DYE.gold, 0],
    [
      "M0-19C11-19 11-8 19-8q4 0 8-3Q28 1 19 2Q0-1-19 2Q-28 1-27-11q4 3 8 3C-11-8-11-19 0-19z",
      DYE.navy,
    ],
    ["M-5-8l10 4m0-4l-10 4", DYE.white, 1.7],
    [oval(0, -11.5, 3.8), DYE.white, 0],
    ["M-1.5-11.5h.1m2.8 0h.1", DYE.ink, 1.5],
  ],
  cake: [
    ...tube("M0-15v-5", DYE.ice, 2.6),
    ["M0-30c5 5 3 8 0 8s-5-3 0-8z", DYE.gold],
    ["M-8-16H8V-7H-8z", DYE.pink],
    ["M-15-7H15V0Q0 4-15 0z", DYE.violet],
    ["M-14-9H14C19-8 17-1 12-4C9 1 5 0 4-4C2 1-2 1-4-4C-5 0-9 1-12-4C-17-1-19-8-14-9z", DYE.pink],
  ],
} satisfies Record<string, Drawing>;

export type HatId = keyof typeof FLAT_HATS;
