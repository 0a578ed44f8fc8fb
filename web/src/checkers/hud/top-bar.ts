/** Difficulty, Restart and the choice of game. */

import type { Level, Opponent, Setup, Side, View } from "../../generated/checkers.ts";
import { find, setText } from "../../shell/dom.ts";
import type { Send } from "../send.ts";

export class TopBar {
  readonly #levels = find<HTMLFieldSetElement>("#levels");
  readonly #choices = [...document.querySelectorAll<HTMLElement>("[data-opponent]")];

  constructor(send: Send) {
    find("#restart").addEventListener("click", () => send({ type: "Restart", setup: null }));
    for (const radio of this.#levels.querySelectorAll("input")) {
      radio.addEventListener("change", () =>
        send({ type: "SetLevel", level: radio.value as Level }),
      );
    }
    for (const choice of this.#choices) {
      choice.addEventListener("click", () => send({ type: "Restart", setup: setupOf(choice) }));
    }
  }

  show({ level, setup }: View): void {
    this.#levels.disabled = setup.opponent !== "bot";
    find<HTMLInputElement>(`[value=${level}]`, this.#levels).checked = true;
    for (const choice of this.#choices) {
      const { opponent, powers, side } = setupOf(choice);
      const current = opponent === setup.opponent && powers === setup.powers && side === setup.side;
      choice.ariaCurrent = String(current);
      if (current) setText(find("#mode-name"), choice.closest("section")?.dataset.name ?? "");
    }
  }
}

function setupOf({ dataset }: HTMLElement): Setup {
  return {
    opponent: dataset.opponent as Opponent,
    powers: "powers" in dataset,
    side: (dataset.side ?? "red") as Side,
  };
}
