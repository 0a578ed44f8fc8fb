/** Where squares are drawn. The board is 8 units wide, from the top left of the screen. */

import type { Side } from "../../generated/checkers.ts";
import type { Point } from "../../shell/canvas.ts";

export const SQUARES = Array.from({ length: 32 }, (_, index) => index + 1);

/** Column and row on screen. */
export const CELLS: Point[] = Array.from({ length: 64 }, (_, index) => ({
  x: index % 8,
  y: Math.floor(index / 8),
}));

export const isDark = (cell: Point) => (cell.x + cell.y) % 2 === 1;

export function centreOf(square: number, bottom: Side): Point {
  const rank = Math.floor((square - 1) / 4);
  const file = 6 - 2 * ((square - 1) % 4) + (rank % 2);
  return bottom === "red" ? { x: file + 0.5, y: 7.5 - rank } : { x: 7.5 - file, y: rank + 0.5 };
}

/** Null on a light square, or off the board. */
export function squareAt({ x, y }: Point, bottom: Side): number | null {
  const found = SQUARES.find((square) => {
    const centre = centreOf(square, bottom);
    return Math.floor(centre.x) === Math.floor(x) && Math.floor(centre.y) === Math.floor(y);
  });
  return found ?? null;
}

export function cellName({ x, y }: Point, bottom: Side): string {
  return bottom === "red" ? `${"ABCDEFGH"[x]}${8 - y}` : `${"HGFEDCBA"[x]}${y + 1}`;
}
