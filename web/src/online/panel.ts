/** The strip beside the board, and what floats over the game. */

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { Bubble, MatchView, SeekView } from "../generated/online.ts";
import { icon, type Press } from "../shell/templates.ts";
import { _ } from "../shell/words.ts";
import { matchButtons } from "./buttons.ts";

export const matchPanel = (match: MatchView | null, press: Press) => html`
  <section id="match" class="panel ${match?.troubled ? "is-troubled" : ""}" aria-label=${_("Match")}
    data-holds-duel ?hidden=${!match}>
    <p role="status">${match?.status}</p>
    <div class="row is-together">
      <button id="invite" type="button" class="button is-main" data-opens="friend"
        ?hidden=${!match?.inviting}>${_("Invite")}</button>
      <div id="quick-buttons">${matchButtons(match?.buttons ?? [], press)}</div>
      <button id="match-menu" type="button" class="button is-square" data-opens="friend"
        aria-label=${_("Match menu")}>${icon("flag")}<span>${_("Match menu")}</span></button>
    </div>
  </section>`;

export const bubble = (said: Bubble | null) =>
  said
    ? keyed(
        said,
        html`<p id="bubble" class="pop-in" aria-hidden="true"><i>${said.emoji}</i><span>${said.text}</span></p>`,
      )
    : nothing;

export const seekTag = (seeking: SeekView | null) =>
  seeking &&
  html`<p id="seek-tag" role="status" class=${seeking.connected ? "" : "is-cut-off"}>${seeking.tag}</p>`;
