import type { Voice } from "../board/babble.ts";

export const voices: Record<string, Voice> = {
  crumb: { note: 81, wave: "triangle", syllablesASecond: 11, range: 7, slide: 3 },
  gobbles: { note: 52, wave: "square", syllablesASecond: 6, range: 5, slide: -5, shakes: 2 },
  duchess: { note: 74, wave: "sine", syllablesASecond: 6, range: 12, slide: -2 },
  wobbles: { note: 67, wave: "sine", syllablesASecond: 4, range: 4, slide: 4, shakes: 3 },
  swapsy: { note: 57, wave: "square", syllablesASecond: 8, range: 7, slide: 0 },
  neigh: { note: 71, wave: "sawtooth", syllablesASecond: 4.5, range: 8, slide: -3, shakes: 4 },
  lou: { note: 47, wave: "sawtooth", syllablesASecond: 6.5, range: 2, slide: 2 },
  flambe: { note: 53, wave: "sawtooth", syllablesASecond: 10, range: 9, slide: -4 },
  granny: { note: 70, wave: "triangle", syllablesASecond: 5, range: 4, slide: -1, shakes: 2 },
  master: { note: 45, wave: "square", syllablesASecond: 4, range: 5, slide: 3 },
};
