/** The three missions, and the outfits, poses and gyms that they unlock. */

import { html } from "lit-html";
import type { Button, MissionRow, Rail, Wardrobe } from "../../generated/gym.ts";
import { _ } from "../../shell/words.ts";
import type { Send } from "../send.ts";
import { picture } from "./pictures.ts";

export const wardrobe = ({ missions, rails }: Wardrobe, send: Send) =>
  html`<ul class="missions" aria-label=${_("Missions")}
      data-if-empty=${_("Every mission is done.")}>${missions.map(mission)}</ul>
    ${rails.map((each) => rail(each, send))}`;

export const mission = ({ text, reward, reached, goal, item }: MissionRow) =>
  html`<li .style=${`--left: ${(100 * reached) / goal}%`}>
    ${picture(item)}<span>${text}</span><small>${reward}</small>
  </li>`;

const rail = ({ name, items, pictures }: Rail, send: Send) =>
  html`<div class="rail" role="group" aria-label=${name}>
    ${items.map((each, at) => item(each, pictures[at] ?? "", send))}
  </div>`;

const item = ({ label, command, main, enabled }: Button, name: string, send: Send) =>
  html`<button type="button" class="button" aria-pressed=${main} ?disabled=${!enabled}
    @click=${() => send(command)}>${picture(name)}${label}</button>`;
