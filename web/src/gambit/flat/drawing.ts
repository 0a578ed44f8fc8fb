/** Pictures made of SVG paths, each filled and inked. They are drawn 100 units to a square. */

import type { Brush, Paint, Point } from "../../shell/canvas.ts";
import { COLOURS } from "../palette.ts";

export interface Placement extends Point {
  size?: number;
  /** Radians, clockwise. */
  roll?: number;
  /** -1 mirrors it. */
  facing?: number;
}

export const INK_WIDTH = 3.6;

const paths = new Map<string, Path2D>();

export function pathOf(outline: string): Path2D {
  const path = paths.get(outline) ?? new Path2D(outline);
  paths.set(outline, path);
  return path;
}

export const oval = (x: number, y: number, wide: number, tall = wide): string =>
  `M${x - wide} ${y}a${wide} ${tall} 0 1 0 ${2 * wide} 0a${wide} ${tall} 0 1 0 ${-2 * wide} 0z`;

/** A level band with round ends. */
export const band = (left: number, right: number, top: number, tall: number): string =>
  `M${left} ${top}H${right}a1 1 0 0 1 0 ${tall}H${left}a1 1 0 0 1 0 ${-tall}z`;

export function fill(brush: Brush, outline: string, paint: Paint): void {
  brush.fillStyle = paint;
  brush.fill(pathOf(outline));
}

export function line(brush: Brush, outline: string, width: number, paint: Paint): void {
  brush.lineWidth = width;
  brush.strokeStyle = paint;
  brush.stroke(pathOf(outline));
}

export function inked(brush: Brush, outline: string, paint: Paint): void {
  fill(brush, outline, paint);
  line(brush, outline, INK_WIDTH, COLOURS.ink);
}

/** Runs `paint` in a picture's units, with its origin at a place that is given in squares. */
export function placed(brush: Brush, at: Placement, paint: () => void): void {
  const { x, y, size = 1, roll = 0, facing = 1 } = at;
  if (size <= 0) return;
  brush.save();
  brush.translate(x, y);
  brush.rotate(roll);
  brush.scale((facing * size) / 100, size / 100);
  paint();
  brush.restore();
}
