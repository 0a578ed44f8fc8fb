/** Where things are. A place is in squares, rightward from the file `a` and down from the rank 0. */

import type { Point } from "../../shell/canvas.ts";
import { find } from "../../shell/dom.ts";
import { filming } from "../../shell/tape.ts";

/** In squares: how thick the cake is, and the room that it needs round it. */
export const DEPTH = 0.44;
const MARGIN = { sides: 0.14, top: 0.22, bottom: DEPTH + 0.16 };
const FILE_A = "a".charCodeAt(0);

/** A square's middle. Its name may be one that is off the cake. */
export const placeOf = (square: string): Point => ({
  x: square.charCodeAt(0) - FILE_A,
  y: -Number(square.slice(1)),
});

export const nameAt = ({ x, y }: Point): string => `${String.fromCharCode(FILE_A + x)}${-y}`;

export class Layout {
  size = 5;
  /** In pixels: a square's width, and where the place 0, 0 is on the screen. */
  unit = 1;
  origin: Point = { x: 0, y: 0 };
  readonly #frame = find("#frame");

  get middle(): Point {
    return { x: (this.size - 1) / 2, y: -(this.size + 1) / 2 };
  }

  /** Row by row, from the far left. */
  get squares(): string[] {
    const { size } = this;
    return Array.from({ length: size * size }, (_, at) =>
      nameAt({ x: at % size, y: Math.floor(at / size) - size }),
    );
  }

  /** A clip has no panels, but a caption above and our name below. */
  measure(size: number): void {
    const { x, y, width, height } = filming
      ? new DOMRect(0.03 * innerWidth, 0.14 * innerHeight, 0.94 * innerWidth, 0.73 * innerHeight)
      : this.#frame.getBoundingClientRect();
    const { sides, top, bottom } = MARGIN;
    this.size = size;
    this.unit = Math.max(Math.min(width / (size + 2 * sides), height / (size + top + bottom)), 1);
    this.origin = {
      x: x + width / 2 - this.unit * this.middle.x,
      y: y + height / 2 - this.unit * (this.middle.y + (bottom - top) / 2),
    };
  }

  placeUnder({ x, y }: Point): Point {
    return { x: (x - this.origin.x) / this.unit, y: (y - this.origin.y) / this.unit };
  }

  squareAt(point: Point): string | null {
    const { x, y } = this.placeUnder(point);
    const name = nameAt({ x: Math.round(x), y: Math.round(y) });
    return this.squares.includes(name) ? name : null;
  }

  pointOf(square: string): Point {
    const { x, y } = placeOf(square);
    return { x: this.origin.x + this.unit * x, y: this.origin.y + this.unit * y };
  }
}
