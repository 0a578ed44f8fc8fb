/** The power buttons. */

import { html, type TemplateResult } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import type { PowerView, View } from "../../generated/checkers.ts";
import { icon } from "../../shell/templates.ts";
import { _, ngettext } from "../../shell/words.ts";
import type { Send } from "../send.ts";

export function powers(
  { seats, person, stakes, tip, powers_wait }: View,
  send: Send,
): TemplateResult {
  const offered = seats[person].powers;
  // Not `disabled`: it keeps its focus, and a press is answered with the reason.
  const button = ({ power, name, blurb, advice, cost, available, armed, badge }: PowerView) =>
    html`<button type="button" class="power ${tip?.about === power ? "is-pointed-at" : ""}" data-power=${power} data-once title=${blurb}
      aria-disabled=${!available} aria-pressed=${armed > 0} @click=${() => send({ type: "PressPower", power })}>
      <span class="power-art">${icon(power)}</span>
      <span class="power-name">${name}</span>
      <span class="power-blurb">${advice}</span>
      <span class="power-cost">${icon("coin")}${tokens(cost)}</span>
      <span class="power-badge">${badge}</span>
    </button>`;
  return html`<p id="stakes">${stakes}</p>
    <fieldset id="powers" class=${powers_wait ? "waits" : ""} aria-label=${_("Powers")} aria-describedby="stakes" ?hidden=${offered.length === 0}>
      ${repeat(offered, ({ power }) => power, button)}
    </fieldset>`;
}

/** A bare number, whose unit only screen readers are told. */
export const tokens = (count: number, look = "") =>
  html`<b class=${look}>${count}</b><span class="spoken-only"> ${ngettext("token", "tokens", count)}</span>`;
