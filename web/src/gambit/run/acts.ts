/** How each beat of a move is acted out. A gag that has an act of its own is in `gag-acts.ts`. */

import type { Deed, Happening } from "../../generated/gambit-run.ts";
import { type Brush, disc, type Point, ring } from "../../shell/canvas.ts";
import { arch, between, during, easeInOut, easeOut, mix } from "../../shell/motion.ts";
import { settings } from "../../shell/settings.ts";
import type { Placement } from "../flat/drawing.ts";
import { land } from "../flat/moves.ts";
import type { Pose } from "../flat/pieces.ts";
import type { Name } from "../sound/effects.ts";
import { drawProp } from "./figures.ts";
import * as props from "./props.ts";

/** `from` and `to` are its squares, and `stood` is where its piece was as it began. */
export interface Beat extends Happening {
  from: Point;
  to: Point;
  stood: Point;
}

/** `t` runs from 0 to 1 over the beat, and is below 0 during a wind-up. */
export interface Act {
  /** It starts this long before its beat. */
  windUpMs?: number;
  /** Each with the `t` that it is played at. */
  sounds?: readonly (readonly [Name, number])[];
  pose?(pose: Pose, t: number, beat: Beat): void;
  /** Over the pieces. `pose` is its piece's. */
  draw?(brush: Brush, t: number, beat: Beat, pose: Pose): void;
}

/** By gag, and by the beats that it causes. */
export type GagActs = Record<string, Partial<Record<Deed, Act>>>;

export const show = (brush: Brush, gag: string, at: Placement) =>
  drawProp(brush, props.PICTURES[gag], at);

export const above = ({ x, y }: Point, by: number): Point => ({ x, y: y - by });

export function puffs(brush: Brush, at: Point, t: number, colour: string, reach = 0.6): void {
  if (t <= 0 || t >= 1) return;
  for (let index = 0; index < 7; index++) {
    const [angle, far] = [0.9 * index, reach * easeOut(t)];
    disc(brush, at.x + far * Math.cos(angle), at.y + far * Math.sin(angle), 0.26 * (1 - t), colour);
  }
}

export const spin = (turns: number, t: number) =>
  settings.reducedMotion.on ? 0 : 2 * Math.PI * turns * t;

export const angleOf = ({ from, to }: Beat) => Math.atan2(to.y - from.y, to.x - from.x);

/** 1 if it goes to the right, or else -1. */
export const wayOf = ({ from, to }: Beat) => (to.x >= from.x ? 1 : -1);

/** In quickly, and out at the end. */
export const popping = (t: number) => easeOut(during(t, 0, 0.2)) * (1 - during(t, 0.85, 1));

export function travel(pose: Pose, t: number, { stood }: Beat, height = 0): void {
  Object.assign(pose, between(stood, pose, easeInOut(t)));
  pose.y -= height * arch(t);
}

export function tumble(pose: Pose, t: number, beat: Beat): void {
  const way = beat.to.x === beat.from.x ? (beat.to.x % 2 ? 1 : -1) : wayOf(beat);
  pose.x += 1.5 * way * t;
  pose.y -= 1.5 * arch(0.62 * t) - 0.3 * t;
  pose.roll = way * spin(1.6, t);
  pose.size *= 1 + 0.4 * arch(t) - t ** 4;
  pose.feeling = "beaten";
}

export function pow(brush: Brush, t: number, at: Point): void {
  const size = 1.25 * easeOut(during(t, 0, 0.1)) * (1 - during(t, 0.18, 0.34));
  if (t >= 0) drawProp(brush, props.BURST, { ...at, size, roll: 2 * t });
}

export function fall(pose: Pose, t: number): void {
  const drop = during(t, 0.3, 1) ** 2;
  pose.feeling = "worried";
  pose.roll = 0.25 * Math.sin(30 * t) * (1 - drop) + spin(0.7, drop);
  pose.y += 0.9 * drop;
  pose.size *= 1 - drop;
}

export function swell(pose: Pose, t: number): void {
  pose.size *= 1 + 0.5 * arch(t);
  land(pose, t);
}

export const ACTS: Record<Deed, Act> = {
  move: {
    sounds: [["move", 0.9]],
    pose(pose, t, beat) {
      travel(pose, t, beat, pose.kind === "knight" ? 0.45 : 0.1);
    },
  },
  strike: {
    pose(pose, t, beat) {
      travel(pose, t * t, beat, pose.kind === "knight" ? 0.45 : 0);
      pose.feeling = "fierce";
      pose.roll = 0.3 * wayOf(beat) * t;
    },
  },
  bonked: { sounds: [["capture", 0]], pose: tumble, draw: (brush, t, { to }) => pow(brush, t, to) },
  stunned: {
    sounds: [["tweet", 0.2]],
    pose(pose, t) {
      pose.roll = 0.35 * Math.sin(14 * t) * (1 - t);
      land(pose, t);
    },
    draw(brush, t, { from, to }) {
      brush.globalAlpha = 1 - t;
      ring(brush, from, 1.5 * easeOut(t), 0.07, "#fff");
      drawProp(brush, props.STAR, { x: to.x, y: to.y - 0.5 * t, size: 0.5, roll: spin(1, t) });
    },
  },
  fell: { sounds: [["whistle", 0.2]], pose: fall },
  grew: { sounds: [["harp", 0]], pose: swell },
  hatched: {
    sounds: [["bloop", 0]],
    pose(pose, t) {
      pose.size *= easeOut(t);
    },
  },
  shoved: { pose: travel },
  peel: { sounds: [["splat", 0]] },
  saved: {},
  charmed: {},
  frozen: {},
  again: {},
  weight: {
    sounds: [["thud", 0.95]],
    draw(brush, t, { to }) {
      disc(brush, to.x, to.y + 0.2, 0.45 * t, "#0006");
      drawProp(brush, props.WEIGHT, { x: to.x, y: to.y - 6 * (1 - t * t), size: 1.15 });
    },
  },
  bite: {
    sounds: [["munch", 0.5]],
    draw(brush, t, { to }) {
      const [gap, size] = [mix(0.45, -0.06, during(t, 0.35, 0.6) ** 2), 1.3 * popping(t)];
      drawProp(brush, props.LOWER_TEETH, { x: to.x, y: to.y + gap, size });
      drawProp(brush, props.UPPER_TEETH, { x: to.x, y: to.y - gap, size });
    },
  },
};
