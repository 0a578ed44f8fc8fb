/** What both board games' pages have round the board: study, matches, and the session's events. */

import type { OnlineCommand, OnlineView } from "../generated/online.ts";
import type { StudyCommand, StudyView } from "../generated/study.ts";
import { Online } from "../online/online.ts";
import { find, setText } from "../shell/dom.ts";
import type { SiteFile } from "../shell/engine/protocol.ts";
import type { FileReceiver } from "../shell/upload.ts";
import { Study } from "../study/study.ts";

export interface BoardView {
  study: StudyView;
  online: OnlineView;
}

/** Make it before the host wires the dialogs. */
export class BoardPage {
  readonly #study: Study;
  readonly #online: Online;
  readonly #reviewButtons: NodeListOf<HTMLElement>;
  readonly #rematchButtons: NodeListOf<HTMLElement>;

  /** `press` sends what a person asked for, and `carry` what the socket has to tell. */
  constructor(
    receiver: FileReceiver,
    reader: SiteFile,
    press: (command: StudyCommand | OnlineCommand) => unknown,
    carry: (command: OnlineCommand) => unknown,
  ) {
    this.#study = new Study(press, receiver, reader);
    this.#online = new Online(press, carry);
    this.#reviewButtons = wire("[data-reviews]", () => press({ type: "ReviewGame" }));
    this.#rematchButtons = wire("[data-rematch]", () => press({ type: "DoDeed", deed: "rematch" }));
  }

  present(events: readonly { type: string }[], { study, online }: BoardView): void {
    const { classList } = find("#game");
    classList.toggle("is-reviewing", study.review !== null);
    classList.toggle("is-trying-out", study.can_resume);
    classList.toggle("is-online", online.match !== null && !study.can_resume);
    const canAsk = online.match?.deeds.some(({ deed }) => deed === "rematch");
    for (const button of this.#reviewButtons) button.hidden = !study.can_review || !!study.review;
    for (const button of this.#rematchButtons) {
      button.dataset.rematch ||= button.textContent;
      button.hidden = !canAsk && !online.match?.rematch;
      button.ariaDisabled = String(!canAsk);
      setText(button, online.match?.rematch ?? button.dataset.rematch);
    }
    this.#study.show(study);
    this.#online.present(events, online);
  }
}

function wire(selector: string, act: () => unknown): NodeListOf<HTMLElement> {
  const buttons = document.querySelectorAll<HTMLElement>(selector);
  for (const button of buttons)
    button.addEventListener("click", () => button.ariaDisabled !== "true" && act());
  return buttons;
}
