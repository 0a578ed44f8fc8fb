/** What is written over a run. */

import { html } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { type RefOrCallback, ref } from "lit-html/directives/ref.js";
import type { GauntletHud, Hud, PerkCard, View } from "../../generated/gym.ts";
import { clamp } from "../../shell/motion.ts";
import { _ } from "../../shell/words.ts";
import type { Send } from "../send.ts";
import type { Stage } from "../stage.ts";

const TAG_MARGIN_PX = 90;
const [SCORE, FLEX, RACK, PERKS] = [_("CHAD SCORE"), _("FLEX"), _("RACK"), _("Perks")];

/** The controls are only hidden, as a finger that is on one must be heard to lift. */
export function hud(view: View, send: Send, stick: RefOrCallback) {
  const [flex, rest] = [view.hud?.flex, `--left: ${view.rest_percent}%`];
  return html`${view.hud && figures(view.hud, view)}
    ${view.hud?.gauntlet && notes(view.hud.gauntlet, view)}
    ${view.count_in ? html`<p id="count-in">${view.count_in}</p>` : null}
    <p id="flex-meter" ?hidden=${!flex} data-resting=${view.rest_percent > 0} .style=${rest}>${flex}</p>
    <div id="stick" ?hidden=${!flex} ${ref(stick)}></div>
    <button id="flex" type="button" tabindex="-1" ?hidden=${!flex} .style=${rest}
      @pointerdown=${() => send({ type: "Flex" })}>${FLEX}</button>`;
}

export function floorLabels({ view, cast, lens }: Stage) {
  if (!(view?.gauntlet && view.hud?.gauntlet && cast)) return null;
  const [{ rack_x, points_at_racks }, { bar }] = [view.gauntlet, view.hud.gauntlet];
  const { floorPx, unitPx, squeeze } = lens.layout;
  const rackPx = unitPx * squeeze * (rack_x / view.unit + 1);
  const furthest = lens.screen.width / 2 - TAG_MARGIN_PX;
  const across = `--across: ${clamp(cast.hero.position.x * unitPx, -furthest, furthest)}px`;
  return html`<div id="floor-labels" aria-hidden="true" data-racks=${points_at_racks}
    data-side=${Math.trunc(view.body.x / (0.8 * rack_x))}
    .style=${`--floor: ${floorPx}px; --unit: ${unitPx}px; --rack: ${rackPx}px`}>
    <p class="rack-label">${RACK}</p><p class="rack-label">${RACK}</p>
    ${bar && html`<p id="bar-tag" .style=${across}><b>×${bar.multiplier}</b> <span>${bar.worth}</span></p>`}
  </div>`;
}

const figures = ({ tally, vitals, perks, other }: Hud, view: View) => html`<div id="tally">
    <p>${SCORE} <strong>${view.score}</strong></p>
    ${tally.combo && html`<p id="combo">${tally.combo}</p>`}
    ${tally.boost && html`<p id="boost" .style=${`--left: ${view.boost_percent}%`}>${tally.boost}</p>`}
    ${tally.ghost && coolNote(tally.ghost)}
  </div>
  <div id="standing">
    <div id="lives" role="img" aria-label=${vitals.lives} data-lives=${view.lives}><i></i><i></i><i></i><i></i></div>
    <p>${vitals.level}</p>
    ${perks && html`<p id="perks">${perks}</p>`}
    ${vitals.notes.map(coolNote)}
    ${other && html`<p id="other" class="is-cool"><bdi>${other}</bdi></p>`}
  </div>`;

const coolNote = (text: string) => html`<p class="is-cool">${text}</p>`;

function notes({ banner, cue, offer }: GauntletHud, { gauntlet }: View) {
  const left = `--left: ${gauntlet?.choice_percent}%`;
  return html`<div id="stage-notes">
    ${banner && keyed(banner.title, html`<p id="banner" class="pop-in"><b>${banner.title}</b><span>${banner.line}</span></p>`)}
    ${cue && html`<p id="cue">${cue}</p>`}
    ${offer.length ? html`<ul id="offer" aria-label=${PERKS} .style=${left}>${offer.map(perk)}</ul>` : null}
  </div>`;
}

const perk = ({ icon, name, text, chosen }: PerkCard) =>
  html`<li class=${chosen ? "is-chosen" : ""}><i>${icon}</i><b>${name}</b>${text}</li>`;
