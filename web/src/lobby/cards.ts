/** Shows on each cabinet what its game last said: the game in progress, and the records. */

import { html } from "lit-html";
import type { Card } from "../generated/shell.ts";
import { readCard } from "../shell/cards.ts";
import { find } from "../shell/dom.ts";
import { panel, panelInPlaceOf } from "../shell/templates.ts";
import { _ } from "../shell/words.ts";

const go = ({ resume }: Card) =>
  html`<strong>${resume ? _("Continue") : _("Play")}</strong> <small>${resume}</small>`;

const records = (card: Card) => card.records.map((record) => html`<li>${record}</li>`);

const cabinets = [...document.querySelectorAll<HTMLElement>(".cabinet")].map((cabinet) => {
  const button = panelInPlaceOf([find(".go strong", cabinet)], go);
  return {
    game: cabinet.dataset.game,
    panels: [button, panel(find(".records", cabinet), records)],
  };
});

export function showCards(): void {
  for (const { game, panels } of cabinets) for (const draw of panels) draw(readCard(game));
}
