/** Panels are templates: pure functions of their part of the screen. These are their common parts. */

import { html, nothing, render, type TemplateResult } from "lit-html";
import type { Button, OfferedCommand } from "../generated/shell.ts";
import icons from "./icons.svg?url";
import { _ } from "./words.ts";

/** Sends a command that Python offered, or one of the page's own. */
export type Press<Command = never> = (command: Command | OfferedCommand) => unknown;

/**
 * Gives a function that draws `template` at the present end of `holder`. Only what differs is
 * touched, so focus, scroll, live regions and running animations are left alone.
 */
export function panel<Parts extends unknown[]>(
  holder: HTMLElement,
  template: (...parts: Parts) => unknown,
): (...parts: Parts) => void {
  const renderBefore = holder.appendChild(document.createComment(""));
  return (...parts) => void render(template(...parts), holder, { renderBefore });
}

/** As `panel`, in the place of static elements, which stood in until the page's script came. */
export function panelInPlaceOf<Parts extends unknown[]>(
  standIns: readonly [Element, ...Element[]],
  template: (...parts: Parts) => unknown,
): (...parts: Parts) => void {
  const [holder, renderBefore] = [standIns[0].parentElement as HTMLElement, new Comment()];
  standIns[0].before(renderBefore);
  for (const standIn of standIns) standIn.remove();
  return (...parts) => void render(template(...parts), holder, { renderBefore });
}

/** A line never breaks inside a move such as C3–D4 or O-O, or after a piece's symbol. */
export function unbroken(sentence: string): unknown[] {
  return sentence
    .split(/([A-H][1-8]–[A-H][1-8]|O-O(?:-O)?|[♔-♙] \S+)/)
    .map((run, at) => (at % 2 ? html`<span class="unbroken">${run}</span>` : run));
}

export function icon(name: string): TemplateResult {
  return html`<svg class="icon" aria-hidden="true"><use href="${icons}#${name}"></use></svg>`;
}

/** Greyed with ARIA, because `disabled` would throw the keyboard's focus away. */
export function button(offer: Button | null, press: Press, look = "button"): unknown {
  if (!offer) return nothing;
  return html`<button type="button" class="${look}${offer.main ? " is-main" : ""}"
    aria-disabled=${offer.enabled ? nothing : "true"}
    @click=${() => offer.enabled && press(offer.command)}>${offer.label}</button>`;
}

export function closeButton(): TemplateResult {
  return html`<button type="button" class="button is-square" aria-label=${_("Close")} data-closes>${icon("close")}</button>`;
}

/** A dialog in the look that the games share. `tools` go beside its title. */
export function sheet(
  { id, title, look = "", tools }: { id: string; title: string; look?: string; tools?: unknown },
  body: unknown,
): TemplateResult {
  return html`<dialog id=${id} class="study ${look}" aria-labelledby="${id}-title">
    <div class="sheet pop-in">
      <header><h2 id="${id}-title">${title}</h2>${tools}${closeButton()}</header>
      ${body}
    </div>
  </dialog>`;
}
