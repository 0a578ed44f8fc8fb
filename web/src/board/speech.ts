/** The bubble in which a rival's remarks appear, for as long as they take to read. */

import type { Said } from "../generated/board.ts";
import { find, replay, setText } from "../shell/dom.ts";
import { settings } from "../shell/settings.ts";
import type { Timeline } from "../shell/timeline.ts";
import { speak } from "../shell/toast.ts";

export class Speech {
  readonly #bubble = find("#speech");
  readonly #timeline: Timeline;
  #cancelHiding = () => {};

  constructor(timeline: Timeline) {
    this.#timeline = timeline;
    settings.talk.watch(() => this.hush());
  }

  say({ name, text }: Said, extraMs = 0): void {
    if (!settings.talk.on) return;
    setText(this.#bubble, text);
    this.#bubble.hidden = false;
    replay(this.#bubble, "pop-in");
    speak(`${name}: ${text}`);
    this.#cancelHiding();
    this.#cancelHiding = this.#timeline.after(2200 + 45 * text.length + extraMs, () => this.hush());
  }

  hush(): void {
    this.#bubble.hidden = true;
  }
}
