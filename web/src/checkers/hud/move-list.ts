/** The move list, with Undo and the way back to a replaced game. */

import type { LogLine, View } from "../../generated/checkers.ts";
import { find, make, onChange } from "../../shell/dom.ts";
import type { Send } from "../send.ts";

export class MoveList {
  readonly #list = find("#moves ol");
  readonly #undo = find("#undo");
  readonly #restore = find("#restore");

  constructor(send: Send) {
    new ResizeObserver(() => this.#scrollToLatest()).observe(this.#list);
    this.#undo.addEventListener("click", () => send({ type: "Undo" }));
    this.#restore.addEventListener("click", () => send({ type: "Restore" }));
  }

  show(view: View): void {
    this.#undo.hidden = view.setup.powers;
    this.#undo.ariaDisabled = String(!view.can_undo);
    this.#restore.hidden = !view.can_restore;
    find("#no-moves").hidden = view.log.length > 0 || view.can_restore;
    this.#list.hidden = view.log.length === 0;
    this.#showLines(view.log);
  }

  readonly #showLines = onChange((lines: readonly LogLine[]) => {
    const items = lines.map(({ side, number, text }) => {
      const item = make("li", number ? "" : "is-power", make("span", "spoken-only", `${side} `));
      item.append(text);
      item.dataset.side = side;
      if (number) item.dataset.number = String(number);
      return item;
    });
    this.#list.replaceChildren(...items);
    this.#scrollToLatest();
  });

  #scrollToLatest(): void {
    this.#list.scrollTo(this.#list.scrollWidth, this.#list.scrollHeight);
  }
}
