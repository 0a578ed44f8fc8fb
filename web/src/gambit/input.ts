/** Taps and drags of pieces, and the keys that aren't the grid's. Other drags are a board's own. */

import type { PieceView } from "../generated/gambit.ts";
import { toggleMute } from "../shell/audio.ts";
import type { Point } from "../shell/canvas.ts";
import { isDrag } from "../shell/motion.ts";
import type { Board } from "./board.ts";
import type { Director } from "./director.ts";
import type { Send } from "./send.ts";

interface Press extends Point {
  pointer: number;
  /** The player's piece that it began on. */
  piece: PieceView | undefined;
  /** A drag of a piece is `waiting` until it is that piece's turn. */
  phase: "tap" | "waiting" | "carrying";
}

export function listenToPointer(board: Board, send: Send): void {
  const { hand, holder } = board;
  const pick = (square: number | null) => send({ type: "Pick", square });
  /** Gone once the board has taken the drag. */
  let press: Press | undefined;

  function begin(next: Press | undefined): void {
    if (hand.isHeld) hand.putBack();
    press = next;
    board.press?.(next !== undefined);
  }

  function drag(press: Press, id: number): void {
    const { view } = board;
    const square = view?.board.pieces.find((piece) => piece.id === id)?.square ?? null;
    if (square === null || !view || view.bonk_cam) return;
    const { pickable, selected } = view.board;
    if (!pickable.includes(square)) {
      if (press.phase === "tap") pick(square); // Python says why not yet.
      press.phase = "waiting";
      return;
    }
    // With the king in hand, picking up its rook would castle.
    if (selected !== null && selected !== square) pick(null);
    hand.lift(id, square, press, selected === square ? Promise.resolve() : pick(square));
    press.phase = "carrying";
    holder.style.cursor = "grabbing";
  }

  holder.addEventListener("pointerdown", (event) => {
    const { x, y, pointerId: pointer, button, isPrimary } = event;
    const counts = isPrimary && button === 0 && !board.view?.bonk_cam;
    begin(counts ? { x, y, pointer, piece: pieceToDrag(event, board), phase: "tap" } : undefined);
    if (counts) holder.setPointerCapture(pointer);
  });
  holder.addEventListener("pointermove", (event) => {
    if (event.pointerType === "mouse" && event.buttons === 0) hover(event, board);
    if (press?.pointer !== event.pointerId) return;
    if (press.phase === "tap" && !isDrag(press, event)) return;
    if (!press.piece) return board.takesDrag(press, event) ? begin(undefined) : undefined;
    if (press.phase !== "carrying") drag(press, press.piece.id);
    hand.moveTo(event);
  });
  holder.addEventListener("pointerup", (event) => {
    if (press?.pointer !== event.pointerId) return;
    if (press.phase === "tap") pick(board.squareAt(press));
    hand.moveTo(event);
    hand.drop(pick);
    begin(undefined);
    holder.style.cursor = "";
  });
  holder.addEventListener("pointercancel", () => begin(undefined));
  holder.addEventListener("pointerleave", () => board.hover(null));
}

function hover(point: Point, board: Board): void {
  const [square, marks] = [board.squareAt(point), board.view?.board];
  const own = square !== null && marks?.pickable.includes(square);
  board.hover(own ? square : null);
  const live = own || marks?.destinations.some((to) => to.square === square);
  board.holder.style.cursor = live ? "pointer" : "";
}

function pieceToDrag(point: Point, board: Board): PieceView | undefined {
  const { view } = board;
  return board
    .piecesAt(point)
    .find(
      ({ side, square }) => side === view?.drags || view?.board.pickable.includes(square ?? -1),
    );
}

export function listenToKeys(director: Director, send: Send): void {
  const onKey = (event: KeyboardEvent) => {
    const { key, target, repeat, ctrlKey, metaKey, altKey } = event;
    const { view } = director.board;
    if (!view || repeat || ctrlKey || metaKey || altKey) return;
    const within = (selector: string) => target instanceof Element && target.closest(selector);
    // On the board, Enter is a pick, and a pick already means "skip".
    const picks = within("#squares") && (key === "Enter" || key === " ");
    if (view.bonk_cam && !picks) send({ type: "Skip" });
    if (within("dialog, select")) return;
    if (key === "Escape") send({ type: "Pick", square: null });
    if (key.toLowerCase() === "m") toggleMute();
  };
  addEventListener("keydown", onKey);
}
