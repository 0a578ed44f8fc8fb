/** Keeps the screen from dimming while a clock runs, as a player may touch nothing for a while. */

import { filming } from "./tape.ts";

let wanted = false;
let asking = false;
let lock: WakeLockSentinel | undefined;

// A browser lets go in a hidden tab, and Safari may refuse until the next gesture.
for (const sign of ["visibilitychange", "pointerup", "keyup"])
  document.addEventListener(sign, follow, { capture: true });

export function keepScreenOn(on: boolean): void {
  if (on === wanted || filming) return;
  wanted = on;
  follow();
}

async function follow(): Promise<void> {
  if (asking) return;
  if (wanted && !document.hidden && (lock?.released ?? true)) {
    asking = true;
    // Plain http has no locks, and a frame or a low battery may be refused one.
    lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
    asking = false;
  }
  if (wanted) return;
  lock?.release();
  lock = undefined;
}
