/** Asking for a quick match, and the wait for one. */

import { html } from "lit-html";
import { cache } from "lit-html/directives/cache.js";
import type { OnlineCommand, SeekView, Terms } from "../generated/online.ts";
import { button, type Press, sheet } from "../shell/templates.ts";
import { _ } from "../shell/words.ts";
import { termsForm } from "./terms.ts";

export function quickDialog(seeking: SeekView | null, terms: Terms, press: Press<OnlineCommand>) {
  const form = termsForm(
    {
      rules: terms.rules,
      clocks: terms.match_clocks,
      intro: _("Pick the rules, then tap a clock. You play the next person who wants the same."),
      submit: _("Find an opponent"),
      atOnce: true,
    },
    (chosen) => press({ type: "SeekMatch", ...chosen }),
  );
  const body = cache(seeking ? search(seeking, press) : form);
  return sheet({ id: "quick", title: _("Quick match"), look: "terms" }, html`${body}`);
}

const search = ({ terms, status, offers }: SeekView, press: Press<OnlineCommand>) => html`
  <div id="seeking">
    <h3>${_("Looking for an opponent")}</h3>
    <p id="seek-terms">${terms}</p>
    <p id="seek-status" role="status">${status}</p>
    <div id="seek-offers" class="row">${offers.map((offer) => button(offer, press))}</div>
    <p>${_("The search goes on while you play, and the match opens by itself.")}</p>
    <div class="row">
      <button type="button" class="button is-main" data-opens="play" data-closes>${_("Play a rival")}</button>
      <button type="button" class="button" data-lists="puzzles" data-closes>${_("Do a puzzle")}</button>
      <button id="stop-seeking" type="button" class="button"
        @click=${() => press({ type: "LeaveMatch" })}>${_("Stop looking")}</button>
    </div>
  </div>`;
