import { html } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import type { MatchButton } from "../generated/online.ts";
import { confirmButton } from "../shell/confirm.ts";
import type { Press } from "../shell/templates.ts";

/** Each keeps its element, so that the focus never finds another act under it. */
export function matchButtons(buttons: readonly MatchButton[], press: Press): unknown {
  return repeat(
    buttons,
    ({ command }) => JSON.stringify(command),
    ({ label, command, main, confirm, emoji }) => {
      const [look, act] = [`button${main ? " is-main" : ""}`, () => press(command)];
      if (!emoji) return confirmButton({ label, question: confirm, look }, act);
      return html`<button class="${look} is-emoji" aria-label=${label} title=${label} @click=${act}>${emoji}</button>`;
    },
  );
}
