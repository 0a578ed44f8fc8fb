/** The numbers behind the look. Those behind the play are in Python. */

import type { Kind } from "../generated/gym.ts";

export const GOLD = "#ffd700";
export const RED = "#ff4444";
export const GREEN = "#44ff44";

/** `size` is the model's longest side: a natural length, times the kind's scale. */
export const KINDS: Record<Kind, { colour: string; size: number }> = {
  dumbbell: { colour: "#4488ff", size: 2.1 * 0.8 },
  barbell: { colour: RED, size: 3.3 * 1.2 },
  kettlebell: { colour: GOLD, size: 1.5 * 1 },
  shake: { colour: GREEN, size: 2 * 0.6 },
};

/** The heights of the drop, the catch and the miss, for drawing what lies between. */
export const FALL = { top: 15, catch: 2.5, floor: 0.5 };
export const HERO_HEIGHT = 3;
export const ENTRANCE = { fromZ: -15, ms: 1200, height: 2.2 };

export const EFFECTS = {
  pool: 200,
  motes: 30,
  burst: { catch: 15, miss: 10, shake: 20, streak: 40, entrance: 20 },
  particle: { size: 0.2, speed: 9, lifeMs: 800, gravity: 10 },
  shockwave: { ms: 550, radius: 3.4 },
  text: { ms: 1000, risePx: 80, basePx: 28, comboPx: 4, largestPx: 56 },
  /** No flash begins sooner than `gapMs` after the last, which keeps them under three a second. */
  flash: { ms: 300, opacity: 0.6, gapMs: 400 },
  fov: { rest: 60, pulsed: 55, inMs: 100, outMs: 200 },
  light: { extra: 0.3, ms: 200 },
  shake: { base: 0.15, perCombo: 0.03, most: 0.5, ms: 320 },
};
