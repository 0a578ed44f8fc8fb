/** The Gauntlet's backing, whose melody is the catches, and its effects. All are in E minor. */

import type { Sound, Tune } from "../../shell/speaker.ts";
import { hiss, pitch, tone } from "../../shell/synth.ts";

export const STEPS_A_BEAT = 4;

const SCALE = [59, 62, 64, 67, 69, 71, 74, 76, 79, 81, 83];
/** A root for each bar, and the sixteenths of a bar that the bass plays on. */
const BASS = {
  plain: { roots: [40, 40, 36, 38], steps: [2, 6, 10, 14] },
  boss: { roots: [40, 41, 40, 38], steps: [0, 2, 3, 6, 8, 10, 11, 14] },
};

const lowpass = (...hz: number[]) => ({ type: "lowpass" as const, hz, q: 3 });

/** A set opens with a bar of clicks, and its kick is on every beat after that. */
export function backing(beatSeconds: number, boss: boolean): Tune {
  const { roots, steps } = boss ? BASS.boss : BASS.plain;
  return {
    stepSeconds: beatSeconds / STEPS_A_BEAT,
    play(out, at, step) {
      const [bar, inBar] = [Math.floor(step / 16) - 1, step % 16];
      if (bar < 0) return step % 4 ? undefined : gauntletSounds.click(out, at);
      const root = roots[bar % roots.length] ?? 0;
      if (step % 4 === 0) tone(out, at, { hz: 150, glideTo: 42, gain: 0.22, length: 0.2 });
      if (step % 8 === 4) hiss(out, at, { hz: 1800, gain: 0.2, length: 0.12 });
      if (step % 4 === 2) hiss(out, at, { hz: 7000, gain: 0.07, length: 0.05 });
      if (steps.includes(inBar)) {
        const filter = lowpass(boss ? 1100 : 700, 180);
        tone(out, at, { wave: "sawtooth", hz: pitch(root), filter, gain: 0.09, length: 0.18 });
      }
      for (const interval of inBar === 0 ? [12, 19] : []) {
        const hz = pitch(root + interval);
        tone(out, at, { wave: "triangle", hz, gain: 0.03, attack: 0.1, length: 4 * beatSeconds });
      }
    },
  };
}

/** `across` is from -1 at the left wall to 1 at the right, so a sweep plays a scale. */
export function note(across: number): Sound {
  const hz = pitch(SCALE[Math.round(((across + 1) / 2) * (SCALE.length - 1))] ?? 0);
  return (out, at) => {
    tone(out, at, { wave: "square", hz, filter: lowpass(3200, 700), gain: 0.07, length: 0.3 });
    tone(out, at, { wave: "triangle", hz, gain: 0.12, length: 0.4 });
    hiss(out, at, { hz: 5000, gain: 0.1, length: 0.02 });
  };
}

/** A higher multiplier runs further up the scale. */
export function rack(multiplier: number): Sound {
  return (out, at) => {
    hiss(out, at, { hz: 900, glideTo: 300, gain: 0.4, length: 0.14 });
    for (const [index, step] of SCALE.slice(2, 3 + multiplier).entries())
      tone(out, at + 0.045 * index, { hz: pitch(step + 12), gain: 0.09, length: 0.25 });
  };
}

export const gauntletSounds = {
  click(out, at) {
    tone(out, at, { wave: "triangle", hz: pitch(88), gain: 0.14, length: 0.07 });
  },

  perfect(out, at) {
    for (const step of [95, 100]) tone(out, at, { hz: pitch(step), gain: 0.045, length: 0.2 });
  },

  bonk(out, at) {
    const filter = lowpass(1200, 300);
    tone(out, at, { wave: "square", hz: 220, glideTo: 70, filter, gain: 0.16, length: 0.3 });
  },

  boing(out, at) {
    tone(out, at, { wave: "triangle", hz: 180, glideTo: 720, gain: 0.16, length: 0.3 });
  },

  spill(out, at) {
    for (const [index, hz] of [1130, 870, 1410, 760, 990].entries())
      tone(out, at + 0.06 * index, { wave: "triangle", hz, gain: 0.08, length: 0.16 });
  },
} satisfies Record<string, Sound>;
