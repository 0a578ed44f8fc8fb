/** The seven effects. */

import type { Sound } from "../../shell/speaker.ts";
import { hiss, pitch, tone } from "../../shell/synth.ts";

const [G3, C4, E4, G4, B4, C5, E5, G5, C6, E6] = [55, 60, 64, 67, 71, 72, 76, 79, 84, 88] as const;
const COMBO_FOR_TOP_PITCH = 20;

export const sounds = {
  catch(out, at) {
    const filter = { type: "bandpass" as const, hz: [1400, 700], q: 2 };
    tone(out, at, { wave: "square", hz: 1200, glideTo: 400, filter, gain: 0.26, length: 0.16 });
    tone(out, at, { hz: 3200, gain: 0.05, length: 0.3 });
    hiss(out, at, { hz: 5000, gain: 0.2, length: 0.03 });
  },

  miss(out, at) {
    tone(out, at, {
      hz: 120,
      glideTo: 30,
      filter: { type: "lowpass", hz: [200] },
      gain: 0.3,
      length: 0.45,
    });
    hiss(out, at, { hz: 260, glideTo: 90, gain: 0.8, length: 0.35 });
    tone(out, at, { hz: 50, gain: 0.14, length: 0.3 });
  },

  flex(out, at) {
    const filter = { type: "lowpass" as const, hz: [300, 800, 200], q: 7 };
    tone(out, at, {
      wave: "sawtooth",
      hz: 104,
      glideTo: 78,
      filter,
      gain: 0.2,
      attack: 0.07,
      length: 0.42,
    });
    hiss(out, at, { hz: 900, glideTo: 500, gain: 0.16, attack: 0.04, length: 0.25 });
  },

  powerup(out, at) {
    for (const [index, note] of [C5, E5, G5, C6, E6].entries()) {
      tone(out, at + 0.05 * index, { hz: pitch(note), gain: 0.13, length: 0.3 });
    }
    tone(out, at + 0.2, { hz: pitch(E6 + 19), gain: 0.03, attack: 0.05, length: 0.6 });
  },

  streak(out, at) {
    const filter = { type: "lowpass" as const, hz: [500, 4000, 4000], q: 2 };
    for (const note of [G3, C4, E4, G4]) {
      tone(out, at, {
        wave: "sawtooth",
        hz: pitch(note),
        filter,
        gain: 0.06,
        attack: 0.12,
        length: 1.1,
      });
    }
    tone(out, at + 0.15, {
      wave: "square",
      hz: pitch(G4),
      glideTo: pitch(G5),
      gain: 0.05,
      attack: 0.1,
      length: 0.45,
    });
  },

  entrance(out, at) {
    tone(out, at, { hz: 200, glideTo: 25, gain: 0.3, length: 0.8 });
    tone(out, at, { hz: 40, gain: 0.12, attack: 0.03, length: 0.9 });
    hiss(out, at, { hz: 700, glideTo: 150, gain: 0.5, length: 0.18 });
    tone(out, at, { hz: 1600, gain: 0.04, length: 0.7 });
  },
} satisfies Record<string, Sound>;

/** It climbs an octave, and brightens, as the combo grows. */
export function combo(count: number): Sound {
  const rise = 1 + Math.min(count / COMBO_FOR_TOP_PITCH, 1);
  const filter = { type: "lowpass" as const, hz: [900 * rise ** 2] };
  return (out, at) => {
    for (const [index, note] of [E4, G4, B4].entries()) {
      tone(out, at + 0.05 + 0.045 * index, {
        wave: "square",
        hz: rise * pitch(note),
        filter,
        gain: 0.05,
        length: 0.11,
      });
    }
  };
}
