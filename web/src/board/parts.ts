/** Small templates that the panels round a board share. */

import { html, render, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { CrownView, Face, OpponentView } from "../generated/board.ts";
import { icon } from "../shell/templates.ts";
import { _ } from "../shell/words.ts";

export type Portraits = (rival: string, face: Face) => TemplateResult;

/** `sheet` is an SVG with a `#rival-face` for each. Without one, they are all robots. */
export function portraitsFrom(sheet?: string): Portraits {
  return (rival, face) =>
    sheet
      ? html`<svg class="portrait" aria-hidden="true"><use href="${sheet}#${rival}-${face}"></use></svg>`
      : html`<span class="portrait is-plain" aria-hidden="true">🤖</span>`;
}

/** A rival acts each new face out. While it thinks, dots rise over it. */
export function seatAvatar(
  { avatar, rival, face, is_thinking }: Omit<OpponentView, "name" | "about">,
  portraits: Portraits,
): unknown {
  if (!rival) return html`<span class="seat-avatar" aria-hidden="true">${avatar}</span>`;
  const actor = html`<span class="actor" data-face=${face}>${portraits(rival, face)}</span>`;
  return html`<span class="seat-avatar is-rival ${is_thinking ? "is-thinking" : ""}" aria-hidden="true">
    ${keyed(`${rival}-${face}`, actor)}<span class="thought"><i></i><i></i><i></i></span>
  </span>`;
}

export function crownList(crowns: readonly CrownView[]): TemplateResult {
  const item = ({ text, won }: CrownView) => html`<li class=${won ? "is-won" : ""}>
    ${icon("crown")}<span class="spoken-only">${won ? _("Won:") : _("Not won:")} </span><span>${text}</span>
  </li>`;
  return html`<ul class="crowns" aria-label=${_("Crowns")}>${crowns.map(item)}</ul>`;
}

/** Like `panel`, for parts that have to come before `next`, among its siblings. */
export function panelBefore<Parts extends unknown[]>(
  next: HTMLElement,
  template: (...parts: Parts) => unknown,
): (...parts: Parts) => void {
  const holder = next.parentElement as HTMLElement;
  return (...parts) => void render(template(...parts), holder, { renderBefore: next });
}
