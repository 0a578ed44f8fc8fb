/** Guards saves against the browser's own tidying, once there is something to lose. */

import { html } from "lit-html";
import { readCards, readTrophies } from "./cards.ts";
import { keepUpToDate } from "./dom.ts";
import { lobbyAddress } from "./lobby-address.ts";
import { servedByServer } from "./server.ts";
import { panel } from "./templates.ts";
import { _ } from "./words.ts";

/** Not under `bonkcade/`, as they are about this browser and shouldn't travel in a saves file. */
const ASKED = "bonkcade-device/v1/asked-to-persist";
const WARNED = "bonkcade-device/v1/warned-of-expiry";

export const EXPIRY_WARNING = _(
  "Safari deletes your saves if you stay away for seven days. To keep them, add Bonkcade " +
    "to your Home Screen or Dock, and import your saves file there.",
);

let [asked, noted, dismissed] = [false, false, false];

/** A game calls it between games. It shows nothing, unless the player opens the settings. */
export function keepSavesSafe(): void {
  askToPersist();
  if (noted || lobbyAddress() || !winsAreAtRisk()) return;
  noted = true;
  keepUpToDate('dialog a[href$="saves.html"]', noteBeside)();
}

/** Other browsers decide by themselves, more kindly as visits add up. Firefox asks the player. */
export function askToPersist(): void {
  if (asked || !readCards().some(({ resume, records }) => resume || records.length > 0)) return;
  asked = true;
  if (navigator.userAgent.includes("Firefox/") && isNoted(ASKED)) return;
  note(ASKED);
  navigator.storage?.persist?.().catch(() => {});
}

/** Something has been won, and only the Home Screen would keep it. */
export function winsAreAtRisk(): boolean {
  if (servedByServer || !expiresSaves()) return false;
  return readTrophies().length > 0 || readCards().some(({ has_won }) => has_won);
}

export function isWarningDue(): boolean {
  return !dismissed && !isNoted(WARNED) && winsAreAtRisk();
}

export function dismissWarning(): void {
  dismissed = true;
  note(WARNED);
}

/** Every browser on an iPhone is Safari inside. `persist()` doesn't help in its tabs. */
function expiresSaves(): boolean {
  const { userAgent } = navigator;
  const webKit = userAgent.includes("AppleWebKit/") && !/Chrom(e|ium)\/|Android/.test(userAgent);
  const standalone = (navigator as { standalone?: boolean }).standalone;
  return webKit && !standalone && !matchMedia("(display-mode: standalone)").matches;
}

/** An export of one game has no lobby, so the dialog that leads to its saves says it. */
function noteBeside(link: HTMLElement): void {
  const sheet = link.closest<HTMLElement>(".sheet, dialog");
  if (sheet && !sheet.querySelector("#expiry-note"))
    panel(sheet, () => html`<p id="expiry-note" class="note">${EXPIRY_WARNING}</p>`)();
}

function isNoted(key: string): boolean {
  try {
    return localStorage.getItem(key) !== null;
  } catch {
    return false;
  }
}

function note(key: string): void {
  try {
    localStorage.setItem(key, "yes");
  } catch {
    // Full storage can't remember, so the next visit does it again.
  }
}
