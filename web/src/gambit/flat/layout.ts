/** Where things are. A place is in squares from the board's centre, rightward and down the screen. */

import type { PieceView, Side } from "../../generated/gambit.ts";
import type { Point } from "../../shell/canvas.ts";
import { find } from "../../shell/dom.ts";
import { during, easeInOut } from "../../shell/motion.ts";
import { settings } from "../../shell/settings.ts";
import { filming } from "../../shell/tape.ts";
import { LONG_AGO } from "../board.ts";
import { fileOf, rankOf, squareInCell } from "../squares.ts";

/** How far the board's edge is from its centre. */
export const REACH = 4.07;
/** Captured pieces line up on a tray at each end, or each side, if the frame has room to spare. */
export const TRAY = { out: 4.46, width: 0.56, first: 3.76, spacing: 0.47, size: 0.5 };
const TURN_MS = 550;

export class Layout {
  near: Side = "white";
  /** The canvas's size, the board's centre and a square's width, in pixels. */
  screen = new DOMRect();
  centre: Point = { x: 0, y: 0 };
  unit = 1;
  trays: "ends" | "sides" | null = null;
  /** Radians from White's being nearest. */
  angle = 0;
  readonly #frame = find("#frame");
  #turnedAt = LONG_AGO;

  turnTo(near: Side, at: number): void {
    this.near = near;
    this.#turnedAt = settings.reducedMotion.on ? LONG_AGO : at;
  }

  measure(holder: HTMLElement, now: number): void {
    this.screen = holder.getBoundingClientRect();
    const { x, y, width, height } = filming
      ? inClip(this.screen)
      : this.#frame.getBoundingClientRect();
    this.centre = { x: x + width / 2, y: y + height / 2 };
    this.unit = Math.max(Math.min(width, height) / (2 * REACH), 1);
    const hasRoom = Math.max(width, height) / this.unit >= 2 * TRAY.out + TRAY.width;
    this.trays = hasRoom ? (height > width ? "ends" : "sides") : null;
    const left = 1 - easeInOut(during(now, this.#turnedAt, this.#turnedAt + TURN_MS));
    this.angle = Math.PI * (Number(this.near === "black") - left);
  }

  /** While it turns, it shrinks to keep its corners in the frame. */
  get fit(): number {
    return 1 / (Math.abs(Math.cos(this.angle)) + Math.abs(Math.sin(this.angle)));
  }

  placeOf(square: number): Point {
    return this.#turned(fileOf(square) - 3.5, 3.5 - rankOf(square));
  }

  /** Beside whoever took it. */
  seatOf(side: Side, seat: number): Point {
    const way = side === "black" ? 1 : -1;
    const [along, out] = [way * (seat * TRAY.spacing - TRAY.first), way * TRAY.out];
    return this.trays === "sides" ? this.#turned(out, -along) : this.#turned(along, out);
  }

  homeOf({ square, side, seat }: PieceView): Point {
    return square === null ? this.seatOf(side, seat ?? 0) : this.placeOf(square);
  }

  placeUnder({ x, y }: Point): Point {
    return { x: (x - this.centre.x) / this.unit, y: (y - this.centre.y) / this.unit };
  }

  /** As it will be when it has turned, like `pointOf`. */
  squareAt(point: Point): number | null {
    const { x, y } = this.placeUnder(point);
    if (Math.max(Math.abs(x), Math.abs(y)) >= 4) return null;
    return squareInCell({ x: Math.floor(x + 4), y: Math.floor(y + 4) }, this.near);
  }

  /** A square's centre on the screen. */
  pointOf(square: number): Point {
    const reach = this.near === "white" ? this.unit : -this.unit;
    const { x, y } = this.centre;
    return { x: x + reach * (fileOf(square) - 3.5), y: y + reach * (3.5 - rankOf(square)) };
  }

  #turned(x: number, y: number): Point {
    const [cos, sin] = [Math.cos(this.angle), Math.sin(this.angle)];
    return { x: x * cos - y * sin, y: x * sin + y * cos };
  }
}

/** A clip has no panels, but a caption above and our name below. */
function inClip({ width, height }: DOMRect): DOMRect {
  return new DOMRect(0.02 * width, 0.13 * height, 0.96 * width, 0.74 * height);
}
