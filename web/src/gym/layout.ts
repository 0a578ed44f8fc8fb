/**
 * How the arena is fitted to a screen. On a narrow one its places are drawn closer together, so
 * that he and the weights can stay big while every landing spot shows.
 */

import { MathUtils } from "three";
import { clamp, during, mix } from "../shell/motion.ts";
import { EFFECTS } from "./tuning.ts";

export const HOME = { y: 6, z: 10 };
/** What must show either side of the middle: the arena, and most of a body at its edge. */
const HALF_WIDTH = 10.1;
/** A screen that has to back away makes room for a barbell too. */
const ROOMY_HALF_WIDTH = 10.7;
/** Any bigger, and his raised fists would be drawn wider than his reach. */
const MOST_ENLARGED = 2.45;
const LEAST_UNITS_TALL = 15;
/** Under the floor, for the controls and a boss's meter. */
const THUMBS_PX = { upright: 180, wide: 68 };

export interface Layout {
  focal: number;
  eye: { y: number; z: number };
  /** From the top of the screen. */
  floorPx: number;
  /** A unit of height, in the arena. */
  unitPx: number;
  /** Places across the arena are multiplied by this. */
  squeeze: number;
  propScale: number;
  widthPx: number;
  /** A boss stands below this, and so below the score and a clip's caption. */
  headroomPx: number;
  /** A boss's, in pixels. It is under the floor, where nothing falls. */
  meter: { y: number; wide: number; tall: number };
}

export function layOut({ width, height }: { width: number; height: number }): Layout {
  const focal = height / 2 / Math.tan(MathUtils.degToRad(EFFECTS.fov.rest / 2));
  const homePx = focal / HOME.z;
  const acrossPx = HALF_WIDTH * homePx <= width / 2 ? homePx : width / 2 / ROOMY_HALF_WIDTH;
  const unitPx = Math.max(acrossPx, Math.min(MOST_ENLARGED * acrossPx, height / LEAST_UNITS_TALL));
  const [z, squeeze] = [focal / unitPx, acrossPx / unitPx];
  // A tall screen has room below the arena for thumbs.
  const upright = height > width;
  const lowest = height - THUMBS_PX[upright ? "upright" : "wide"];
  const floorPx = Math.min(height * mix(0.83, 0.73, during(squeeze, 1, 0.5)), lowest);
  const eye = { y: mix(HOME.y, 7, during(z, HOME.z, 18)), z };
  const tall = clamp(Math.max(width, height) / 48, 14, 26);
  const meter = {
    y: floorPx + 0.32 * unitPx + 0.6 * tall,
    wide: (upright ? 0.6 : 0.35) * width,
    tall,
  };
  return {
    focal,
    eye,
    floorPx,
    unitPx,
    squeeze,
    propScale: squeeze ** 0.45,
    widthPx: width,
    headroomPx: upright ? Math.max(0.185 * height, 128) : 0.145 * height,
    meter,
  };
}

/** At this depth: the pixels in a unit, and the height that shows so far down the screen. */
export function depthOf({ focal, eye, floorPx, unitPx }: Layout, z: number) {
  const px = focal / (eye.z - z);
  return { px, heightAt: (screenY: number) => eye.y + (floorPx - unitPx * eye.y - screenY) / px };
}
