/** Short messages: a toast that everyone sees, and lines for screen readers alone. */

import { find, make, replay } from "./dom.ts";
import type { Timeline } from "./timeline.ts";

const SPOKEN_LINES_KEPT = 8;

export class Toast {
  readonly #element = find("#toast");
  readonly #timeline: Timeline;
  #cancelHiding = () => {};

  constructor(timeline: Timeline) {
    this.#timeline = timeline;
  }

  show(text: string, tone: string): void {
    this.#element.textContent = text;
    this.#element.dataset.tone = tone;
    this.#element.hidden = false;
    replay(this.#element, "pop-in");
    speak(text);
    this.#cancelHiding();
    const readingMs = 1600 + 45 * text.length;
    this.#cancelHiding = this.#timeline.after(readingMs, () => this.hide());
  }

  hide(): void {
    this.#element.hidden = true;
  }
}

export function speak(text: string): void {
  const log = find("#spoken");
  log.append(make("p", "", text));
  if (log.children.length > SPOKEN_LINES_KEPT) log.firstElementChild?.remove();
}
