/** Short messages: a toast that everyone sees, and lines for screen readers alone. */

import { html } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { find } from "./dom.ts";
import { panelInPlaceOf } from "./templates.ts";
import type { Timeline } from "./timeline.ts";

const SPOKEN_LINES_KEPT = 8;

/** Each one pops in afresh, even if it says the same. */
function toast(news: { text: string; tone: string } | null) {
  const shown = html`<p id="toast" class="pop-in" data-tone=${news?.tone} ?hidden=${!news}>${news?.text}</p>`;
  return keyed(news, shown);
}

export class Toast {
  readonly #draw = panelInPlaceOf([find("#toast")], toast);
  readonly #timeline: Timeline;
  #cancelHiding = () => {};

  constructor(timeline: Timeline) {
    this.#timeline = timeline;
    this.hide();
  }

  show(text: string, tone: string): void {
    this.#draw({ text, tone });
    speak(text);
    this.#cancelHiding();
    const readingMs = 1600 + 45 * text.length;
    this.#cancelHiding = this.#timeline.after(readingMs, () => this.hide());
  }

  hide(): void {
    this.#draw(null);
  }
}

/** A screen reader says what is added to the log, so lines are added and never redrawn. */
export function speak(text: string): void {
  const log = find("#spoken");
  log.appendChild(document.createElement("p")).append(text);
  if (log.children.length > SPOKEN_LINES_KEPT) log.firstElementChild?.remove();
}
