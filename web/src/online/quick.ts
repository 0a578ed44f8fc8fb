/** Asking for a quick match, and the wait for one. */

import { html } from "lit-html";
import { cache } from "lit-html/directives/cache.js";
import type { OnlineCommand, SeekView, Terms } from "../generated/online.ts";
import { button, type Press, sheet } from "../shell/templates.ts";
import { _ } from "../shell/words.ts";
import { type Ask, termsForm } from "./terms.ts";

export function quickDialog(
  seeking: SeekView | null,
  terms: Terms,
  press: Press<OnlineCommand>,
  ask: Ask,
) {
  const form = termsForm(
    {
      rules: terms.rules,
      clocks: terms.match_clocks,
      intro: _("Pick the rules, then tap a clock. You play the next person who wants the same."),
      submit: _("Find an opponent"),
      atOnce: true,
    },
    (chosen) => ask({ type: "SeekMatch", ...chosen }),
  );
  const body = cache(seeking ? search(seeking, press) : form);
  return sheet({ id: "quick", title: _("Quick match"), look: "terms" }, html`${body}`);
}

const search = ({ terms, status, offers }: SeekView, press: Press<OnlineCommand>) => html`
  <div id="seeking">
    <i class="radar" aria-hidden="true">🥊</i>
    <h3>${_("Looking for an opponent")}</h3>
    <p id="seek-terms">${terms}</p>
    <p id="seek-status" class="note" role="status">${status}</p>
    <div id="seek-offers" class="row">${offers.map((offer) => button(offer, press))}</div>
    <div class="row">
      <button type="button" class="button is-main is-big" data-closes>${_("Play while you wait")}</button>
      <button id="stop-seeking" type="button" class="button is-quiet"
        @click=${() => press({ type: "LeaveMatch" })}>${_("Stop looking")}</button>
    </div>
  </div>`;
