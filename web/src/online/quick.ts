/** Asking for a quick match, and the wait for one. */

import type { OnlineView, SeekOffer } from "../generated/online.ts";
import { find, make, onChange, setText } from "../shell/dom.ts";
import type { Ask } from "./ask.ts";
import { TermsForm } from "./terms.ts";

export class QuickDialog {
  readonly #dialog = find<HTMLDialogElement>("#quick");
  readonly #form = find<HTMLFormElement>("#quick form");
  readonly #terms: TermsForm;
  readonly #ask: Ask;
  #wasSeeking = false;

  constructor(ask: Ask) {
    this.#ask = ask;
    this.#terms = new TermsForm(this.#form, (terms) => ask({ type: "SeekMatch", ...terms }));
    find("#stop-seeking").addEventListener("click", () => ask({ type: "LeaveMatch" }));
  }

  show({ rules, clocks, seeking, match, problem }: OnlineView): void {
    if (this.#wasSeeking && (match || problem))
      for (const open of document.querySelectorAll<HTMLDialogElement>("dialog[open]")) open.close();
    const hadFocus = this.#dialog.contains(document.activeElement);
    this.#terms.show({ rules, clocks });
    this.#form.hidden = seeking !== null;
    find("#seeking").hidden = !seeking;
    find("#game").classList.toggle("is-seeking", seeking !== null);
    find("#game").classList.toggle("is-cut-off", seeking?.connected === false);
    setText(find("#quick-match"), seeking ? "Looking for a match…" : "Quick match");
    setText(find("#seek-terms"), seeking?.terms ?? "");
    setText(find("#seek-status"), seeking?.status ?? "");
    this.#showOffers(seeking?.offers ?? []);
    if (hadFocus && this.#wasSeeking !== (seeking !== null))
      find("[data-closes]", this.#dialog).focus();
    this.#wasSeeking = seeking !== null;
  }

  readonly #showOffers = onChange((offers: readonly SeekOffer[]) => {
    const buttons = offers.map(({ label, seek }) => {
      const button = make("button", "study-button", label);
      button.addEventListener("click", () => this.#ask(seek));
      return button;
    });
    find("#seek-offers").replaceChildren(...buttons);
  });
}
