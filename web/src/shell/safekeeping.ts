/** Guards saves against the browser's own tidying, once there is something to lose. */

import { html, nothing } from "lit-html";
import { readCards } from "./cards.ts";
import { servedByServer } from "./server.ts";
import { panel } from "./templates.ts";
import { _ } from "./words.ts";

/** Not under `bonkcade/`, as they are about this browser and shouldn't travel in a saves file. */
const ASKED = "bonkcade-device/v1/asked-to-persist";
const WARNED = "bonkcade-device/v1/warned-of-expiry";

const WARNING = _(
  "Safari deletes your saves if you stay away for seven days. To keep them, add Bonkcade " +
    "to your Home Screen or Dock, and import your saves file there.",
);

let done = false;

/** Call it between games. `savesLink` is where the saves file can be had. */
export function keepSavesSafe(savesLink: string): void {
  if (done || !readCards().some(({ resume, records }) => resume || records.length > 0)) return;
  done = true;
  // Other browsers decide by themselves, more kindly as visits add up. Firefox asks the player.
  if (!navigator.userAgent.includes("Firefox/") || isFirstTime(ASKED))
    navigator.storage?.persist?.().catch(() => {});
  if (expiresSaves() && !servedByServer && isFirstTime(WARNED)) warn(savesLink);
}

/** Every browser on an iPhone is Safari inside. `persist()` doesn't help in its tabs. */
function expiresSaves(): boolean {
  const { userAgent } = navigator;
  const webKit = userAgent.includes("AppleWebKit/") && !/Chrom(e|ium)\/|Android/.test(userAgent);
  const standalone = (navigator as { standalone?: boolean }).standalone;
  return webKit && !standalone && !matchMedia("(display-mode: standalone)").matches;
}

function warn(savesLink: string): void {
  const draw = panel(document.body, (note: unknown) => note);
  const close = () => draw(nothing);
  draw(html`<aside id="expiry-warning" class="pop-in" role="alert">
    <p>${WARNING}</p>
    <a href=${savesLink} @click=${close}>${_("Get my saves file")}</a>
    <button type="button" @click=${close}>${_("Got it")}</button>
  </aside>`);
}

function isFirstTime(key: string): boolean {
  try {
    if (localStorage.getItem(key)) return false;
    localStorage.setItem(key, "yes");
  } catch {
    // Full storage can't remember, but it still has saves to lose.
  }
  return true;
}
