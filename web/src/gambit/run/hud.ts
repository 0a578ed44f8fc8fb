/** The panels round the cake: the score, the rival, the pressure and the note. */

import { html, nothing, type TemplateResult } from "lit-html";
import { menuButton } from "../../board/menu.ts";
import { portraitsFrom, seatAvatar } from "../../board/parts.ts";
import type { Face, GagView, Note, RivalView, View } from "../../generated/gambit-run.ts";
import { button, type Press } from "../../shell/templates.ts";
import { _ } from "../../shell/words.ts";
import ladder from "../rivals.svg?url";
import bosses from "./bosses.svg?url";
import { propPicture } from "./figures.ts";
import { PICTURES, TEETH } from "./props.ts";

export const portrait = (rival: string, face: Face): TemplateResult =>
  portraitsFrom(rival === "chad" || rival === "friend" ? bosses : ladder)(rival, face);

export const scoreBar = ({ heading, score, battle, battles }: View) => html`<div id="run-bar">
  <p id="run-stage"><b>${heading}</b><span aria-hidden="true">${Array.from(
    { length: battles },
    (_each, at) => html`<i class=${at < battle ? "is-reached" : ""}></i>`,
  )}</span></p>
  <p id="run-score"><span class="spoken-only">${_("Score")} </span>${_("{n:,}", { n: score })}</p>
  ${menuButton}
</div>`;

export const rivalSeat = ({ id, name, unfair, face, is_thinking }: RivalView) => html`
  ${seatAvatar({ avatar: "", rival: id, face, is_thinking }, portrait)}
  <h2>${name}</h2>
  <p class="unfair">${unfair}</p>`;

export const pressureBar = ({ pressure, calm_percent }: View) =>
  html`<p id="pressure" class=${calm_percent ? "" : "is-eating"} .style=${`--done: ${100 - calm_percent}%`}
    >${propPicture(TEETH)}<span>${pressure}</span></p>`;

/** `preview` says what the move under the pointer would do. */
export function notePanel(note: Note, preview: string | undefined, press: Press) {
  const { title, text, gags, buttons, is_urgent } = note;
  return html`<section id="note" class="panel ${is_urgent ? "is-urgent" : ""}" tabindex="0" aria-labelledby="note-title">
    <h2 id="note-title">${title}</h2>
    <p class=${preview ? "is-preview" : ""}>${preview ?? text}</p>
    ${buttons[0] ? html`<div class="row is-together">${buttons.map((each) => button(each, press))}</div>` : nothing}
    <ul>${gags.map(gagRow)}</ul>
  </section>`;
}

const gagRow = ({ id, name, line, is_ours }: GagView) =>
  html`<li class=${is_ours ? "" : "is-theirs"}>${propPicture(PICTURES[id])}
    <span><b>${is_ours ? _("{gag}:", { gag: name }) : _("{gag} (theirs):", { gag: name })}</b> ${line}</span></li>`;
