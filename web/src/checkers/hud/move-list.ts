/** The move list, Undo, and the way back to a replaced game. */

import { moveList } from "../../board/move-list.ts";
import type { LogLine, View } from "../../generated/checkers.ts";
import { find, make } from "../../shell/dom.ts";
import type { Send } from "../send.ts";

export class MoveList {
  readonly #undo = find("#undo");
  readonly #restore = find("#restore");
  readonly #showLines = moveList<LogLine>((lines) => lines.map(item));

  constructor(send: Send) {
    this.#undo.addEventListener("click", () => send({ type: "Undo" }));
    this.#restore.addEventListener("click", () => send({ type: "Restore" }));
  }

  show(view: View): void {
    this.#undo.hidden = view.setup.rules === "powers";
    this.#undo.ariaDisabled = String(!view.can_undo);
    this.#restore.hidden = !view.can_restore;
    this.#showLines(view.log);
  }
}

function item({ side, number, text }: LogLine): HTMLElement {
  const line = make("li", number ? "" : "is-power", make("span", "spoken-only", `${side} `), text);
  line.dataset.side = side;
  if (number) line.dataset.number = String(number);
  return line;
}
