/** Announces a set or a boss, for a moment. */

import { find, replay, setText } from "../../shell/dom.ts";
import type { Timeline } from "../../shell/timeline.ts";

export class Banner {
  readonly #element = find("#banner");
  readonly #timeline: Timeline;
  #cancelHiding = () => {};

  constructor(timeline: Timeline) {
    this.#timeline = timeline;
  }

  show(title: string, line: string, ms: number): void {
    setText(find("b", this.#element), title);
    setText(find("span", this.#element), line);
    this.#element.hidden = false;
    replay(this.#element, "pop-in");
    this.#cancelHiding();
    this.#cancelHiding = this.#timeline.after(ms, () => this.hide());
  }

  hide(): void {
    this.#element.hidden = true;
  }
}
