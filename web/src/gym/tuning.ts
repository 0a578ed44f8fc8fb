/** The numbers behind the look. Those behind the play are in Python. */

import type { Kind } from "../generated/gym.ts";

export const GOLD = "#ffd700";
export const RED = "#ff4444";
export const GREEN = "#44ff44";
export const COOL = "#8fd8ff";
export const PLATE_COLOURS = [
  "#4488ff",
  "#44dd66",
  GOLD,
  "#ff9a2a",
  RED,
  "#ff5ad1",
  "#b06bff",
  "#fff",
];

/**
 * `size` is the model's longest side: a natural length, times the kind's scale.
 * A tall thing's middle is drawn `above` the height that it has, so that its underside lands.
 */
export const KINDS: Record<Kind, { colour: string; size: number; above?: number }> = {
  dumbbell: { colour: "#4488ff", size: 2.1 * 0.8 },
  barbell: { colour: RED, size: 3.3 * 1.2 },
  kettlebell: { colour: GOLD, size: 1.5 * 1 },
  shake: { colour: GREEN, size: 2 * 0.6 },
  trophy: { colour: GOLD, size: 1.4 },
  doughnut: { colour: "#ff7ab8", size: 1.5 },
  phone: { colour: COOL, size: 1.5 },
  sofa: { colour: "#b389ea", size: 3.7 },
  leg: { colour: "#ff8a6a", size: 6.4, above: 2.6 },
  note: { colour: "#7df0ff", size: 1.4 },
  piano: { colour: "#d99a52", size: 4.4, above: 1.5 },
  meteor: { colour: "#ff8a2a", size: 1.9, above: 0.4 },
  moon: { colour: "#cfe0ff", size: 5.6, above: 2.6 },
};

/** The heights of the drop, the catch and the miss, for drawing what lies between. */
export const FALL = { top: 15, catch: 2.5, floor: 0.5 };
/** A catch counts lower than his fists reach, so the fall is drawn to be here when it does. */
export const FISTS_Y = 3.8;
/** Either side of the middle. */
export const ARENA = 9;
export const HERO_HEIGHT = 3;
/** As the combo climbs he grows, gleams and struts. */
export const PRIDE = { fullCombo: 50, growth: 0.16, gleam: 0.16, sway: 0.07, bounce: 0.1 };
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
