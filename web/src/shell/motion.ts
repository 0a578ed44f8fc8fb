/** Easing, and randomness for decoration. */

import type { Point } from "./canvas.ts";

export const clamp = (value: number, low = 0, high = 1) => Math.min(Math.max(value, low), high);
export const mix = (from: number, to: number, t: number) => from + (to - from) * t;
export const easeOut = (t: number) => 1 - (1 - t) ** 3;
export const easeInOut = (t: number) => t * t * (3 - 2 * t);
/** From 0 up to 1 and back. */
export const arch = (t: number) => 4 * t * (1 - t);

export function between(from: Point, to: Point, t: number): Point {
  return { x: mix(from.x, to.x, t), y: mix(from.y, to.y, t) };
}

/** How far through the span from `start` to `end` a time is, from 0 to 1. */
export const during = (time: number, start: number, end: number) =>
  clamp((time - start) / (end - start));

/** Moves `value` toward `goal`, covering most of the way every `lagMs` at any frame rate. */
export const approach = (value: number, goal: number, lagMs: number, elapsedMs: number) =>
  mix(goal, value, Math.exp(-elapsedMs / lagMs));

/** A press that stays this close to where it began is a tap. */
const TAP_SLOP_PX = 10;

export function isDrag(start: Point, now: Point): boolean {
  return Math.hypot(now.x - start.x, now.y - start.y) > TAP_SLOP_PX;
}

export type Random = (low: number, high: number) => number;

/** Repeatable, so that a picture looks the same each time it is painted. */
export function scatter(seed: number): Random {
  let state = seed;
  return (low, high) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return mix(low, high, state / 2 ** 32);
  };
}
