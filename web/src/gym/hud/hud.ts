/** What is written over a run. */

import { html } from "lit-html";
import { type RefOrCallback, ref } from "lit-html/directives/ref.js";
import type { Hud, View } from "../../generated/gym.ts";
import { _ } from "../../shell/words.ts";
import type { Send } from "../send.ts";

const [SCORE, FLEX] = [_("CHAD SCORE"), _("FLEX")];

/** The controls are only hidden, as a finger that is on one must be heard to lift. */
export function hud(view: View, send: Send, stick: RefOrCallback) {
  const [flex, rest] = [view.hud?.flex, `--left: ${view.rest_percent}%`];
  return html`${view.hud && figures(view.hud, view)}
    ${view.count_in ? html`<p id="count-in">${view.count_in}</p>` : null}
    <p id="flex-meter" ?hidden=${!flex} data-resting=${view.rest_percent > 0} .style=${rest}>${flex}</p>
    <div id="stick" ?hidden=${!flex} ${ref(stick)}></div>
    <button id="flex" type="button" tabindex="-1" ?hidden=${!flex} .style=${`${rest}; --letters: ${FLEX.length}`}
      @pointerdown=${() => send({ type: "Flex" })}>${FLEX}</button>`;
}

const figures = ({ tally, vitals, perks, other }: Hud, view: View) => html`<div id="tally">
    <p>${SCORE} <strong>${_("{n:,}", { n: view.score })}</strong></p>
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
