/** A tap skips BONK CAM, and no part of a tap or a double tap lands on what it revealed. */

import type { Point } from "../shell/canvas.ts";
import type { Director } from "./director.ts";
import type { Send } from "./send.ts";
import { distance } from "./squares.ts";

/** More generous than the shell's, because an impatient thumb isn't aiming at anything. */
const DOUBLE_TAP = { ms: 450, fingerPx: 40, mousePx: 4 };
/** The camera is still flying back, so a finger that comes this late still meant to skip. */
const LATE_SKIP_MS = 700;

interface Press extends Point {
  /** By the browser's clock and by the game's, which differ when a script steps the game. */
  timeStamp: number;
  now: number;
  skipped: boolean;
}

export function listenForSkips(holder: HTMLElement, director: Director, send: Send): void {
  let last: Press | undefined;
  /** Whether the press under way may end in a click on a control. */
  let mayClick = true;
  const inScene = (target: EventTarget | null) => target instanceof Node && holder.contains(target);

  function onPress(event: PointerEvent): void {
    const { x, y, timeStamp, target, pointerType } = event;
    const cinematic = director.board.view?.bonk_cam ?? false;
    const press = { x, y, timeStamp, now: director.timeline.now, skipped: cinematic };
    const onButton = target instanceof Element && target.closest("#buttons") !== null;
    const skipping = cinematic || director.timeline.now - director.cinemaEndedAt < LATE_SKIP_MS;
    const repeats = last !== undefined && isSecondTap(press, last, pointerType);
    // The double tap that makes a capture doesn't skip it either.
    if (repeats && (last?.skipped || cinematic)) {
      event.stopPropagation();
      mayClick = false;
      if (last?.skipped) last = { ...press, skipped: true };
      return;
    }
    last = press;
    // A finger's click comes after it lifts, and goes to whatever has opened there by then.
    mayClick = !inScene(target) && (pointerType === "mouse" ? !cinematic || onButton : !skipping);
    if (cinematic) send({ type: "Skip" });
  }

  function swallow(event: MouseEvent): void {
    if (mayClick || event.detail === 0 || inScene(event.target)) return; // A key's has no count.
    event.preventDefault();
    event.stopPropagation();
  }

  addEventListener("pointerdown", onPress, { capture: true });
  addEventListener("mousedown", swallow, { capture: true });
  addEventListener("click", swallow, { capture: true });
}

function isSecondTap(press: Press, last: Press, pointerType: string): boolean {
  const reach = pointerType === "mouse" ? DOUBLE_TAP.mousePx : DOUBLE_TAP.fingerPx;
  const ms = Math.max(press.timeStamp - last.timeStamp, press.now - last.now);
  return ms < DOUBLE_TAP.ms && distance(press, last) <= reach;
}
