/** Review, try-outs, import and export, for both board games. */

import type { Panel, StudyView } from "../generated/study.ts";
import { find } from "../shell/dom.ts";
import type { Ask } from "./ask.ts";
import dialog from "./dialog.html?raw";
import { GamesDialog } from "./dialog.ts";
import panel from "./panel.html?raw";
import { ReviewPanel } from "./panel.ts";
import tryOut from "./try-out.html?raw";

const BUTTONS = { resumes: "ResumeReview", ends: "EndReview" } as const;

export class Study {
  readonly #ask: Ask;
  readonly #panel: ReviewPanel;
  readonly #dialog: GamesDialog;

  constructor(ask: Ask) {
    find("#game").insertAdjacentHTML("beforeend", panel);
    find("[data-holds=try-out]").insertAdjacentHTML("beforeend", tryOut);
    document.body.insertAdjacentHTML("beforeend", dialog);
    this.#ask = ask;
    this.#panel = new ReviewPanel(ask);
    this.#dialog = new GamesDialog(ask);
    for (const [name, type] of Object.entries(BUTTONS))
      for (const button of document.querySelectorAll(`[data-${name}]`))
        button.addEventListener("click", () => ask({ type }));
  }

  review(): void {
    this.#ask({ type: "ReviewGame" });
  }

  show(view: StudyView, shown: Panel | null): void {
    const review = shown?.type === "ReviewView" ? shown : null;
    const focused = document.activeElement?.closest<HTMLElement>("#review, #try-out");
    find("#try-out").hidden = !view.can_resume;
    this.#panel.show(review);
    this.#dialog.show(view);
    if (focused?.hidden) find(review ? "#review" : "[data-holds=result]").focus();
  }
}
