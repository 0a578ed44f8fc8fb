/** Taps and drags on the board, and the keys that aren't the grid's. Other drags orbit. */

import type { Point } from "../shell/canvas.ts";
import { isDrag } from "../shell/motion.ts";
import { settings } from "../shell/settings.ts";
import type { Actor } from "./cast/actor.ts";
import { squareAt } from "./picking.ts";
import type { Send } from "./send.ts";
import { Sight } from "./sight.ts";
import { listenForSkips } from "./skips.ts";
import type { Stage } from "./stage.ts";

const ORBIT_SPEED = 0.7;

interface Press extends Point {
  pointer: number;
  /** The player's piece that it began on. */
  actor: Actor | undefined;
  /** A drag of a piece is `waiting` until it is that piece's turn. */
  phase: "tap" | "waiting" | "carrying";
}

export function listenToPointer(holder: HTMLElement, stage: Stage, send: Send): void {
  const { carry, rig } = stage;
  const pick = (square: number | null) => send({ type: "Pick", square });
  const squareUnder = (point: Point) =>
    stage.view ? squareAt(point, rig, stage.view.board) : null;
  /** Gone once the orbit controls have it. */
  let press: Press | undefined;

  function hover(point: Point): void {
    const [square, board] = [squareUnder(point), stage.view?.board];
    const own = square !== null && board?.pickable.includes(square);
    stage.cast.hover(own ? square : null);
    const live = own || board?.destinations.some((to) => to.square === square);
    holder.style.cursor = live ? "pointer" : "";
  }

  function begin(next: Press | undefined): void {
    if (carry.isHeld) carry.putBack();
    press = next;
    rig.controls.rotateSpeed = press ? 0 : ORBIT_SPEED; // A tap's drift must not turn the camera.
  }

  function drag(press: Press, actor: Actor): void {
    const [{ square }, { view }] = [actor.piece, stage];
    if (square === null || !view || view.bonk_cam) return;
    const { pickable, selected } = view.board;
    if (!pickable.includes(square)) {
      if (press.phase === "tap") pick(square); // Python says why not yet.
      press.phase = "waiting";
      return;
    }
    // With the king in hand, picking up its rook would castle.
    if (selected !== null && selected !== square) pick(null);
    carry.lift(actor, square, press, selected === square ? Promise.resolve() : pick(square));
    press.phase = "carrying";
    holder.style.cursor = "grabbing";
  }

  holder.addEventListener("pointerdown", (event) => {
    const { x, y, pointerId: pointer, button, isPrimary } = event;
    const counts = isPrimary && button === 0 && !stage.view?.bonk_cam;
    begin(counts ? { x, y, pointer, actor: pieceToDrag(event, stage), phase: "tap" } : undefined);
    if (counts) holder.setPointerCapture(pointer);
  });
  holder.addEventListener("pointermove", (event) => {
    if (event.pointerType === "mouse" && event.buttons === 0) hover(event);
    if (press?.pointer !== event.pointerId) return;
    if (press.phase === "tap" && !isDrag(press, event)) return;
    if (!press.actor) return begin(undefined);
    if (press.phase !== "carrying") drag(press, press.actor);
    carry.moveTo(event);
  });
  holder.addEventListener("pointerup", (event) => {
    if (press?.pointer !== event.pointerId) return;
    if (press.phase === "tap") pick(squareUnder(press));
    carry.moveTo(event);
    carry.drop(pick);
    begin(undefined);
    holder.style.cursor = "";
  });
  holder.addEventListener("pointercancel", () => begin(undefined));
  holder.addEventListener("pointerleave", () => stage.cast.hover(null));
  listenForSkips(holder, stage, send);
}

/** The piece that a tap here would pick up, or else the player's piece that is drawn here. */
function pieceToDrag(point: Point, { view, rig, cast }: Stage): Actor | undefined {
  if (!view) return undefined;
  const { board, drags } = view;
  return [squareAt(point, rig, board), Sight.of(rig, board).squareAt(point)]
    .flatMap((square) => (square === null ? [] : (cast.on(square) ?? [])))
    .find(({ piece }) => piece.side === drags || board.pickable.includes(piece.square ?? -1));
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
