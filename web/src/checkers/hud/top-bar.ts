/** Difficulty and Restart. */

import type { Level } from "../../generated/checkers.ts";
import { find } from "../../shell/dom.ts";
import type { Send, WholeView as View } from "../send.ts";

export class TopBar {
  readonly #levels = find<HTMLFieldSetElement>("#levels");

  constructor(send: Send) {
    find("#restart").addEventListener("click", () => send({ type: "Restart" }));
    for (const radio of this.#levels.querySelectorAll("input")) {
      radio.addEventListener("change", () =>
        send({ type: "SetLevel", level: radio.value as Level }),
      );
    }
  }

  /** Against most rivals, none of the four is chosen. */
  show({ level, setup }: View): void {
    this.#levels.disabled = setup.opponent !== "bot";
    for (const radio of this.#levels.querySelectorAll("input"))
      radio.checked = radio.value === level;
  }
}
