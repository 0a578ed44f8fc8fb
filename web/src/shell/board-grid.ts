/** An invisible grid in `#squares`, for keyboards and screen readers. Row 0 is the far one. */

import { html } from "lit-html";
import type { Point } from "./canvas.ts";
import { find } from "./dom.ts";
import { clamp } from "./motion.ts";
import { panel } from "./templates.ts";
import { _ } from "./words.ts";

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export class BoardGrid {
  readonly #holder = find("#squares");
  readonly #draw = panel(this.#holder, () => {
    const lines = [...Array(this.#size).keys()];
    return lines.map((y) => html`<div role="row">${lines.map((x) => this.#cell({ x, y }))}</div>`);
  });
  readonly #pick: (cell: Point) => void;
  #describe = (_cell: Point) => "";
  #cursor: Point;
  #size = 8;

  constructor(first: Point, pick: (cell: Point) => void) {
    [this.#cursor, this.#pick] = [first, pick];
    this.#holder.role = "grid";
    this.#holder.ariaLabel = _("Board. Arrow keys move and Enter picks.");
    this.#draw();
    document.addEventListener("keydown", (event) => this.#steer(event));
  }

  /** The cell that the keyboard is on, if it is on the board. */
  get focused(): Point | undefined {
    return document.activeElement?.matches("[role=gridcell]") ? this.#cursor : undefined;
  }

  label(describe: (cell: Point) => string, size = 8): void {
    [this.#describe, this.#size] = [describe, size];
    this.#cursor = this.#within(this.#cursor);
    this.#draw();
  }

  focus(cell = this.#cursor): void {
    const { x, y } = this.#within(cell);
    this.#holder.querySelectorAll<HTMLElement>("[role=gridcell]")[y * this.#size + x]?.focus();
  }

  #within({ x, y }: Point): Point {
    return { x: clamp(x, 0, this.#size - 1), y: clamp(y, 0, this.#size - 1) };
  }

  /** Only screen readers can click it. */
  #cell(cell: Point) {
    const onKey = (event: KeyboardEvent) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      if (!event.repeat) this.#pick(cell);
    };
    const onFocus = () => {
      this.#cursor = cell;
      this.#draw();
    };
    const isCursor = cell.x === this.#cursor.x && cell.y === this.#cursor.y;
    return html`<div role="gridcell" aria-label=${this.#describe(cell)} tabindex=${isCursor ? 0 : -1}
      @click=${() => this.#pick(cell)} @focus=${onFocus} @keydown=${onKey}></div>`;
  }

  /** Arrow keys move over the board, and reach it from any control that has no use for them. */
  #steer(event: KeyboardEvent): void {
    const step = ARROWS[event.key];
    const target = event.target instanceof Element ? event.target : document.body;
    if (!step || event.altKey || event.metaKey) return;
    if (target.closest("input, select, dialog, ol")) return;
    event.preventDefault();
    const { x, y } = this.#cursor;
    const reach = target.role === "gridcell" ? 1 : 0;
    this.focus({ x: x + reach * step.x, y: y + reach * step.y });
  }
}
