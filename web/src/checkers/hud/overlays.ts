/** What appears over the board: the result, and the bot's announcements. */

import type { BotAnnounced, ResultView } from "../../generated/checkers.ts";
import { find, onChange, replay, setText } from "../../shell/dom.ts";
import type { Timeline } from "../../shell/timeline.ts";
import { speak } from "../../shell/toast.ts";
import type { Send } from "../send.ts";
import { icon } from "./icon.ts";

const BANNER_MS = 1800;

export class Overlays {
  readonly #result = find("#result");
  readonly #banner = find("#banner");
  readonly #timeline: Timeline;
  #cancelHiding = () => {};

  constructor(timeline: Timeline, send: Send) {
    this.#timeline = timeline;
    find("#play-again").addEventListener("click", () => send({ type: "Restart", setup: null }));
    find("#see-board").addEventListener("click", () => {
      this.#result.hidden = true;
      find("#table").focus();
    });
  }

  readonly showResult = onChange((result: ResultView | null) => {
    if (this.#result.contains(document.activeElement)) find("#table").focus();
    this.#result.hidden = !result;
    if (!result) return;
    this.#result.dataset.winner = result.winner ?? "nobody";
    setText(find("#result-title"), result.title);
    setText(find("#result-reason"), result.reason);
    setText(find("#result-summary"), result.summary);
    speak(`${result.title} ${result.reason}`);
    if (!document.activeElement?.closest("dialog, form")) find("#play-again").focus();
  });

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
