/** A sixteen-bar stroll in F major for marimba and bass, in swung eighths. */

import type { Tune } from "../../shell/speaker.ts";
import { hiss, pitch, tone } from "../../shell/synth.ts";

const BEATS_PER_MINUTE = 96;
const STEP_SECONDS = 30 / BEATS_PER_MINUTE;
const SWING = 0.22; // How late an off-beat falls, in steps.
const _ = 0; // A rest.

/** As MIDI notes: the bass's root and fifth, then the voicing. */
const F = [41, 48, 57, 60, 64];
const Dm = [38, 45, 57, 60, 65];
const Gm = [43, 50, 58, 62, 65];
const C7 = [48, 43, 58, 60, 64];
const Bb = [46, 41, 57, 62, 65];
const Am = [45, 40, 55, 60, 64];

const BARS: [chord: number[], melody: number[]][] = [
  [F, [72, _, 69, 72, 77, _, 76, _]],
  [Dm, [74, _, _, 69, 72, _, _, _]],
  [Gm, [70, _, 67, 70, 74, _, 72, 70]],
  [C7, [67, _, _, _, _, _, 69, 70]],
  [F, [72, _, 69, 72, 77, _, 79, _]],
  [Dm, [81, _, _, 77, 74, _, _, _]],
  [C7, [79, _, 76, 72, 70, _, 67, _]],
  [F, [65, _, _, _, _, _, _, _]],
  [Bb, [_, 74, 77, _, 74, _, 70, _]],
  [Am, [_, 72, 76, _, 72, _, 69, _]],
  [Gm, [_, 70, 74, _, 77, _, 74, 70]],
  [C7, [72, _, _, _, _, _, _, _]],
  [Bb, [_, 74, 77, _, 81, _, 77, _]],
  [Am, [79, _, 76, _, 72, _, _, 69]],
  [Gm, [70, _, 74, _, 69, _, 67, _]],
  [C7, [_, _, 64, _, 67, _, 70, _]],
];

export const LOOP_STEPS = BARS.length * 8;

export const music: Tune = {
  stepSeconds: STEP_SECONDS,
  play(out, onBeat, step) {
    const eighth = step % 8;
    const [chord = [], melody = []] = BARS[Math.floor((step % LOOP_STEPS) / 8)] ?? [];
    const [root = 0, fifth = 0, ...voicing] = chord;
    const at = onBeat + (eighth % 2) * SWING * STEP_SECONDS;
    const note = melody[eighth];
    if (note) {
      tone(out, at, { hz: pitch(note), gain: 0.04, length: 0.7 });
      tone(out, at, { hz: pitch(note + 24), gain: 0.007, length: 0.12 });
    }
    if (eighth % 4 === 0) {
      const hz = pitch(eighth ? fifth : root);
      tone(out, at, { hz, gain: 0.05, length: 0.75, attack: 0.012, wave: "triangle" });
    }
    for (const voice of eighth % 4 === 2 ? voicing : []) {
      tone(out, at, { hz: pitch(voice), gain: 0.011, length: 0.35, wave: "triangle" });
    }
    hiss(out, at, { hz: 7000, gain: eighth % 2 ? 0.004 : 0.007, length: 0.06, attack: 0.01 });
  },
};
