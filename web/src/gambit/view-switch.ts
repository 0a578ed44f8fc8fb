/** The button that changes between the flat board and the 3D one. */

import { html, type TemplateResult } from "lit-html";
import { settings } from "../shell/settings.ts";
import { _ } from "../shell/words.ts";

export function viewSwitch(): TemplateResult {
  const toggle = () => settings.view.choose(settings.view.value === "flat" ? "3d" : "flat");
  return html`<button id="view-switch" type="button" class="button" @click=${toggle}>
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <rect x="4" y="4" width="16" height="16" rx="2.5" />
      <path d="M5 5h7v14h7v-7H5z" fill="currentColor" stroke="none" />
    </svg><span>${_("Flat board")}</span>
  </button>`;
}
