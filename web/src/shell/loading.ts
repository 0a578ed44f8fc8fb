/** The title card that covers the page while Python starts, and comes back if it fails. */

import { manualClock } from "./clock.ts";
import { find, setText } from "./dom.ts";
import { keepScreenOn } from "./wake-lock.ts";

const card = find("#loading");
const bar = find("[role=progressbar]", card);
const caption = find(".loading-caption", card);
const retry = find(".loading-retry", card);

retry.addEventListener("click", () => location.reload());

/** It takes back the news that the start had stalled. */
export function showProgress(fraction: number, doing: string): void {
  [bar.hidden, retry.hidden, caption.role] = [false, true, null];
  bar.style.setProperty("--done", String(fraction));
  bar.setAttribute("aria-valuenow", String(Math.round(fraction * 100)));
  setText(caption, doing);
}

export function fadeIntoGame(): void {
  showProgress(1, "Ready!");
  find("#game").inert = false;
  card.classList.add("is-done");
  card.hidden = manualClock;
  card.ontransitionend = ({ target }) => {
    if (target === card) card.hidden = card.classList.contains("is-done");
  };
}

export function showFailure(message: string): void {
  keepScreenOn(false);
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  find("#game").inert = true;
  card.classList.remove("is-done");
  card.hidden = retry.hidden = false;
  bar.hidden = true;
  caption.role = "alert";
  setText(caption, message);
  retry.focus();
}
