/** Any gamepad with the standard layout. */

import type { Send } from "../send.ts";
import { dialogIsOpen } from "./dialogs.ts";

const BUTTONS = { a: 0, b: 1, x: 2, y: 3, start: 9, left: 14, right: 15 };
const COMMANDS = {
  a: { type: "Flex" },
  b: { type: "Start", workout: "endless", between_runs: true },
  x: { type: "Start", workout: "gauntlet", between_runs: true },
  y: { type: "Start", workout: "daily", between_runs: true },
  start: { type: "Pause", toggle: true },
} as const;
const DEAD_ZONE = 0.2;

/** Gives a function to call on every frame, because gamepads have no events. */
export function gamepadPoller(send: Send): () => void {
  let last = { percent: 0, a: false, b: false, x: false, y: false, start: false };
  return () => {
    const pads = connected();
    const down = (name: keyof typeof BUTTONS) =>
      pads.some((pad) => pad.buttons[BUTTONS[name]]?.pressed);
    const tilt =
      pads.map((pad) => pad.axes[0] ?? 0).find((axis) => Math.abs(axis) > DEAD_ZONE) ?? 0;
    const push = Number(down("right")) - Number(down("left")) || 1.15 * tilt;
    const now = {
      percent: dialogIsOpen() ? 0 : Math.round(100 * push),
      a: down("a"),
      b: down("b"),
      x: down("x"),
      y: down("y"),
      start: down("start"),
    };
    if (now.percent !== last.percent) send({ type: "Steer", percent: now.percent });
    for (const name of Object.keys(COMMANDS) as (keyof typeof COMMANDS)[]) {
      if (now[name] && !last[name] && !dialogIsOpen()) send(COMMANDS[name]);
    }
    if (now.percent || (now.a && !last.a)) document.documentElement.classList.add("has-pad");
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
