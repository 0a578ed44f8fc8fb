/** The joystick, and dragging on the gym itself. */

import { clamp } from "../../shell/motion.ts";
import type { Send } from "../send.ts";
import type { Stage } from "../stage.ts";

/** The share of the stick's radius at which he runs flat out. */
const FULL_TILT = 0.55;

export function listenToStick(stick: HTMLElement, send: Send): void {
  const tilt = (share: number) => {
    stick.style.setProperty("--tilt", String(share));
    send({ type: "Steer", percent: Math.round(100 * share) });
  };
  const push = (x: number) => {
    const { left, width } = stick.getBoundingClientRect();
    tilt(clamp((x - left - width / 2) / ((FULL_TILT * width) / 2), -1, 1));
  };
  follow(stick, push, () => tilt(0));
}

/** Letting go leaves him heading for the last point, so a tap sends him there too. */
export function listenToDrags(holder: HTMLElement, stage: Stage, send: Send): void {
  document.documentElement.classList.toggle("has-touch", navigator.maxTouchPoints > 0);
  follow(holder, (x) => {
    send({ type: "Aim", x: Math.round(stage.lens.arenaX(x) * (stage.view?.unit ?? 0)) });
  });
}

/** Follows the latest pointer that went down on an element, until it lifts. */
function follow(element: HTMLElement, move: (x: number) => void, release = () => {}): void {
  let pointer: number | undefined;
  element.addEventListener("pointerdown", ({ pointerId, button, x }) => {
    if (button !== 0) return;
    pointer = pointerId;
    element.setPointerCapture(pointerId);
    move(x);
  });
  element.addEventListener("pointermove", ({ pointerId, x }) => pointerId === pointer && move(x));
  for (const type of ["pointerup", "pointercancel"] as const) {
    addEventListener(type, ({ pointerId }) => {
      if (pointerId !== pointer) return;
      pointer = undefined;
      release();
    });
  }
}
