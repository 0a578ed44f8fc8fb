/** The power buttons. */

import type { Power, PowerView, View } from "../../generated/checkers.ts";
import { find, make, setText } from "../../shell/dom.ts";
import { icon } from "../../shell/icon.ts";
import type { Send } from "../send.ts";

export class PowerPanel {
  readonly #panel = find("#powers");
  readonly #buttons = new Map<Power, HTMLButtonElement>();
  readonly #send: Send;

  constructor(send: Send) {
    this.#send = send;
  }

  show(view: View): void {
    const { powers } = view.seats[view.person];
    this.#panel.hidden = powers.length === 0;
    setText(find("#stakes"), view.stakes ?? "");
    if (powers.length !== this.#buttons.size) {
      this.#buttons.clear();
      this.#panel.replaceChildren(...powers.map((power) => this.#build(power)));
    }
    for (const { power, blurb, cost, available, armed } of powers) {
      const button = this.#buttons.get(power);
      if (!button) continue;
      const aiming = view.board.aiming === power;
      // Not `disabled`: it keeps its focus, and a press is answered with the reason.
      button.ariaDisabled = String(!available);
      button.ariaPressed = String(armed > 0);
      button.title = blurb;
      setText(find(".power-blurb", button), aiming ? "Press again to cancel" : blurb);
      const badge = power === "hint" ? "On" : armed > 1 ? `Armed ×${armed}` : "Armed";
      setText(find(".power-badge", button), armed ? badge : "");
      setText(find(".power-cost b", button), String(cost));
    }
  }

  button(power: Power): HTMLElement | undefined {
    return this.#buttons.get(power);
  }

  #build({ power, name }: PowerView): HTMLButtonElement {
    const button = make(
      "button",
      "power",
      make("span", "power-art", icon(power)),
      make("span", "power-name", name),
      make("span", "power-blurb"),
      make("span", "power-cost", icon("coin"), make("b"), make("span", "spoken-only", " tokens")),
      make("span", "power-badge"),
    );
    button.type = "button";
    Object.assign(button.dataset, { power, once: "" });
    button.addEventListener("click", () => this.#send({ type: "PressPower", power }));
    this.#buttons.set(power, button);
    return button;
  }
}
