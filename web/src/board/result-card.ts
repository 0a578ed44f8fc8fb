/** The card that ends a game: what happened, the crowns won, and what to do next. */

import type { Aftermath, PlayCommand, PlayView } from "../generated/board.ts";
import { find, make, onChange, setText } from "../shell/dom.ts";
import { icon } from "../shell/icon.ts";
import { settings } from "../shell/settings.ts";
import { speak } from "../shell/toast.ts";
import { crownItem } from "./crowns.ts";
import type { Portraits } from "./portrait.ts";
import card from "./result-card.html?raw";

export interface Result {
  winner: string | null;
  title: string;
  reason: string;
  summary: string;
}

export class ResultCard {
  readonly #card: HTMLElement;
  /** It holds the card, and takes the keyboard's place when the card goes. */
  readonly #board = find("[data-holds=result]");
  readonly #ask: (command: PlayCommand) => unknown;
  readonly #portraits: Portraits;

  constructor(ask: (command: PlayCommand) => unknown, portraits: Portraits) {
    this.#board.insertAdjacentHTML("beforeend", card);
    this.#card = find("#result");
    this.#ask = ask;
    this.#portraits = portraits;
    find("#see-board").addEventListener("click", () => this.#hide());
  }

  show(result: Result | null, { aftermath, seated, face }: PlayView): void {
    if (result) this.#showAftermath([aftermath, seated, face]);
    this.#showResult(result);
  }

  readonly #showResult = onChange((result: Result | null) => {
    if (!result) return this.#hide();
    this.#card.hidden = false;
    this.#card.dataset.winner = result.winner ?? "nobody";
    setText(find("#result-title"), result.title);
    setText(find("#result-reason"), result.reason);
    setText(find("#result-summary"), result.summary);
    speak(`${result.title} ${result.reason}`);
    const first = [...this.#card.querySelectorAll("button")].find((button) => button.offsetParent);
    if (!document.activeElement?.closest("dialog, form")) first?.focus();
  });

  readonly #showAftermath = onChange(
    ([aftermath, rival, face]: [Aftermath | null, string | null, PlayView["face"]]) => {
      const offers = (aftermath?.offers ?? []).map(({ label, start, main }) => {
        const button = make("button", `study-button${main ? " is-main" : ""}`, label);
        button.addEventListener("click", () => this.#ask(start));
        return button;
      });
      const picture = rival ? this.#portraits(rival, face) : make("span", "trophy", icon("crown"));
      find("#result-picture").replaceChildren(picture);
      find("#result-offers").replaceChildren(...offers);
      find(".crowns", this.#card).replaceChildren(...(aftermath?.crowns ?? []).map(crownItem));
      setText(
        find("#result-says"),
        aftermath?.says && settings.talk.on ? `“${aftermath.says}”` : "",
      );
      setText(find("#result-note"), aftermath?.note ?? "");
    },
  );

  #hide(): void {
    if (this.#card.contains(document.activeElement)) this.#board.focus();
    this.#card.hidden = true;
  }
}
