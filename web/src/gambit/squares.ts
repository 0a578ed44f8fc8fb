/** Where things stand. A square is one unit, the board's top is y = 0, and White is toward +z. */

import { Vector3 } from "three";
import type { Side } from "../generated/gambit.ts";
import type { Point } from "../shell/canvas.ts";

export const SQUARES = Array.from({ length: 64 }, (_, square) => square);
export const PLATE_Y = -0.52;

/** Each row of seats on the plate: how far out it is, and how many it holds. */
const SEAT_ROWS = [
  { out: 5, seats: 9 },
  { out: 5.6, seats: 7 },
] as const;
const SEAT_SPACING = 0.62;

export const fileOf = (square: number) => square % 8;
export const rankOf = (square: number) => Math.floor(square / 8);
export const nameOf = (square: number) => `${"abcdefgh"[fileOf(square)]}${rankOf(square) + 1}`;
export const isLight = (square: number) => (fileOf(square) + rankOf(square)) % 2 === 1;

export const distance = (one: Point, other: Point) => Math.hypot(one.x - other.x, one.y - other.y);

export function centreOf(square: number): Vector3 {
  return new Vector3(fileOf(square) - 3.5, 0, 3.5 - rankOf(square));
}

export function squareUnder({ x, z }: Vector3): number | null {
  return Math.max(Math.abs(x), Math.abs(z)) < 4 ? 8 * Math.floor(4 - z) + Math.floor(4 + x) : null;
}

/** The square in a cell of the keyboard's grid, with `near` at the bottom. */
export function squareInCell({ x, y }: Point, near: Side): number {
  return near === "white" ? 8 * (7 - y) + x : 8 * y + 7 - x;
}

/** Captured pieces sit beside the board, or at its ends when the screen has no width to spare. */
export function seatOf(side: Side, seat: number, atEnds: boolean): Vector3 {
  const [first, second] = SEAT_ROWS;
  const [row, place] = seat < first.seats ? [first, seat] : [second, seat - first.seats];
  const along = Math.ceil(place / 2) * (place % 2 ? 1 : -1) * SEAT_SPACING;
  const out = side === "black" ? row.out : -row.out;
  return atEnds ? new Vector3(along, PLATE_Y, out) : new Vector3(out, PLATE_Y, along);
}
