/** Taps and drags on the board. */

import type { PieceView } from "../../generated/checkers.ts";
import type { Point } from "../../shell/canvas.ts";
import { clamp, isDrag } from "../../shell/motion.ts";
import type { Timeline } from "../../shell/timeline.ts";
import type { Send } from "../send.ts";
import { squareAt } from "./geometry.ts";
import type { Scene } from "./scene.ts";

interface Press {
  pointer: number;
  start: Point;
  square: number | null;
  dragged?: PieceView;
}

export function listenToPointer(scene: Scene, timeline: Timeline, send: Send): void {
  const { canvas } = scene;
  let press: Press | undefined;
  const squareUnder = (point: Point) =>
    squareAt(scene.fromScreen(point), scene.board?.bottom ?? "red");
  const putBack = () => {
    timeline.advance(0); // A move that was just accepted takes the piece from the hand first.
    if (!press?.dragged) scene.pieces.putBack(timeline.now);
    scene.touch();
  };

  canvas.addEventListener("pointerdown", (event) => {
    if (press || event.button !== 0) return;
    press = { pointer: event.pointerId, start: pointOf(event), square: squareUnder(event) };
    canvas.setPointerCapture(event.pointerId);
    send({ type: "Pick", square: press.square });
  });

  canvas.addEventListener("pointermove", (event) => {
    if (press?.pointer !== event.pointerId) return hover(scene, squareUnder(event));
    const { start, square } = press;
    if (isDrag(start, event)) {
      press.dragged ??= draggablePiece(scene, square);
    }
    if (!press.dragged) return;
    const { x, y } = scene.fromScreen(event);
    scene.pieces.carry(press.dragged.id, { x: clamp(x, 0.4, 7.6), y: clamp(y, 0.5, 7.6) });
    canvas.style.cursor = "grabbing";
  });

  canvas.addEventListener("pointerup", async (event) => {
    if (press?.pointer !== event.pointerId) return;
    const { dragged } = press;
    const target = squareUnder(event);
    press = undefined;
    hover(scene, target);
    if (dragged && target && target !== dragged.square) {
      await send({ type: "Drop", origin: dragged.square, target });
    }
    putBack();
  });

  canvas.addEventListener("lostpointercapture", ({ pointerId }) => {
    if (press?.pointer !== pointerId) return;
    press = undefined;
    putBack();
  });
}

function draggablePiece({ board }: Scene, square: number | null): PieceView | undefined {
  if (!square || !board?.pickable.includes(square) || board.aiming === "pop") return undefined;
  return board.pieces.find((piece) => piece.square === square);
}

function hover({ board, canvas }: Scene, square: number | null): void {
  const live = [...(board?.pickable ?? []), ...(board?.destinations ?? []).map((to) => to.square)];
  canvas.style.cursor = square && live.includes(square) ? "pointer" : "";
}

function pointOf({ x, y }: PointerEvent): Point {
  return { x, y };
}
