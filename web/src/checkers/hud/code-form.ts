/** The form that redeems codes. */

import type { View } from "../../generated/checkers.ts";
import { find, replay, setText } from "../../shell/dom.ts";
import type { Send } from "../send.ts";

export class CodeForm {
  readonly element = find<HTMLFormElement>("#codes");
  readonly #input = find<HTMLInputElement>("input", this.element);
  readonly #button = find<HTMLButtonElement>("button", this.element);
  readonly #complaint = find("output", this.element);

  constructor(send: Send) {
    for (const sign of ["input", "focusout"]) {
      this.element.addEventListener(sign, () => setText(this.#complaint, ""));
    }
    this.element.addEventListener("submit", async (event) => {
      event.preventDefault();
      const { refusal } = await send({ type: "Redeem", code: this.#input.value });
      setText(this.#complaint, refusal?.text ?? "");
      this.element.classList.remove("shake", "pulse");
      replay(this.element, refusal ? "shake" : "pulse");
      if (refusal) return;
      this.#input.value = "";
      this.element.focus(); // The locked input can't keep the keyboard's place.
    });
  }

  show({ has_codes, cooldown_seconds }: View): void {
    const cooling = cooldown_seconds > 0;
    this.element.hidden = !has_codes;
    this.#input.disabled = this.#button.disabled = cooling;
    this.#input.placeholder = cooling ? "Next code in…" : "Secret code";
    setText(this.#button, cooling ? `${cooldown_seconds}s` : "Redeem");
  }
}
