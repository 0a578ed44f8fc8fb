import { html, type TemplateResult } from "lit-html";
import { closeButton } from "../shell/templates.ts";

/** The inside of a dialog, in the lobby's look. */
export function lobbySheet(id: string, title: string, body: unknown): TemplateResult {
  return html`<div class="sheet pop-in">
    <header><h2 id="${id}-title">${title}</h2>${closeButton()}</header>
    ${body}
  </div>`;
}
