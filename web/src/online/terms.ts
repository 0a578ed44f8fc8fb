/** A form's choice of rules and a clock. */

import type { OnlineView, TimeControl } from "../generated/online.ts";
import { find, make, onChange } from "../shell/dom.ts";
import fields from "./terms.html?raw";

const CUSTOM = "Custom";

export interface Terms {
  rules: string;
  clock: TimeControl | null;
}

export class TermsForm {
  readonly #form: HTMLFormElement;
  readonly #chosen: (terms: Terms) => unknown;
  /** With `data-at-once`, a tap on one of the usual clocks is the whole choice. */
  readonly #atOnce: boolean;

  constructor(form: HTMLFormElement, chosen: (terms: Terms) => unknown) {
    this.#form = form;
    this.#chosen = chosen;
    this.#atOnce = "atOnce" in form.dataset;
    find("p", form).insertAdjacentHTML("afterend", fields);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#choose(this.#clock());
    });
    form.addEventListener("change", () => this.#showCustom());
    this.#showCustom();
  }

  value(name: string): string {
    return String(new FormData(this.#form).get(name));
  }

  readonly show = onChange(({ rules, clocks }: Pick<OnlineView, "rules" | "clocks">) => {
    const choices = Object.entries(rules).map(([value, about], index) => {
      const words = [make("b", "", value), make("span", "", about)];
      return make("label", "study-item", radio("rules", value, index === 0), ...words);
    });
    const usual = clocks.map(({ label, clock }, index) => {
      if (!this.#atOnce) return chip("clock", JSON.stringify(clock), index === 0, label);
      const button = Object.assign(make("button", "study-button", label), { type: "button" });
      button.addEventListener("click", () => this.#choose(clock));
      return button;
    });
    find(".terms-rules", this.#form).replaceChildren(...choices);
    find(".terms-clocks", this.#form).replaceChildren(
      ...usual,
      chip("clock", CUSTOM, false, CUSTOM),
    );
  });

  #choose(clock: TimeControl | null): void {
    this.#chosen({ rules: this.value("rules"), clock });
  }

  #clock(): TimeControl | null {
    if (this.value("clock") !== CUSTOM) return JSON.parse(this.value("clock"));
    const number = (name: string) => Number(this.value(name));
    const seconds = 60 * number("minutes") + number("seconds");
    return { seconds, increment: number("increment"), each_move: null };
  }

  #showCustom(): void {
    const custom = this.value("clock") === CUSTOM;
    const seconds = find<HTMLInputElement>("[name=seconds]", this.#form);
    seconds.min = custom && !Number(this.value("minutes")) ? "1" : "0";
    find(".terms-custom", this.#form).hidden = !custom;
    find("[type=submit]", this.#form).hidden = this.#atOnce && !custom;
  }
}

export function chip(name: string, value: string, checked: boolean, label: string): HTMLElement {
  return make("label", "study-button", radio(name, value, checked), label);
}

function radio(name: string, value: string, checked: boolean): HTMLElement {
  return Object.assign(make("input"), { type: "radio", name, value, checked });
}
