/** The three missions, and the dialog of outfits, poses and gyms. */

import { html } from "lit-html";
import type { Button, MissionRow, Rail, Wardrobe } from "../../generated/gym.ts";
import { _ } from "../../shell/words.ts";
import type { Send } from "../send.ts";

export const CLOSE = html`<button type="button" class="button" data-closes>${_("Close")}</button>`;

export const wardrobe = ({ missions, rails }: Wardrobe, send: Send) =>
  html`${missionList(missions)}${rails.map((each) => rail(each, send))}${CLOSE}`;

export const missionList = (missions: readonly MissionRow[]) =>
  html`<ul class="missions" aria-label=${_("Missions")}
    data-if-empty=${_("Every mission is done.")}>${missions.map(mission)}</ul>`;

/** One of several, of which the main one is chosen. */
export const choice = ({ label, command, main, enabled }: Button, send: Send) =>
  html`<button type="button" class="button" aria-pressed=${main} ?disabled=${!enabled}
    @click=${() => send(command)}>${label}</button>`;

const rail = ({ name, items }: Rail, send: Send) =>
  html`<fieldset><legend>${name}</legend>${items.map((item) => choice(item, send))}</fieldset>`;

const mission = ({ text, reward, reached, goal }: MissionRow) =>
  html`<li class=${reached === goal ? "is-done" : ""} .style=${`--left: ${(100 * reached) / goal}%`}>
    <span>${text}</span><small>${reward}</small>
    ${reached === goal ? html`<i class="spoken-only">${_("Done")}</i>` : null}
  </li>`;
