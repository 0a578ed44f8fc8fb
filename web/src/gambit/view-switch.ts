/** Which board is on show, and the button that changes it. */

import { html, nothing, render } from "lit-html";
import type { PageView } from "../generated/gambit.ts";
import { keepUpToDate } from "../shell/dom.ts";
import { settings } from "../shell/settings.ts";
import { _ } from "../shell/words.ts";
import { PHONE_PX } from "./board.ts";

type Setting = typeof settings.view.value;

const phone = matchMedia(`(max-width: ${PHONE_PX - 1}px), (max-height: ${PHONE_PX - 1}px)`);

const TO_FLAT = html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <rect x="4" y="4" width="16" height="16" rx="2.5" />
    <path d="M5 5h7v14h7v-7H5z" fill="currentColor" stroke="none" />
  </svg><span>${_("Flat board")}</span>`;
const TO_3D = html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d="M12 2.5l8.5 4.7v9.6L12 21.5l-8.5-4.7V7.2zM4 7.5l8 4.5 8-4.5M12 12v9" />
  </svg><span>${_("3D board")}</span>`;

export class ViewSwitch {
  readonly #has3d: boolean;
  readonly #use: (isFlat: boolean) => void;
  readonly #label = keepUpToDate("#view-switch", (button) =>
    render(this.#isFlat(settings.view.value) ? TO_3D : TO_FLAT, button),
  );
  #isStudying = false;
  /** Before the last press, so that a second press undoes it. */
  #previous: Setting = "auto";

  /** `use` is told which board to show, now and after every change. */
  constructor(has3d: boolean, use: (isFlat: boolean) => void) {
    [this.#has3d, this.#use] = [has3d, use];
    settings.view.watch(() => this.#apply());
    phone.addEventListener("change", () => this.#apply());
  }

  /** A puzzle, a lesson, a review and a try-out each have a panel. */
  follow({ panel }: PageView): void {
    if (this.#isStudying === Boolean(panel)) return;
    this.#isStudying = Boolean(panel);
    this.#apply();
  }

  readonly button = (): unknown =>
    this.#has3d
      ? html`<button id="view-switch" type="button" class="button" @click=${this.#toggle}></button>`
      : nothing;

  /** `auto` where it will do, so that a flat puzzle doesn't flatten the games too. */
  readonly #toggle = (): void => {
    const now = settings.view.value;
    const choices = [this.#previous, "auto", "flat", "3d"] as const;
    const next = choices.find((choice) => this.#isFlat(choice) !== this.#isFlat(now)) ?? now;
    this.#previous = now;
    settings.view.choose(next);
  };

  #isFlat(setting: Setting): boolean {
    if (!this.#has3d) return true;
    return setting === "auto" ? this.#isStudying && phone.matches : setting === "flat";
  }

  #apply(): void {
    this.#use(this.#isFlat(settings.view.value));
    this.#label();
  }
}
