/** The card that ends a game: what happened, the crowns won, and what to do next. */

import { html, nothing, type TemplateResult } from "lit-html";
import type { ResultCard } from "../generated/board.ts";
import { find } from "../shell/dom.ts";
import { settings } from "../shell/settings.ts";
import { button, icon, type Press, panel } from "../shell/templates.ts";
import { speak } from "../shell/toast.ts";
import { _ } from "../shell/words.ts";
import { crownList, type Portraits } from "./parts.ts";

export class ResultPanel {
  /** It holds the card, and takes the keyboard's place when the card goes. */
  readonly #board = find("[data-holds=result]");
  readonly #draw: (card: ResultCard | null) => void;
  /** A card that was put away stays away for as long as its words are the same. */
  #words = "";
  #putAway = false;

  constructor(press: Press, portraits: Portraits) {
    const putAway = () => {
      this.#putAway = true;
      this.#hide();
    };
    this.#draw = panel(this.#board, (card: ResultCard | null) =>
      card ? resultCard(card, press, portraits, putAway) : nothing,
    );
  }

  show(card: ResultCard | null): void {
    const words = card ? JSON.stringify(card.words) : "";
    const isNew = words !== this.#words;
    this.#words = words;
    this.#putAway &&= !isNew;
    if (card && !this.#putAway) this.#draw(card);
    else this.#hide();
    if (!card || !isNew) return;
    speak(`${card.words.title} ${card.words.reason}`);
    if (!document.activeElement?.closest("dialog, form")) find("#result button").focus();
  }

  #hide(): void {
    if (document.activeElement?.closest("#result")) this.#board.focus();
    this.#draw(null);
  }
}

function resultCard(
  { words, rival, face, crowns, says, note, buttons }: ResultCard,
  press: Press,
  portraits: Portraits,
  putAway: () => void,
): TemplateResult {
  const picture = rival
    ? portraits(rival, face)
    : html`<span class="trophy">${icon("crown")}</span>`;
  return html`<section id="result" class="study" aria-labelledby="result-title"
    data-winner=${words.winner ?? "nobody"}>
    <div class="result-card pop-in">
      <span id="result-picture">${picture}</span>
      <h2 id="result-title">${words.title}</h2>
      <p id="result-reason">${words.reason}</p>
      <p id="result-summary">${words.summary}</p>
      <p id="result-says">${says && settings.talk.on ? _("“{remark}”", { remark: says }) : ""}</p>
      ${crownList(crowns)}
      <p id="result-note">${note}</p>
      <div class="row">
        ${buttons.map((each) => button(each, press))}
        <button type="button" class="button" data-shares>${_("Share")}</button>
      </div>
      <button id="see-board" type="button" class="button" aria-label=${_("See the board")}
        title=${_("See the board")} @click=${putAway}>${icon("close")}</button>
    </div>
  </section>`;
}
