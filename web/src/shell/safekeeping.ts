/** Guards saves against the browser's own tidying, once there is something to lose. */

import { readCards } from "./cards.ts";
import { find, make } from "./dom.ts";
import { servedByServer } from "./server.ts";

/** Not under `bonkcade/`, as they are about this browser and shouldn't travel in a saves file. */
const ASKED = "bonkcade-device/v1/asked-to-persist";
const WARNED = "bonkcade-device/v1/warned-of-expiry";

const WARNING =
  "Safari deletes your saves if you stay away for seven days. To keep them, add Bonkcade " +
  "to your Home Screen or Dock, and import your saves file there.";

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
  const close = make("button", "", "Got it");
  const offer = Object.assign(make("a", "", "Get my saves file"), { href: savesLink });
  const note = make("aside", "pop-in", make("p", "", WARNING), offer, close);
  Object.assign(note, { id: "expiry-warning", role: "alert" });
  for (const control of [offer, close]) control.addEventListener("click", () => note.remove());
  find("body").append(note);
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
