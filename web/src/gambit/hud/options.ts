/** Who plays, and by which rules. */

import type { Level, Rules, Setup, Side, View } from "../../generated/gambit.ts";
import { find } from "../../shell/dom.ts";
import type { Send } from "../send.ts";

export class Options {
  readonly #panel = find("#options");
  readonly #rules = find<HTMLSelectElement>("#rule-set");
  readonly #level = find<HTMLSelectElement>("#level");
  readonly #side = find<HTMLSelectElement>("#side");
  #setup: Setup | undefined;

  constructor(send: Send) {
    const seat = (change: Partial<Setup>) =>
      this.#setup && send({ type: "Seat", ...this.#setup, ...change });
    find("#opponent").addEventListener("click", () => seat({ bot: !this.#setup?.bot }));
    this.#level.addEventListener("change", () => seat({ level: this.#level.value as Level }));
    this.#side.addEventListener("change", () => seat({ side: this.#side.value as Side }));
    this.#rules.addEventListener("change", () =>
      send({ type: "SetRules", rules: this.#rules.value as Rules }),
    );
  }

  show({ setup, rules }: View): void {
    this.#setup = setup;
    this.#panel.classList.toggle("has-bot", setup.bot);
    choose(this.#rules, rules);
    choose(this.#level, setup.level);
    choose(this.#side, setup.side);
  }
}

/** Setting an open list to the value that it has would move the player's highlight. */
function choose(select: HTMLSelectElement, value: string): void {
  if (select.value !== value) select.value = value;
}
