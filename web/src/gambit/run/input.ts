/** Taps, drags and holds on the cake. A move is made on letting go, unless a finger was only looking. */

import type { CakeView } from "../../generated/gambit-run.ts";
import type { Point } from "../../shell/canvas.ts";
import { isDrag } from "../../shell/motion.ts";
import type { Scene } from "./scene.ts";

interface Hands {
  cake(): CakeView | undefined;
  pick(square: string | null): void;
  /** The square under the pointer has changed. It `stays` after a finger has held it and gone. */
  point(square: string | null, stays?: boolean): void;
}

/** A finger that stays this long is reading the preview. Two taps this close are one. */
const [HOLD_MS, DOUBLE_TAP_MS] = [550, 350];

interface Press {
  id: number;
  at: number;
  start: Point;
  square: string | null;
  /** It is on one of our pieces, and `pickedUp` if that wasn't in hand before. */
  holds: boolean;
  pickedUp: boolean;
  isDrag: boolean;
}

export function listenToPointer(scene: Scene, { cake, pick, point }: Hands): void {
  const { canvas, layout } = scene;
  let press: Press | undefined;
  let pickedUpAt = Number.NEGATIVE_INFINITY;
  const letGo = (pointed: string | null = null) => {
    [press, scene.carried] = [undefined, null];
    point(pointed, pointed !== null);
  };
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    const [square, view] = [layout.squareAt(event), cake()];
    const holds = view?.pieces.some((it) => it.square === square && it.figure.is_ours) ?? false;
    const pickedUp = holds && view?.selected !== square;
    const start = { x: event.x, y: event.y };
    press = {
      id: event.pointerId,
      at: event.timeStamp,
      start,
      square,
      holds,
      pickedUp,
      isDrag: false,
    };
    canvas.setPointerCapture(event.pointerId);
    if (pickedUp) {
      pickedUpAt = event.timeStamp;
      pick(square);
    }
    point(square);
  });
  canvas.addEventListener("pointermove", (event) => {
    if (press?.id === event.pointerId) press.isDrag ||= isDrag(press.start, event);
    else if (press || event.pointerType !== "mouse") return;
    if (press?.holds && press.isDrag) scene.carried = { x: event.x, y: event.y };
    point(press && !press.isDrag ? press.square : layout.squareAt(event));
  });
  canvas.addEventListener("pointerup", (event) => {
    if (press?.id !== event.pointerId) return;
    const { at, holds, pickedUp, square } = press;
    const end = press.isDrag ? layout.squareAt(event) : square;
    const byFinger = event.pointerType === "touch";
    const isOption = cake()?.options.some((option) => option.square === end);
    if (byFinger && !holds && isOption && event.timeStamp - at > HOLD_MS) return letGo(end);
    const keeps =
      pickedUp || (holds && (press.isDrag || (byFinger && at - pickedUpAt < DOUBLE_TAP_MS)));
    // A quick drag can end before the options have come, and then Python decides.
    if (end === square ? !keeps : holds && end && (isOption || !cake()?.selected)) pick(end);
    letGo();
  });
  canvas.addEventListener("pointercancel", () => letGo());
  canvas.addEventListener("pointerleave", ({ pointerType }) => {
    if (!press && pointerType === "mouse") point(null);
  });
  addEventListener("keydown", ({ key }) => {
    if (key === "Escape" && !document.querySelector("dialog[open]")) pick(null);
  });
}
