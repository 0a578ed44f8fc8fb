/**
 * The Cake Stand Polka, in two-four. It is written in degrees of the scale, so that it can turn to
 * the minor at any note.
 *
 * A bar is its chord's degree, a colon, and eight sixteenths. `1` to `7` are the scale, `a` to `g`
 * the octave above and `E` to `G` the fifth to the seventh below. A dot holds, and a dash rests.
 */

const STRAINS = {
  icing: `1:5-345-a- 1:5-3-1.-- 5:4-234-7- 5:5-4-2.-- 5:2-345-5- 5:7-656-7- 1:a-5-3-6- 1:5..-----
          1:5-345-a- 1:c-b-a.-- 4:6-456-a- 4:b-a-6.-- 1:5-a-5-3- 5:432-5-G- 1:1-3-1--- 1:--------`,
  whisk: `5:--5-7ab- 5:b-7-5.-- 1:--5-abc- 1:c-a-5.-- 2:6-6-b.a- 2:6-4-2.-- 5:5-7-6-4- 1:3.4-5---
          6:--3-67a- 6:a-6-3.-- 4:--4-6ab- 1:c-a-5.-- 2:6-b-6-4- 5:5654327- 1:a-5-a--- 1:--------`,
  custard: `1:E...1.2. 1:3...--3- 1:4.3.2.1. 5:2...---- 5:E...G.1. 5:2...--2- 5:5.4.3.2. 1:3...----
            1:E...1.2. 1:3...5.-- 4:6...4.-- 2:6.5.4.2. 1:3.5.1.3. 5:2..-G.E. 1:1...---- 1:--------`,
  crumbs: `1:a-a---5- 1:--3----- 5:7-7---5- 5:--2----- 4:6-6---4- 1:5-5---3- 2:2-4-6-4- 5:5---E---
           1:a-a---5- 1:--c----- 4:b-b---6- 4:--4----- 1:345-345- 5:234-234- 5:5---7--- 1:a-------`,
  /** The tune takes a rest. */
  vamp: `1:-------- 1:-------- 6:-------- 6:-------- 2:-------- 2:-------- 5:-------- 5:----E-G-`,
};

/** Each strain, and its key in semitones above C. The effects are in C too. */
const FORM: [keyof typeof STRAINS, number][] = [
  ["icing", 0],
  ["whisk", 0],
  ["vamp", 0],
  ["custard", 5],
  ["crumbs", 0],
  ["icing", 0],
  ["vamp", 5],
  ["whisk", -2],
  ["custard", 5],
  ["vamp", 0],
  ["crumbs", -5],
];

const DEGREES = "EFG1234567abcdefg";
const SCALES = { major: [0, 2, 4, 5, 7, 9, 11], minor: [0, 2, 3, 5, 7, 8, 11] };

export const STEPS_A_BAR = 8;

export interface Bar {
  /** Degrees count from 0, which is the keynote. */
  chord: number;
  notes: ({ degree: number; steps: number } | undefined)[];
  key: number;
  /** Which part of the form it is in, and which bar of that part it is. */
  part: number;
  number: number;
}

export const PARTS = FORM.length;
export const BARS: Bar[] = FORM.flatMap(([strain, key], part) =>
  STRAINS[strain].split(/\s+/).map((text, number) => ({ ...read(text), key, part, number })),
);

/** Semitones above the keynote. */
export function semitonesOf(degree: number, isMinor: boolean): number {
  const octave = Math.floor(degree / 7);
  return 12 * octave + (SCALES[isMinor ? "minor" : "major"][degree - 7 * octave] ?? 0);
}

function read(text: string): Pick<Bar, "chord" | "notes"> {
  const [chord, tune = ""] = text.split(":");
  const notes = [...tune].map((sign, step) => {
    const held = tune.slice(step + 1).search(/[^.]|$/);
    const index = DEGREES.indexOf(sign);
    return index < 0 ? undefined : { degree: index - DEGREES.indexOf("1"), steps: 1 + held };
  });
  return { chord: Number(chord) - 1, notes };
}
