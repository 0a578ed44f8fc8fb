/** Offers the Home Screen to someone whose wins Safari would delete. */

import { html } from "lit-html";
import { find } from "../shell/dom.ts";
import { dismissWarning, EXPIRY_WARNING, isWarningDue } from "../shell/safekeeping.ts";
import { panel } from "../shell/templates.ts";
import { _ } from "../shell/words.ts";

const warning = find("#expiry-warning");
const draw = panel(
  warning,
  () => html`<p>${EXPIRY_WARNING}</p>
    <div class="row">
      <a class="button" href="#saves">${_("Get my saves file")}</a>
      <button type="button" class="button is-quiet" @click=${dismiss}>${_("Got it")}</button>
    </div>`,
);

export function showExpiryWarning(): void {
  warning.hidden = !isWarningDue();
  if (!warning.hidden) draw();
}

function dismiss(): void {
  dismissWarning();
  showExpiryWarning();
  find("[data-opens=saves]").focus();
}
