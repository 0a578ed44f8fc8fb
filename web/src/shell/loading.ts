/** The title card that covers the page while Python starts, and comes back if it fails. */

import { html, nothing } from "lit-html";
import { manualClock } from "./clock.ts";
import { find } from "./dom.ts";
import { panelInPlaceOf } from "./templates.ts";
import { keepScreenOn } from "./wake-lock.ts";
import { _ } from "./words.ts";

const [card, game, retry] = [find("#loading"), find("#game"), find(".loading-retry")];

const draw = panelInPlaceOf(
  [find(".loading-bar"), find(".loading-caption")],
  (done: number, caption: string, failed: boolean) => html`
    <div class="loading-bar" role="progressbar" aria-label=${_("Loading")} ?hidden=${failed}
      aria-valuenow=${Math.round(done * 100)} .style=${`--done: ${done}`}></div>
    <p class="loading-caption" role=${failed ? "alert" : nothing}>${caption}</p>`,
);

showProgress(0, _("Downloading…"));
retry.addEventListener("click", () => location.reload());

/** It takes back the news that the start had stalled. */
export function showProgress(fraction: number, doing: string): void {
  draw(fraction, doing, false);
  retry.hidden = true;
}

export function fadeIntoGame(): void {
  showProgress(1, _("Ready!"));
  game.inert = false;
  card.classList.add("is-done");
  card.hidden = manualClock;
  card.ontransitionend = ({ target }) => {
    if (target === card) card.hidden = card.classList.contains("is-done");
  };
}

export function showFailure(message: string): void {
  keepScreenOn(false);
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  game.inert = true;
  card.classList.remove("is-done");
  card.hidden = retry.hidden = false;
  draw(0, message, true);
  retry.focus();
}
