/** Any gamepad with the standard layout. */

import type { Send } from "../send.ts";

const BUTTONS = { a: 0, x: 2, y: 3, start: 9, left: 14, right: 15 };
const DEAD_ZONE = 0.2;

/** Gives a function to call on every frame, because gamepads have no events. */
export function gamepadPoller(send: Send): () => void {
  let last = { percent: 0, a: false, x: false, y: false, start: false };
  return () => {
    const pads = connected();
    const down = (name: keyof typeof BUTTONS) =>
      pads.some((pad) => pad.buttons[BUTTONS[name]]?.pressed);
    const tilt =
      pads.map((pad) => pad.axes[0] ?? 0).find((axis) => Math.abs(axis) > DEAD_ZONE) ?? 0;
    const push = Number(down("right")) - Number(down("left")) || 1.15 * tilt;
    const now = {
      percent: Math.round(100 * push),
      a: down("a"),
      x: down("x"),
      y: down("y"),
      start: down("start"),
    };
    if (now.percent !== last.percent) send({ type: "Steer", percent: now.percent });
    if (now.a && !last.a) send({ type: "Flex" });
    if (now.x && !last.x) send({ type: "Start", workout: "gauntlet", between_runs: true });
    if (now.y && !last.y) send({ type: "Start", workout: "daily", between_runs: true });
    if (now.start && !last.start) send({ type: "Pause", toggle: true });
    last = now;
  };
}

function connected(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    return []; // Plain http, and some frames, have no gamepads.
  }
}
