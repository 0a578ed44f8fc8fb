/** The form that redeems codes. */

import { html, nothing } from "lit-html";
import type { CodesView } from "../../generated/checkers.ts";
import { replay } from "../../shell/dom.ts";
import { _ } from "../../shell/words.ts";
import type { Send } from "../send.ts";

export class CodeForm {
  readonly #send: Send;
  readonly #redraw: () => void;
  #complaint = "";

  constructor(send: Send, redraw: () => void) {
    this.#send = send;
    this.#redraw = redraw;
  }

  template(view: CodesView | null, id: string): unknown {
    if (!view) return nothing;
    // Locking the input takes its focus away in the middle of a redraw, which mustn't start another.
    const forget = () => this.#complaint && queueMicrotask(() => this.#complain(""));
    return html`<form id=${id} class="codes" autocomplete="off" tabindex="-1"
      @submit=${(event: Event) => this.#submit(event)} @input=${forget} @focusout=${forget}>
      <output data-words=${_("Know a magic word?")}>${this.#complaint}</output>
      <input class="field" name="code" aria-label=${_("Code")} maxlength="60" autocapitalize="none" spellcheck="false"
        enterkeyhint="go" placeholder=${view.placeholder} ?disabled=${view.locked}>
      <button type="submit" class="button" ?disabled=${view.locked}>${view.submit}</button>
    </form>`;
  }

  async #submit(event: Event): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    const { refusal } = await this.#send({ type: "Redeem", code: form.code.value });
    this.#complain(refusal?.text ?? "");
    form.classList.remove("shake", "pulse");
    replay(form, refusal ? "shake" : "pulse");
    if (refusal) return;
    form.code.value = ""; // Not `reset`, which would take the output's text out of the template's hands.
    form.focus(); // The locked input can't keep the keyboard's place.
    form.closest("dialog")?.close(); // So that what the code does is seen.
  }

  #complain(text: string): void {
    this.#complaint = text;
    this.#redraw();
  }
}
