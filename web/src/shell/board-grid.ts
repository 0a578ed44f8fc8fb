/** An invisible 8×8 grid in `#squares`, for keyboards and screen readers. Row 0 is the far one. */

import type { Point } from "./canvas.ts";
import { find, make } from "./dom.ts";
import { clamp } from "./motion.ts";

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export class BoardGrid {
  readonly #cells = Array.from({ length: 64 }, (_, index) => ({
    cell: { x: index % 8, y: Math.floor(index / 8) },
    element: make("div"),
  }));
  #cursor: Point;

  constructor(first: Point, pick: (cell: Point) => void) {
    const rows = Array.from({ length: 8 }, () => Object.assign(make("div"), { role: "row" }));
    const grid = { role: "grid", ariaLabel: "Board. Arrow keys move and Enter picks." };
    Object.assign(find("#squares"), grid).append(...rows);
    for (const { cell, element } of this.#cells) {
      element.role = "gridcell";
      element.addEventListener("click", () => pick(cell)); // Only screen readers can click it.
      element.addEventListener("focus", () => this.#moveCursor(cell));
      element.addEventListener("keydown", (event) => {
        if (event.key !== "Enter" && event.key !== " ") return;
        event.preventDefault();
        if (!event.repeat) pick(cell);
      });
      rows[cell.y]?.append(element);
    }
    this.#cursor = first;
    this.#moveCursor(first);
    document.addEventListener("keydown", (event) => this.#steer(event));
  }

  /** The cell that the keyboard is on, if it is on the board. */
  get focused(): Point | undefined {
    return document.activeElement?.matches("[role=gridcell]") ? this.#cursor : undefined;
  }

  label(describe: (cell: Point) => string): void {
    for (const { cell, element } of this.#cells) {
      const label = describe(cell);
      if (element.ariaLabel !== label) element.ariaLabel = label;
    }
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
    const index = clamp(y + reach * step.y, 0, 7) * 8 + clamp(x + reach * step.x, 0, 7);
    this.#cells[index]?.element.focus();
  }

  #moveCursor(to: Point): void {
    this.#cursor = to;
    for (const { cell, element } of this.#cells) {
      element.tabIndex = cell.x === to.x && cell.y === to.y ? 0 : -1;
    }
  }
}
