/** What BONK CAM's gags add to the capture's bonk, what its victims leave to, and Bonk Run's. */

import { chorus, phrase, type Sound, type Wave } from "./sounds.ts";
import { Synth } from "./tone.ts";

const HELD = { attack: 0.01, decay: 0.05, sustain: 0.8, release: 0.08 };

/** Each builds its synths, and gives the sound. Volumes are in decibels, and pitches in hertz. */
export const GAG_SOUNDS = {
  squeak: () => glide("triangle", -18, 0.3, [900, 1900, 1500, 2100, 800]),
  boing: () => glide("triangle", -16, 0.45, warble(14, 150, 420, 0.3)),
  choir: () =>
    phrase(
      chorus("triangle", -21),
      [
        ["F4", "A4", "C5"],
        ["E4", "G4", "C5"],
      ],
      0.2,
    ),
  quack: () => glide("sawtooth", -19, 0.28, [330, 620, 560, 240, 600, 520, 260]),
  splat: () => glide("sawtooth", -19, 0.2, warble(24, 900, 70, 0.6)),
  slap: () => glide("square", -22, 0.1, warble(20, 2600, 350, 0.55)),
  honk: () =>
    together(
      ...[233, 294].map((hz) => glide("sawtooth", -21, 0.36, [0.8 * hz, hz, hz, hz, hz, 0.9 * hz])),
    ),

  clang: () => together(...[392, 591, 1047, 1583].map((hz, at) => chime(-14 - 3 * at, hz, 0.9))),
  cash: () =>
    together(chime(-19, 1976, 0.15), chime(-16, 2637, 0.8, 0.08), chime(-24, 3951, 0.5, 0.08)),
  plonk: () =>
    together(glide("square", -27, 0.3, warble(12, 1800, 260, 0.15)), chime(-13, 220, 0.35)),

  raspberry: () => glide("sawtooth", -22, 0.8, warble(44, 110, 330, 0.35)),
  putter: () =>
    glide("square", -26, 0.8, [...warble(10, 130, 50, 0.4), ...warble(22, 50, 190, 0.4)]),
  harp: () => phrase(chorus("sine", -18), ["C5", "E5", "G5", "C6", "E6", "G6"], 0.07, 0.3),
  rocket: () => glide("sawtooth", -23, 0.8, warble(60, 60, 1100, 0.2)),
  flounce: () => glide("sine", -22, 0.75, [700, 1050, 620, 930, 540, 820, 480]),
  saucer: () => glide("sine", -22, 0.85, warble(16, 520, 1150, 0.12)),
  bloop: () => glide("sine", -21, 0.4, [260, 900, 330, 1150, 420, 1500]),

  tweet: () => glide("sine", -24, 0.4, warble(10, 1900, 2500, 0.18)),
  whistle: () => glide("sine", -19, 0.5, [1700, 1300, 800, 300]),
  whoosh: () => glide("triangle", -20, 0.3, warble(8, 300, 900, 0.25)),
  rumble: () => glide("sawtooth", -19, 0.4, warble(20, 110, 190, 0.25)),
  cluck: () => glide("square", -24, 0.4, [520, 300, 540, 300, 560, 980, 900]),
  croak: () => glide("sawtooth", -20, 0.25, warble(22, 150, 260, 0.3)),
  munch: () => glide("square", -23, 0.18, warble(14, 520, 130, 0.5)),
  thud: () => together(glide("triangle", -12, 0.16, [260, 60]), chime(-20, 196, 0.3)),
} satisfies Record<string, () => Sound>;

export type GagSound = keyof typeof GAG_SOUNDS;

/** One note that slides through these pitches. */
function glide(type: Wave, volume: number, seconds: number, pitches: number[]): Sound {
  const synth = new Synth({ oscillator: { type }, envelope: HELD, volume }).toDestination();
  const [first = 0, ...rest] = pitches;
  return (at) => {
    synth.frequency.cancelScheduledValues(at);
    synth.triggerAttackRelease(first, seconds, at);
    for (const [index, hz] of rest.entries()) {
      synth.frequency.exponentialRampToValueAtTime(hz, at + (seconds * (index + 1)) / rest.length);
    }
  };
}

/** Struck after `delay`, and left to ring. */
function chime(volume: number, hz: number, seconds: number, delay = 0): Sound {
  const envelope = { attack: 0.002, decay: seconds, sustain: 0, release: 0.05 };
  const synth = new Synth({ oscillator: { type: "triangle" }, envelope, volume }).toDestination();
  return (at) => synth.triggerAttackRelease(hz, seconds, at + delay);
}

/** Pitches that zigzag by a share of themselves, on their way from one to another. */
function warble(steps: number, from: number, to: number, depth: number): number[] {
  return Array.from(
    { length: steps },
    (_, step) => from * (to / from) ** (step / steps) * (1 + (step % 2 ? depth : -depth)),
  );
}

function together(...sounds: Sound[]): Sound {
  return (at) => {
    for (const sound of sounds) sound(at);
  };
}
