import type { Voice } from "../board/babble.ts";

export const voices: Record<string, Voice> = {
  pip: { note: 86, wave: "triangle", syllablesASecond: 9, range: 4, slide: 5 },
  gus: { note: 76, wave: "square", syllablesASecond: 13, range: 3, slide: -2 },
  dash: { note: 72, wave: "sawtooth", syllablesASecond: 16, range: 8, slide: 2 },
  myrtle: { note: 58, wave: "triangle", syllablesASecond: 4, range: 2, slide: -2 },
  barty: { note: 55, wave: "square", syllablesASecond: 10, range: 6, slide: 1 },
  edna: { note: 68, wave: "sawtooth", syllablesASecond: 8, range: 2, slide: -7 },
  vix: { note: 66, wave: "triangle", syllablesASecond: 6, range: 9, slide: 4 },
  bruno: { note: 41, wave: "sawtooth", syllablesASecond: 5, range: 3, slide: -3 },
  baa: { note: 64, wave: "sawtooth", syllablesASecond: 4, range: 5, slide: -1, shakes: 4 },
  master: { note: 62, wave: "sine", syllablesASecond: 4.5, range: 5, slide: -3 },
};
