/** The numbers of confetti, sparkles and fireworks, on either board. Lengths are in squares. */

import type { Random } from "../shell/motion.ts";

export const CONFETTI = { count: [28, 34], gravity: 4.6, lifeMs: [900, 1300] } as const;
export const SPARKLE_COUNT = 46;
export const FIREWORK = {
  count: [36, 56],
  height: [3.2, 5],
  everyMs: [320, 500],
  speed: [2.8, 6.6],
  gravity: 2.2,
  lifeMs: [1100, 1900],
} as const;

export function whole(random: Random, [low, high]: readonly [number, number]): number {
  return Math.floor(random(low, high + 1));
}
