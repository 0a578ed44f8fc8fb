/** Each boss's voice, entrance and defeat. The times here are those of its acts. */

import type { Sound } from "../../shell/speaker.ts";
import { hiss, pitch, tone } from "../../shell/synth.ts";

interface Voice {
  hz: number;
  wave: OscillatorType;
  enters: Sound;
  falls: Sound;
}

const LANDS = 0.66;
const BOASTS = 1.2;

const thud: Sound = (out, at) => {
  tone(out, at, { hz: 130, glideTo: 28, gain: 0.3, length: 0.6 });
  hiss(out, at, { hz: 700, glideTo: 120, gain: 0.35, length: 0.35 });
};

const whistle = (out: AudioNode, at: number, hz: number, glideTo: number, length: number) =>
  tone(out, at, { hz, glideTo, gain: 0.1, attack: 0.7 * length, length });

function chord(out: AudioNode, at: number, notes: number[], apart: number, length: number): void {
  for (const [index, note] of notes.entries())
    tone(out, at + apart * index, { wave: "triangle", hz: pitch(note), gain: 0.06, length });
}

/** A vowel, which glides by this much. */
function cry(
  out: AudioNode,
  at: number,
  { hz, wave }: Voice,
  glide: number,
  length: number,
  gain = 0.16,
) {
  const filter = { type: "bandpass" as const, hz: [650, 1100, 600], q: 1.6 };
  tone(out, at, { wave, hz, glideTo: glide * hz, filter, gain, attack: length / 5, length });
}

const VOICES: Record<string, Voice> = {
  legs: {
    hz: 150,
    wave: "sawtooth",
    enters(out, at) {
      for (const hz of [2500, 2560]) tone(out, at, { hz, gain: 0.04, attack: 0.2, length: 0.6 });
      thud(out, at + LANDS);
    },
    falls(out, at) {
      // His tights go.
      for (let rip = 0; rip < 9; rip++)
        hiss(out, at + 0.65 + 0.038 * rip, { hz: 1400 + 250 * rip, gain: 0.3, length: 0.04 });
      thud(out, at + 1);
      tone(out, at + 1.15, {
        wave: "triangle",
        hz: 900,
        glideTo: 1500,
        gain: 0.1,
        attack: 0.2,
        length: 0.9,
      });
    },
  },
  piano: {
    hz: 196,
    wave: "square",
    enters(out, at) {
      chord(out, at, [76, 74, 71, 69, 67, 64, 62, 59], 0.07, 0.3);
      chord(out, at + LANDS, [28, 40, 47, 52, 55], 0, 1.2);
    },
    falls(out, at) {
      tone(out, at + 0.25, { wave: "sawtooth", hz: 700, glideTo: 180, gain: 0.1, length: 0.25 });
      whistle(out, at + 0.8, 1800, 500, 0.35);
      thud(out, at + 1.15);
      chord(out, at + 1.15, [36, 37, 48, 54, 61, 66, 83, 77, 90], 0.025, 1.3);
    },
  },
  doughnuts: {
    hz: 110,
    wave: "sawtooth",
    enters(out, at) {
      hiss(out, at, { hz: 150, glideTo: 500, gain: 0.4, attack: 0.5, length: LANDS });
      tone(out, at + LANDS, { hz: 110, glideTo: 440, gain: 0.22, length: 0.4 });
    },
    falls(out, at) {
      for (const bite of [0.4, 0.75, 1.1, 1.45]) {
        hiss(out, at + bite, { hz: 2200, glideTo: 500, gain: 0.45, length: 0.16 });
        tone(out, at + bite, { hz: 240, glideTo: 80, gain: 0.2, length: 0.14 });
      }
      for (const hz of [68, 75])
        tone(out, at + 1.7, {
          wave: "sawtooth",
          hz,
          glideTo: 0.7 * hz,
          gain: 0.1,
          attack: 0.1,
          length: 0.6,
        });
    },
  },
  dark: {
    hz: 330,
    wave: "square",
    enters(out, at) {
      for (const snip of [0, 0.14]) hiss(out, at + snip, { hz: 6000, gain: 0.3, length: 0.06 });
      tone(out, at + 0.2, { wave: "sawtooth", hz: 240, glideTo: 25, gain: 0.14, length: 1.2 });
    },
    falls(out, at) {
      tone(out, at + 0.25, {
        wave: "sawtooth",
        hz: 100,
        glideTo: 1200,
        gain: 0.08,
        attack: 0.9,
        length: 1.05,
      });
      thud(out, at + 1.3);
      chord(out, at + 1.33, [100, 95, 103, 98, 107, 93], 0.06, 0.2);
    },
  },
  moon: {
    hz: 73,
    wave: "sawtooth",
    enters(out, at) {
      chord(out, at, [40, 47, 52], 0.22, 1.6);
      thud(out, at + LANDS);
    },
    falls(out, at) {
      hiss(out, at + 0.6, { hz: 300, glideTo: 3000, gain: 0.4, attack: 0.1, length: 0.6 });
      whistle(out, at + 0.7, 300, 2200, 0.9);
      chord(out, at + 1.7, [100, 107], 0.08, 0.9);
    },
  },
};

export const BOSS_IDS = Object.keys(VOICES);

export function bossSounds(id: string) {
  const voice = VOICES[id];
  if (!voice) return undefined;
  const laugh: Sound = (out, at) => {
    for (const ha of [0, 1, 2, 3])
      cry(out, at + 0.17 * ha, { ...voice, hz: voice.hz * (1.3 - 0.09 * ha) }, 0.8, 0.16, 0.3);
  };
  return {
    laugh,
    ouch: (out, at) => cry(out, at, voice, 2, 0.4, 0.3),
    entrance(out, at) {
      voice.enters(out, at);
      laugh(out, at + BOASTS);
    },
    defeat(out, at) {
      cry(out, at, voice, 2.4, 0.6, 0.3);
      voice.falls(out, at);
      chord(out, at + 2.1, [64, 68, 71, 76, 80], 0.07, 0.8);
    },
  } satisfies Record<string, Sound>;
}
