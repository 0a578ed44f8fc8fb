/** The workout track and the game-over piece. Notes are MIDI numbers, and 0 is a rest. */

import type { Tune } from "../../shell/speaker.ts";
import { hiss, pitch, tone } from "../../shell/synth.ts";

const OMITTED = 0.12;

const RIFFS = {
  A: [64, 0, 64, 67, 0, 64, 69, 0, 67, 0, 64, 0, 62, 0, 64, 0],
  B: [64, 0, 64, 67, 0, 69, 71, 0, 74, 0, 71, 69, 0, 67, 69, 0],
  C: [76, 0, 0, 74, 0, 0, 71, 0, 69, 71, 69, 67, 0, 62, 63, 0],
};

interface Layer {
  notes: number[];
  /** A quiet layer drops a note now and then. */
  quiet?: boolean;
  play(out: AudioNode, at: number, hz: number): void;
}

const lowpass = (...hz: number[]) => ({ type: "lowpass" as const, hz, q: 3 });

/** Their lengths are 16, 12, 14, 128, 8 and 10 steps, so the whole takes 24 minutes to repeat. */
const LAYERS: Layer[] = [
  {
    notes: [50, 0, 0, 0, 50, 0, 0, 0, 50, 0, 0, 0, 50, 0, 0, 0],
    play: (out, at, hz) => tone(out, at, { hz, glideTo: 42, gain: 0.2, length: 0.2 }),
  },
  {
    notes: [0, 0, 117, 0, 0, 0, 117, 0, 0, 0, 117, 120],
    quiet: true,
    play: (out, at, hz) => hiss(out, at, { hz, gain: 0.07, length: 0.06 }),
  },
  {
    notes: [40, 0, 40, 40, 0, 40, 43, 0, 40, 40, 0, 38, 40, 0],
    play: (out, at, hz) =>
      tone(out, at, { wave: "sawtooth", hz, filter: lowpass(700, 180), gain: 0.09, length: 0.2 }),
  },
  {
    notes: (["A", "A", "B", "A", "A", "B", "C", "C"] as const).flatMap((name) => RIFFS[name]),
    play: (out, at, hz) =>
      tone(out, at, { wave: "square", hz, filter: lowpass(2400, 900), gain: 0.035, length: 0.24 }),
  },
  {
    notes: [0, 0, 0, 0, 0, 0, 52, 0],
    quiet: true,
    play(out, at, hz) {
      for (const ratio of [1, 1.5, 2]) {
        tone(out, at, {
          wave: "sawtooth",
          hz: hz * ratio,
          filter: lowpass(3000, 500),
          gain: 0.02,
          length: 0.16,
        });
      }
    },
  },
  {
    notes: [88, 0, 83, 0, 91, 0, 86, 83, 0, 79],
    quiet: true,
    play: (out, at, hz) => tone(out, at, { wave: "triangle", hz, gain: 0.016, length: 0.12 }),
  },
];

/** Sixteenths at 140 BPM, in E minor. */
export const workout: Tune = {
  stepSeconds: 60 / 140 / 4,
  play(out, at, step) {
    for (const { notes, quiet, play } of LAYERS) {
      const note = notes[step % notes.length];
      if (note && !(quiet && Math.random() < OMITTED)) play(out, at, pitch(note));
    }
  },
};

const LAMENT = [76, 74, 72, 69, 71, 67, 64, 0, 72, 71, 69, 64, 67, 66, 64, 0];
const [A3, E3] = [57, 52];

/** Beats at 70 BPM, with a bar each of A minor and E minor. */
export const gameOver: Tune = {
  stepSeconds: 60 / 70,
  play(out, at, step) {
    const note = LAMENT[step % LAMENT.length];
    if (note)
      tone(out, at, { wave: "triangle", hz: pitch(note), gain: 0.08, attack: 0.04, length: 1.6 });
    if (step % 4) return;
    const root = step % 8 ? E3 : A3;
    for (const interval of [0, 7, -24]) {
      tone(out, at, {
        hz: pitch(root + interval),
        gain: interval < 0 ? 0.08 : 0.04,
        attack: 0.9,
        length: 6,
      });
    }
  },
};
