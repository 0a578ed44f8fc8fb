/** A rival's remarks, which it babbles, and which stay in its bubble while they take to read. */

import { html } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { Said } from "../generated/board.ts";
import { find } from "../shell/dom.ts";
import { settings } from "../shell/settings.ts";
import type { Sound } from "../shell/speaker.ts";
import { panel } from "../shell/templates.ts";
import type { Timeline } from "../shell/timeline.ts";
import { speak } from "../shell/toast.ts";
import { _ } from "../shell/words.ts";
import { babble, type Voice } from "./babble.ts";

export interface Voices {
  /** By each rival's id. */
  voices?: Record<string, Voice>;
  voice?(sound: Sound): void;
}

const LEAST_MS = 2600;
/** A greeting waits this much longer for somebody who is still taking the page in. */
const SETTLING_IN_MS = 12_000;
/** From the first gesture until a page's sound is on. */
const WAKING_MS = 150;

const bubble = (text?: string | null) =>
  text && keyed(text, html`<p id="speech" class="pop-in" aria-hidden="true">${text}</p>`);

export class Speech {
  readonly #draw = panel(document.querySelector("[data-holds=speech]") ?? find("#game"), bubble);
  readonly #timeline: Timeline;
  readonly #voices: Voices;
  #said: Said | undefined;
  #lastWord: string | null = null;
  #isUntouched = true;
  #cancelHiding = () => {};

  constructor(timeline: Timeline, voices: Voices) {
    [this.#timeline, this.#voices] = [timeline, voices];
    settings.talk.watch(() => this.hush());
    const greetAloud = () => {
      this.#isUntouched = false;
      const greeting = this.#said;
      if (greeting) this.#hideAfter(LEAST_MS);
      setTimeout(() => greeting === this.#said && this.#babble(), WAKING_MS);
    };
    addEventListener("click", greetAloud, { once: true, capture: true });
  }

  say(said: Said, longerMs: number): void {
    if (!settings.talk.on) return;
    this.#said = said;
    this.#redraw();
    this.#babble();
    speak(_("{rival}: {remark}", { rival: said.name, remark: said.text }));
    const settlingMs = this.#isUntouched ? SETTLING_IN_MS : 0;
    this.#hideAfter(LEAST_MS + 50 * said.text.length + settlingMs + longerMs);
  }

  /** It stays for as long as the game's result does. */
  keep(lastWord: string | null): void {
    this.#lastWord = lastWord;
    this.#redraw();
  }

  hush(): void {
    this.#said = undefined;
    this.#redraw();
  }

  #hideAfter(ms: number): void {
    this.#cancelHiding();
    this.#cancelHiding = this.#timeline.after(ms, () => this.hush());
  }

  #redraw(): void {
    this.#draw(settings.talk.on ? (this.#lastWord ?? this.#said?.text) : null);
  }

  #babble(): void {
    const [said, { voices, voice }] = [this.#said, this.#voices];
    const own = said && voices?.[said.rival];
    if (own) voice?.(babble(own, said.text, said.face));
  }
}
