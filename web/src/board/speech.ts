/** The bubble in which a rival's remarks appear, for as long as they take to read. */

import { html } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { Said } from "../generated/board.ts";
import { find } from "../shell/dom.ts";
import { settings } from "../shell/settings.ts";
import { panel } from "../shell/templates.ts";
import type { Timeline } from "../shell/timeline.ts";
import { speak } from "../shell/toast.ts";
import { _ } from "../shell/words.ts";

const bubble = (said?: Said) =>
  said && keyed(said, html`<p id="speech" class="pop-in" aria-hidden="true">${said.text}</p>`);

export class Speech {
  readonly #draw = panel(document.querySelector("[data-holds=speech]") ?? find("#game"), bubble);
  readonly #timeline: Timeline;
  #cancelHiding = () => {};

  constructor(timeline: Timeline) {
    this.#timeline = timeline;
    settings.talk.watch(() => this.hush());
  }

  say(said: Said, longerMs: number): void {
    if (!settings.talk.on) return;
    this.#draw(said);
    speak(_("{rival}: {remark}", { rival: said.name, remark: said.text }));
    this.#cancelHiding();
    const readingMs = 2200 + 45 * said.text.length;
    this.#cancelHiding = this.#timeline.after(readingMs + longerMs, () => this.hush());
  }

  hush(): void {
    this.#draw();
  }
}
