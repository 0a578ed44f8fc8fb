/** What covers the cake: the choices between battles, and the card that ends a run. */

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type {
  CampView,
  Choice,
  OfferView,
  ResultView,
  Soldier,
  View,
} from "../../generated/gambit-run.ts";
import { button, type Press } from "../../shell/templates.ts";
import { _ } from "../../shell/words.ts";
import { prizeRow } from "../../wardrobe/prizes.ts";
import { figurePicture, propPicture } from "./figures.ts";
import { portrait } from "./hud.ts";
import { PICTURES } from "./props.ts";

/** It changes whenever another sheet comes up. */
export const sheetName = ({ camp, result, battle }: View): string =>
  result ? result.title : camp ? [battle, camp.title, camp.ask].join() : "";

export function sheetOver(view: View, press: Press) {
  const { camp, result } = view;
  const body = result ? resultCard(result, view, press) : camp && campSheet(camp, press);
  if (!body) return nothing;
  return html`<section id="run-sheet" aria-labelledby="run-sheet-title">
    ${keyed(sheetName(view), html`<div class="sheet pop-in">${body}</div>`)}
  </section>`;
}

const heading = (title: string) => html`<h2 id="run-sheet-title" tabindex="-1">${title}</h2>`;

function campSheet({ title, ask, choices, roster, held, back }: CampView, press: Press) {
  return html`${heading(title)}
    ${held && html`<div class="tile offer is-held">${offer(held)}</div>`}
    <p class="ask">${ask}</p>
    <div class="cards ${held ? "is-takers" : ""}">${choices.map((each) => card(each, press))}</div>
    ${button(back, press, "button is-quiet")}
    ${rosterRow(roster)}`;
}

function card(choice: Choice, press: Press) {
  const { soldier, rival, army, remark } = choice;
  const act = () => press(choice.button.command);
  if (soldier)
    return html`<button type="button" class="button taker" @click=${act}>${figurePicture(soldier.figure)}
      <b aria-hidden="true">${soldier.name}</b><span class="spoken-only">${soldier.about}</span> <em class=${choice.is_warning ? "is-warning" : ""}>${remark}</em></button>`;
  if (!rival)
    return html`<button type="button" class="button tile offer" @click=${act}>${choice.offer && offer(choice.offer)}</button>`;
  return html`<button type="button" class="button road" @click=${act}>
    <span class="tile"><span>${portrait(rival.id, "scheming")}</span><b>${rival.name}</b> <small class="unfair">${rival.unfair}</small></span>
    <span class="army">${army.map(figurePicture)}<span class="spoken-only">${choice.army_told}</span></span>
    <small class="holds">${remark}</small>
    ${choice.offer && html`<span class="tile offer">${offer({ ...choice.offer, kind: _("Prize") })}</span>`}
  </button>`;
}

function offer({ kind, name, line, picture, figure, pairs }: OfferView) {
  return html`<span>${figure ? figurePicture(figure) : propPicture(PICTURES[picture ?? ""])}</span>
    <b><i>${kind}</i> ${name}</b> <small>${line} <em>${pairs}</em></small>`;
}

function rosterRow(roster: readonly Soldier[]) {
  const soldier = ({ figure, name, about, is_lost }: Soldier) =>
    html`<li class=${is_lost ? "is-lost" : ""} title=${about}>${figurePicture(figure)}<span aria-hidden="true">${name}</span><span class="spoken-only">${about}</span></li>`;
  return (
    roster[0] && html`<ul class="roster" aria-label=${_("Your army")}>${roster.map(soldier)}</ul>`
  );
}

function resultCard(result: ResultView, { wardrobe }: View, press: Press) {
  const { title, story, score, news, rivals, roster, next } = result;
  const met = rivals.map(
    ({ id, name, face }) => html`<span role="img" aria-label=${name}>${portrait(id, face)}</span>`,
  );
  return html`${heading(title)}
    <p class="ask">${story}</p>
    <div class="met">${met}</div>
    <p id="run-total">${score}</p>
    ${rosterRow(roster)}
    <p id="run-news">${news.join(" ")}</p>
    ${prizeRow(wardrobe)}
    ${button(next, press, "button is-big")}
    <div class="row is-together">
      <button type="button" class="button is-quiet" data-opens="new-run">${_("Choose a run")}</button>
      <button type="button" class="button is-quiet" data-shares>${_("Share")}</button>
    </div>`;
}
