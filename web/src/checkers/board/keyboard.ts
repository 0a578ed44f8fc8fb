/** An invisible grid over the canvas, for keyboards and screen readers. */

import type { BoardView } from "../../generated/checkers.ts";
import type { Point } from "../../shell/canvas.ts";
import { find, make } from "../../shell/dom.ts";
import { clamp } from "../../shell/motion.ts";
import type { Send } from "../send.ts";
import { CELLS, cellName, squareAt } from "./geometry.ts";

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const FIRST_FOCUS = { x: 2, y: 5 };

export class KeyboardGrid {
  readonly #cells = CELLS.map((cell) => ({ cell, element: make("div") }));
  #board: BoardView | undefined;
  #cursor = FIRST_FOCUS;

  constructor(send: Send) {
    const rows = Array.from({ length: 8 }, () => Object.assign(make("div"), { role: "row" }));
    const grid = { role: "grid", ariaLabel: "Board. Arrow keys move and Enter picks." };
    Object.assign(find("#squares"), grid).append(...rows);
    for (const { cell, element } of this.#cells) {
      const pick = () =>
        send({ type: "Pick", square: squareAt(cell, this.#board?.bottom ?? "red") });
      element.role = "gridcell";
      element.addEventListener("click", pick); // Screen readers click; pointers pass through.
      element.addEventListener("focus", () => this.#moveCursor(cell));
      element.addEventListener("keydown", (event) => {
        if (event.key !== "Enter" && event.key !== " ") return;
        event.preventDefault();
        if (!event.repeat) pick();
      });
      rows[cell.y]?.append(element);
    }
    this.#moveCursor(FIRST_FOCUS);
    document.addEventListener("keydown", (event) => this.#steer(event));
  }

  show(board: BoardView): void {
    this.#board = board;
    for (const { cell, element } of this.#cells) {
      const square = squareAt(cell, board.bottom);
      const label = (square && board.labels[square - 1]) || cellName(cell, board.bottom);
      if (element.ariaLabel !== label) element.ariaLabel = label;
    }
  }

  /** Arrow keys move over the board, and reach it from any control that has no use for them. */
  #steer(event: KeyboardEvent): void {
    const step = ARROWS[event.key];
    const target = event.target instanceof Element ? event.target : document.body;
    if (!step || event.altKey || event.metaKey || target.closest("input, dialog, ol")) return;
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
