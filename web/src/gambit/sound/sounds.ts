/** The nine sounds. Each has synths of its own, so none cuts another off. */

import { FMSynth, MembraneSynth, MetalSynth, PolySynth, Synth } from "./tone.ts";

/** Plays at a time on Tone's clock, in seconds. Each call must be later than the one before. */
export type Sound = (at: number) => void;

export type Wave = "sine" | "triangle" | "square" | "sawtooth";

const PLUCK = { attack: 0.004, decay: 0.09, sustain: 0.25, release: 0.12 };
const VICTORY_CHORDS = [
  ["C4", "E4", "G4"],
  ["F4", "A4", "C5"],
  ["G4", "B4", "D5"],
  ["C4", "G4", "C5", "E5"],
];

/** Each builds its synths, and gives the sound. Volumes are in decibels. */
export const SOUNDS = {
  select: () => beep("triangle", -15, "G5", 0.05),
  move: () => beep("sine", -12, "C5", 0.08),
  error: () => beep("square", -21, "F3", 0.18),

  capture(): Sound {
    const envelope = { decay: 0.3, sustain: 0, release: 0.1 };
    const drum = new MembraneSynth({ volume: -9, octaves: 6, envelope }).toDestination();
    const ping = beep("triangle", -15, "A5", 0.09);
    return (at) => {
      drum.triggerAttackRelease("C2", 0.25, at);
      ping(at + 0.05);
    };
  },

  dance: () =>
    phrase(new PolySynth(FMSynth, { volume: -6, envelope: PLUCK }), ["C4", "E4", "G4"], 0.13),
  reset: () => phrase(chorus("triangle", -13), ["E5", "C5"], 0.14),
  flip: () => phrase(chorus("sawtooth", -20), ["B4", "E5"], 0.09),
  victory: () => phrase(chorus("triangle", -19), VICTORY_CHORDS, 0.24, 0.9),

  firework(): Sound {
    const envelope = { attack: 0.002, decay: 0.3, release: 0.1 };
    const metal = new MetalSynth({ volume: -30, resonance: 1800, envelope }).toDestination();
    return (at) => metal.triggerAttackRelease(160 + 120 * Math.random(), 0.25, at);
  },
} satisfies Record<string, () => Sound>;

function beep(type: Wave, volume: number, note: string, seconds: number): Sound {
  const synth = new Synth({ oscillator: { type }, envelope: PLUCK, volume }).toDestination();
  return (at) => synth.triggerAttackRelease(note, seconds, at);
}

export function chorus(type: Wave, volume: number): PolySynth {
  return new PolySynth(Synth, { oscillator: { type }, envelope: PLUCK, volume });
}

export function phrase(
  synth: PolySynth<Synth> | PolySynth<FMSynth>,
  notes: (string | string[])[],
  beat: number,
  lastSeconds = 1.5 * beat,
): Sound {
  synth.toDestination();
  return (at) => {
    for (const [index, note] of notes.entries()) {
      const seconds = index === notes.length - 1 ? lastSeconds : 0.8 * beat;
      synth.triggerAttackRelease(note, seconds, at + index * beat);
    }
  };
}
