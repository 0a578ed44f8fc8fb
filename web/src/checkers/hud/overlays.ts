/** What appears over the board: the bot's announcements. */

import type { BotAnnounced } from "../../generated/checkers.ts";
import { find, replay, setText } from "../../shell/dom.ts";
import { icon } from "../../shell/icon.ts";
import type { Timeline } from "../../shell/timeline.ts";
import { speak } from "../../shell/toast.ts";

const BANNER_MS = 1800;

export class Overlays {
  readonly #banner = find("#banner");
  readonly #timeline: Timeline;
  #cancelHiding = () => {};

  constructor(timeline: Timeline) {
    this.#timeline = timeline;
  }

  announce({ power, title, text }: BotAnnounced, place: "high" | "middle" | "low"): void {
    this.#banner.dataset.place = place;
    this.#banner.dataset.power = power;
    find(".power-art", this.#banner).replaceChildren(icon(power));
    setText(find("strong", this.#banner), title);
    setText(find("p", this.#banner), text);
    this.#banner.hidden = false;
    replay(this.#banner, "pop-in");
    speak(`${title} ${text}`);
    this.#cancelHiding();
    this.#cancelHiding = this.#timeline.after(BANNER_MS, () => this.hideBanner());
  }

  hideBanner(): void {
    this.#banner.hidden = true;
  }
}
