/** The gym's own pictures, and the buttons that carry one. */

import { html, nothing } from "lit-html";
import type { Tile } from "../../generated/gym.ts";
import type { Send } from "../send.ts";
import pictures from "./pictures.svg?url";

export const picture = (name: string) =>
  html`<svg class="picture" viewBox="0 0 48 48" aria-hidden="true"><use href="${pictures}#${name}"></use></svg>`;

/** It closes any dialog that it is in. */
export const tile = ({ button, picture: name, line }: Tile, send: Send, more: unknown = nothing) =>
  html`<button type="button" class="button tile is-${name}${button.main ? " is-main" : ""}"
    aria-description=${line} data-closes @click=${() => send(button.command)}
    >${picture(name)}<b>${button.label}</b><small aria-hidden="true">${line}</small>${more}</button>`;
