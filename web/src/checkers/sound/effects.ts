/** The sound effects. They are quiet enough to overlap without clipping. */

import type { Sound } from "../../shell/speaker.ts";
import { hiss, pitch, tone } from "../../shell/synth.ts";

function knock(out: AudioNode, at: number, hz: number, gain: number): void {
  tone(out, at, { hz, glideTo: hz * 0.6, gain, length: 0.1 });
  tone(out, at, { hz: hz * 2.76, gain: gain * 0.35, length: 0.05, wave: "triangle" });
  hiss(out, at, { hz: 2200, gain: gain * 0.7, length: 0.035 });
}

function chime(notes: number[], gap: number, gain: number, length = 0.3): Sound {
  return (out, at) => {
    for (const [index, note] of notes.entries()) {
      const start = at + index * gap;
      tone(out, start, { hz: pitch(note), gain, length, wave: "triangle" });
      tone(out, start, { hz: pitch(note + 12), gain: gain * 0.3, length: length * 0.6 });
    }
  };
}

/** Each capture of a chain rings two semitones higher. */
export function capture(chain: number): Sound {
  return (out, at) => {
    knock(out, at, 240, 0.16);
    tone(out, at, { hz: 150, glideTo: 55, gain: 0.18, length: 0.22 });
    hiss(out, at, { hz: 3200, glideTo: 700, gain: 0.12, length: 0.16 });
    chime([74 + 2 * chain], 0, 0.07)(out, at + 0.02);
  };
}

export const sounds = {
  click: (out, at) => tone(out, at, { hz: 880, glideTo: 660, gain: 0.07, length: 0.05 }),
  select: (out, at) => tone(out, at, { hz: 520, glideTo: 780, gain: 0.09, length: 0.08 }),
  move: (out, at) => knock(out, at, 330, 0.17),
  refuse: chime([55, 52], 0.09, 0.08, 0.14),
  coin: chime([88, 93], 0.06, 0.04, 0.2),
  crown: chime([72, 76, 79, 84], 0.07, 0.08, 0.45),
  code: chime([72, 76, 79, 84, 88, 91], 0.06, 0.07, 0.4),
  power: (out, at) => {
    hiss(out, at, { hz: 600, glideTo: 5000, gain: 0.12, length: 0.35, attack: 0.12, q: 2 });
    chime([79, 83, 86], 0.06, 0.07)(out, at + 0.05);
  },
  botPower: (out, at) => {
    chime([57, 56, 51], 0.13, 0.11, 0.4)(out, at);
    tone(out, at, { hz: 110, glideTo: 78, gain: 0.04, length: 0.7, wave: "sawtooth" });
  },
  pop: (out, at) => {
    tone(out, at, { hz: 300, glideTo: 1500, gain: 0.2, length: 0.09 });
    hiss(out, at + 0.03, { hz: 1800, gain: 0.16, length: 0.08 });
  },
  slide: (out, at) =>
    hiss(out, at, { hz: 500, glideTo: 1500, gain: 0.4, length: 0.3, attack: 0.1 }),
  win: (out, at) => {
    chime([67, 72, 76, 79, 76, 79], 0.12, 0.1, 0.25)(out, at);
    chime([72, 76, 79, 84], 0.015, 0.06, 1.4)(out, at + 0.75);
  },
  lose: chime([67, 64, 62, 60], 0.22, 0.1, 0.6),
} satisfies Record<string, Sound>;
