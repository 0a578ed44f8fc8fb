/** Shows on each cabinet what its game last said: the game in progress, and the records. */

import { html } from "lit-html";
import type { Card } from "../generated/shell.ts";
import { readCard } from "../shell/cards.ts";
import { find } from "../shell/dom.ts";
import { panel, panelInPlaceOf } from "../shell/templates.ts";
import { _ } from "../shell/words.ts";

/** The cabinets give up the main action once there is something to continue. */
const go = ({ resume }: Card, isMain: boolean) =>
  html`<p class="go button ${isMain ? "is-main" : "is-square"}"><strong
    class=${isMain ? "" : "spoken-only"}>${resume ? _("Continue") : _("Play")}</strong></p>`;

const standing = ({ resume, records }: Card) => html`
  ${resume && html`<p class="resume">${resume}</p>`}
  <ul class="records" aria-label=${_("Your records")}>${records.map((record) => html`<li>${record}</li>`)}</ul>`;

export const cabinets = [...document.querySelectorAll<HTMLElement>(".cabinet")].map((cabinet) => ({
  game: cabinet.dataset.game ?? "",
  /** An export spells it with its `index.html`. */
  address: cabinet.getAttribute("href") ?? "",
  title: find("h2", cabinet).textContent,
  picture: find<HTMLImageElement>("img", cabinet).src,
  drawButton: panelInPlaceOf([find(".go", cabinet)], go),
  drawStanding: panel(find(".blurb", cabinet), standing),
}));

/** `leading` is the address that the page leads with, whose words needn't be said twice. */
export function showCards(leading: string | undefined): void {
  for (const { game, address, drawButton, drawStanding } of cabinets) {
    const card = readCard(game);
    drawButton(card, !leading);
    drawStanding(leading === address ? { ...card, resume: null } : card);
  }
}
