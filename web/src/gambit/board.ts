/** What the 3D board and the flat one both do, so that one director and one pointer serve either. */

import type { BoardView, Moved, PieceView, Side, View } from "../generated/gambit.ts";
import type { Point } from "../shell/canvas.ts";
import type { Hand } from "./hand.ts";

/** Times are on the game's clock. */
export interface Board {
  /** It holds the canvas, fills the scene, and hears the pointer. */
  readonly holder: HTMLElement;
  readonly hand: Hand;
  /** Whose end of the board is nearest, or is about to be. */
  readonly near: Side;
  readonly view: View | undefined;

  /** Every piece rests where the view says, unless it is in the middle of an act. */
  settle(view: View): void;
  /** As `settle`, but whoever is out of place hurries home, and all else stops. */
  rearrange(view: View): void;
  /** Drops everything that is playing or waiting to play. */
  clear(): void;
  turnTo(near: Side, at: number): void;

  /** `vaults` is for a castling rook, which has a king to clear. */
  move(move: Moved, vaults: boolean): void;
  endBonkCam(skipped: boolean): void;
  refuse(piece: number): void;
  sparkle(at: number): void;
  firework(at: number): void;

  /** The square that a tap here is meant for. */
  squareAt(point: Point): number | null;
  /** The pieces that a drag from here may be meant for, likeliest first. */
  piecesAt(point: Point): PieceView[];
  hover(square: number | null): void;
  /** A press has begun that is a tap or a piece's drag so far, or it has ended. */
  press?(isDown: boolean): void;
  /** Whether a drag that holds no piece is no longer a tap, and is the board's own from now on. */
  takesDrag(from: Point, to: PointerEvent): boolean;

  /** `cursor` is the square that the keyboard is on. */
  draw(cursor: number | null): void;
  /** What `render_game_to_text` adds. */
  describe(board: BoardView): object;
}

/** The beginning of time, for a change that shouldn't be seen happening. */
export const LONG_AGO = Number.MIN_SAFE_INTEGER;
/** A screen whose shorter side is under this many pixels is a phone's. */
export const PHONE_PX = 520;
