/** Taps on the board, and the keys that aren't the grid's. Drags belong to the orbit controls. */

import type { Point } from "../shell/canvas.ts";
import { isDrag } from "../shell/motion.ts";
import { settings } from "../shell/settings.ts";
import { squareAt } from "./picking.ts";
import type { Send } from "./send.ts";
import type { Stage } from "./stage.ts";

const ORBIT_SPEED = 0.7;

export function listenToPointer(holder: HTMLElement, stage: Stage, send: Send): void {
  const { controls } = stage.rig;
  /** The press that may yet be a tap. */
  let tap: (Point & { pointer: number }) | undefined;
  const squareUnder = (point: Point) =>
    stage.view ? squareAt(point, stage.rig, stage.view.board) : null;

  function hover(point: Point): void {
    const [square, board] = [squareUnder(point), stage.view?.board];
    const own = square !== null && board?.pickable.includes(square);
    stage.cast.hover(own ? square : null);
    const live = own || board?.destinations.some((to) => to.square === square);
    holder.style.cursor = live ? "pointer" : "";
  }

  holder.addEventListener("pointerdown", ({ x, y, pointerId, button, isPrimary }) => {
    const counts = isPrimary && button === 0 && !stage.view?.bonk_cam;
    tap = counts ? { x, y, pointer: pointerId } : undefined;
    controls.rotateSpeed = tap ? 0 : ORBIT_SPEED; // A tap's drift must not turn the camera.
  });
  holder.addEventListener("pointermove", (event) => {
    if (tap?.pointer === event.pointerId && isDrag(tap, event)) {
      tap = undefined;
      controls.rotateSpeed = ORBIT_SPEED;
    }
    if (event.pointerType === "mouse" && event.buttons === 0) hover(event);
  });
  holder.addEventListener("pointerup", ({ pointerId }) => {
    if (tap?.pointer === pointerId) send({ type: "Pick", square: squareUnder(tap) });
    tap = undefined;
  });
  holder.addEventListener("pointerleave", () => stage.cast.hover(null));
  listenForSkips(stage, send);
}

/** A skip brings the HUD back under the finger, so the rest of that tap must press nothing. */
function listenForSkips(stage: Stage, send: Send): void {
  let swallowing = false;
  addEventListener("pointerdown", ({ target }) => {
    const skips = stage.view?.bonk_cam ?? false;
    swallowing = skips && !(target instanceof Element && target.closest("#buttons"));
    if (skips) send({ type: "Skip" });
  });
  const swallow = (event: MouseEvent) => {
    if (!swallowing || event.detail === 0) return; // A key's click has no count.
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("mousedown", swallow, { capture: true });
  addEventListener("click", swallow, { capture: true });
}

export function listenToKeys(stage: Stage, send: Send): void {
  const onKey = (event: KeyboardEvent) => {
    const { key, target, repeat, ctrlKey, metaKey, altKey } = event;
    if (!stage.view || repeat || ctrlKey || metaKey || altKey) return;
    const within = (selector: string) => target instanceof Element && target.closest(selector);
    // On the board, Enter is a pick, and a pick already means "skip".
    const picks = within("#squares") && (key === "Enter" || key === " ");
    if (stage.view.bonk_cam && !picks) send({ type: "Skip" });
    if (within("dialog, select")) return;
    if (key === "Escape") send({ type: "Pick", square: null });
    if (key.toLowerCase() === "m") settings.sounds.flip();
  };
  addEventListener("keydown", onKey);
}
