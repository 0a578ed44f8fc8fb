/** Taps, drags and holds on the cake. A move is made on letting go, so that holding can preview it. */

import type { CakeView } from "../../generated/gambit-run.ts";
import type { Point } from "../../shell/canvas.ts";
import { isDrag } from "../../shell/motion.ts";
import type { Scene } from "./scene.ts";

interface Hands {
  cake(): CakeView | undefined;
  pick(square: string | null): void;
  /** The square under the pointer has changed. */
  point(square: string | null): void;
}

interface Press {
  id: number;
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
  const letGo = () => {
    [press, scene.carried] = [undefined, null];
    point(null);
  };
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    const [square, view] = [layout.squareAt(event), cake()];
    const holds = view?.pieces.some((it) => it.square === square && it.figure.is_ours) ?? false;
    const pickedUp = holds && view?.selected !== square;
    const start = { x: event.x, y: event.y };
    press = { id: event.pointerId, start, square, holds, pickedUp, isDrag: false };
    canvas.setPointerCapture(event.pointerId);
    if (pickedUp) pick(square);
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
    const end = press.isDrag ? layout.squareAt(event) : press.square;
    if (end === press.square) {
      if (!(press.pickedUp || (press.holds && press.isDrag))) pick(end);
    } else if (press.holds && end && isTarget(cake(), end)) pick(end);
    letGo();
  });
  canvas.addEventListener("pointercancel", letGo);
  canvas.addEventListener("pointerleave", () => press ?? point(null));
  addEventListener("keydown", ({ key }) => {
    if (key === "Escape" && !document.querySelector("dialog[open]")) pick(null);
  });
}

/** A quick drag can end before the options have come, and then Python decides. */
function isTarget(cake: CakeView | undefined, square: string): boolean {
  return !cake?.selected || cake.options.some((option) => option.square === square);
}
