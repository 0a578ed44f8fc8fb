/** The arrows and rings that a player draws to think with, and the painting of any arrow. */

import { type Brush, type Point, ring } from "../../shell/canvas.ts";
import { COLOURS } from "../palette.ts";
import { distance, fileOf, nameOf, rankOf } from "../squares.ts";
import type { Layout } from "./layout.ts";

/** In squares. A shorter drag is a tap that drifted. */
const SHORTEST_ARROW = 0.7;
/** In squares. It starts clear of the middle of the piece that it is about. */
const ARROW = { clear: 0.3, shaft: 0.15, head: 0.36, barb: 0.22, ink: 0.06 };
const PENCIL = "#ff9424";
const RIGHT_BUTTON = 2;

/** One that ends where it began is a ring. */
type Stroke = readonly [from: number, to: number];

export class Sketch {
  readonly #layout: Layout;
  #done: readonly Stroke[] = [];
  #drawing: { pointer: number; from: number; to: number | null } | undefined;
  /** Since the first finger or button went down. */
  #hasDrawn = false;

  /** The right button draws from any square, and so does a second finger. */
  constructor(holder: HTMLElement, layout: Layout) {
    this.#layout = layout;
    holder.addEventListener("contextmenu", (event) => event.preventDefault());
    holder.addEventListener("pointerdown", (event) => {
      if (event.isPrimary) this.#hasDrawn = false;
      if (event.button !== RIGHT_BUTTON && event.isPrimary) return;
      this.#begin(event, event);
      holder.setPointerCapture(event.pointerId);
    });
    holder.addEventListener("pointermove", (event) => {
      if (this.#drawing?.pointer === event.pointerId) this.#drawing.to = layout.squareAt(event);
    });
    holder.addEventListener("pointerup", (event) => {
      if (this.#drawing?.pointer === event.pointerId) this.#finish();
      else if (!this.#hasDrawn) this.clear();
    });
    holder.addEventListener("pointercancel", () => {
      this.#drawing = undefined;
    });
  }

  get strokes(): readonly Stroke[] {
    const drawing = this.#drawing;
    return drawing && drawing.to !== null
      ? [...this.#done, [drawing.from, drawing.to]]
      : this.#done;
  }

  /** Such as `e2e4`. */
  get names(): string[] {
    return this.strokes.map((stroke) => stroke.map(nameOf).join(""));
  }

  /** A drag that holds no piece draws too, once it is too long for a tap. */
  takes(from: Point, to: PointerEvent): boolean {
    const layout = this.#layout;
    const hasLeft = layout.squareAt(from) !== layout.squareAt(to);
    if (!hasLeft || distance(from, to) < SHORTEST_ARROW * layout.unit) return false;
    this.#begin(from, to);
    return true;
  }

  clear(): void {
    this.#done = [];
  }

  draw(brush: Brush): void {
    for (const [from, to] of this.strokes) {
      if (from !== to) drawArrow(brush, this.#layout, [from, to], PENCIL);
      else {
        ring(brush, this.#layout.placeOf(from), 0.45, 0.07 + ARROW.ink, COLOURS.ink);
        ring(brush, this.#layout.placeOf(from), 0.45, 0.07, PENCIL);
      }
    }
  }

  #begin(start: Point, now: PointerEvent): void {
    const [from, to] = [this.#layout.squareAt(start), this.#layout.squareAt(now)];
    this.#hasDrawn = true;
    this.#drawing = from === null ? undefined : { pointer: now.pointerId, from, to };
  }

  /** Drawing the same again rubs it out. */
  #finish(): void {
    const [all, names] = [this.strokes, this.names];
    const isAlone = (name = "") => names.indexOf(name) === names.lastIndexOf(name);
    this.#done = all.filter((_, index) => isAlone(names[index]));
    this.#drawing = undefined;
  }
}

/** A knight's turns a corner. */
export function drawArrow(brush: Brush, layout: Layout, [from, to]: Stroke, colour: string): void {
  const [files, ranks] = [fileOf(to) - fileOf(from), rankOf(to) - rankOf(from)];
  const corner = from + (Math.abs(files) === 2 ? files : 8 * ranks);
  const [start, tip] = [layout.placeOf(from), layout.placeOf(to)];
  const bend = Math.abs(files * ranks) === 2 ? layout.placeOf(corner) : undefined;
  const neck = toward(tip, bend ?? start, ARROW.head);
  const [shaft, head] = [new Path2D(), new Path2D()];
  for (const { x, y } of [toward(start, bend ?? tip, ARROW.clear), bend ?? neck, neck])
    shaft.lineTo(x, y);
  const across = { x: neck.x + tip.y - neck.y, y: neck.y + neck.x - tip.x };
  for (const { x, y } of [tip, toward(neck, across, ARROW.barb), toward(neck, across, -ARROW.barb)])
    head.lineTo(x, y);
  head.closePath();
  for (const [paint, edge] of [
    [COLOURS.ink, ARROW.ink],
    [colour, 0],
  ] as const) {
    Object.assign(brush, { fillStyle: paint, strokeStyle: paint, lineWidth: ARROW.shaft + edge });
    brush.stroke(shaft);
    brush.lineWidth = 0.03 + edge;
    brush.stroke(head);
    brush.fill(head);
  }
}

function toward(from: Point, to: Point, far: number): Point {
  const share = far / distance(from, to);
  return { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
}
