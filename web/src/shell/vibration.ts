/** What the hand feels, on a device that can vibrate. */

import { settings } from "./settings.ts";
import { filming } from "./tape.ts";

/** Milliseconds on, off, on. */
const PATTERNS = {
  catch: [12],
  capture: [30],
  heavy: [70],
  win: [40, 60, 40, 60, 140],
};

export function vibrate(feel: keyof typeof PATTERNS): void {
  // Before the first tap, a browser refuses with an error in its console.
  const allowed = navigator.userActivation?.hasBeenActive && !filming;
  if (allowed && settings.vibration.on) navigator.vibrate?.(PATTERNS[feel]);
}
