import type { View } from "../generated/gym.ts";

export const TICKS_A_SECOND = 60;

/** Beats since the Gauntlet's set began, at the moment that is being drawn. */
export function beatsIn({ gauntlet, tick, blend }: View): number {
  return gauntlet ? (tick - 1 + blend / 1000 - gauntlet.set_start) / gauntlet.beat_ticks : 0;
}

/** From that tick to the moment that is being drawn. */
export function msSince({ tick, blend }: View, since: number): number {
  return (1000 * (tick - since) + blend) / TICKS_A_SECOND;
}

/** It jumps to 1 on each of the Gauntlet's beats, and dies away. */
export function throb(view: View): number {
  return view.gauntlet ? (1 - (Math.max(beatsIn(view), 0) % 1)) ** 3 : 0;
}
