/** Review, import and export, for both board games. Make it before the host wires the dialogs. */

import type { StudyCommand, StudyView } from "../generated/study.ts";
import { find } from "../shell/dom.ts";
import dialog from "./dialog.html?raw";
import { GamesDialog } from "./dialog.ts";
import panel from "./panel.html?raw";
import { ReviewPanel } from "./panel.ts";

export type Ask = (command: StudyCommand) => unknown;

export class Study {
  readonly #parts: { show(view: StudyView): void }[];
  readonly #reviewButtons: NodeListOf<HTMLElement>;

  constructor(ask: Ask) {
    find("#game").insertAdjacentHTML("beforeend", panel);
    document.body.insertAdjacentHTML("beforeend", dialog);
    this.#parts = [new ReviewPanel(ask), new GamesDialog(ask)];
    this.#reviewButtons = document.querySelectorAll("[data-reviews]");
    for (const button of this.#reviewButtons)
      button.addEventListener("click", () => ask({ type: "ReviewGame" }));
  }

  show(view: StudyView): void {
    find("#game").classList.toggle("is-reviewing", view.review !== null);
    for (const button of this.#reviewButtons) button.hidden = !view.can_review || !!view.review;
    for (const part of this.#parts) part.show(view);
  }
}
