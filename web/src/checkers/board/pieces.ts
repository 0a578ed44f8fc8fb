/** The pieces as they are shown, which lags the view while they hop. */

import type { BoardView, PieceView } from "../../generated/checkers.ts";
import type { Point } from "../../shell/canvas.ts";
import { arch, between, clamp, easeInOut } from "../../shell/motion.ts";
import { centreOf } from "./geometry.ts";

export interface Pose {
  piece: PieceView;
  at: Point;
  /** Above the board, in squares. */
  height: number;
}

interface Figure {
  piece: PieceView;
  to: Point;
  trip?: { from: Point; start: number; ms: number; height: number };
}

const GLIDE_MS = 220;
const CARRY_HEIGHT = 0.16;

export class Pieces {
  #figures = new Map<number, Figure>();
  #carried: { id: number; at: Point } | undefined;

  /** Agrees with the view. A piece that isn't where it belongs glides there. */
  settle(board: BoardView, now: number): void {
    const before = this.#figures;
    this.#figures = new Map();
    for (const piece of board.pieces) {
      const to = centreOf(piece.square, board.bottom);
      const figure = { to, ...before.get(piece.id), piece };
      this.#figures.set(piece.id, figure);
      if (figure.to.x !== to.x || figure.to.y !== to.y) this.send(piece.id, to, now, GLIDE_MS, 0.1);
    }
  }

  /** A carried piece sets off from the hand, and is already in the air. */
  send(id: number, to: Point, start: number, ms: number, height: number): void {
    const figure = this.#figures.get(id);
    if (!figure) return;
    const carried = this.isCarried(id);
    figure.trip = { from: this.#pose(figure, start).at, start, ms, height: carried ? 0 : height };
    figure.to = to;
    if (carried) this.#carried = undefined;
  }

  isCarried(id: number): boolean {
    return this.#carried?.id === id;
  }

  carry(id: number, at: Point): void {
    this.#carried = { id, at };
  }

  /** Sends a carried piece back to its square. */
  putBack(now: number): void {
    const figure = this.#carried && this.#figures.get(this.#carried.id);
    if (figure) this.send(figure.piece.id, figure.to, now, GLIDE_MS, 0);
    this.#carried = undefined;
  }

  crown(id: number): void {
    const figure = this.#figures.get(id);
    if (figure) figure.piece = { ...figure.piece, king: true };
  }

  remove(id: number): PieceView | undefined {
    const piece = this.#figures.get(id)?.piece;
    this.#figures.delete(id);
    return piece;
  }

  isMoving(now: number): boolean {
    const travelling = ({ trip }: Figure) => trip && now < trip.start + trip.ms;
    return Boolean(this.#carried) || [...this.#figures.values()].some(travelling);
  }

  /** In drawing order: the highest last. */
  poses(now: number): Pose[] {
    return [...this.#figures.values()]
      .map((figure) => this.#pose(figure, now))
      .sort((one, other) => one.height - other.height || one.at.y - other.at.y);
  }

  #pose({ piece, to, trip }: Figure, now: number): Pose {
    if (this.#carried?.id === piece.id)
      return { piece, at: this.#carried.at, height: CARRY_HEIGHT };
    if (!trip) return { piece, at: to, height: 0 };
    const t = clamp((now - trip.start) / trip.ms);
    return { piece, at: between(trip.from, to, easeInOut(t)), height: trip.height * arch(t) };
  }
}
