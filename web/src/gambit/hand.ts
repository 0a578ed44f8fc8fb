/** Which piece is being dragged. It stays in the hand until Python says where it goes. */

import type { View } from "../generated/gambit.ts";
import type { Point } from "../shell/canvas.ts";
import { distance } from "./squares.ts";

/** In squares. A shorter drag is a clumsy tap, though it may end over the next square. */
const SHORTEST_MOVE = 0.42;

export interface Grip {
  /** The piece's. */
  id: number;
  origin: number;
  grabbed: Point;
  pointer: Point;
  /** Once it has been let go. */
  droppedOn: number | null;
  /** Python has answered the pick, so the view is about this piece. */
  confirmed: boolean;
}

/** The board's part. */
export interface Carrier {
  readonly view: View | undefined;
  /** In pixels. */
  widthOf(square: number): number;
  dropAt(point: Point): number | null;
  lifted(grip: Grip): void;
  /** It goes back to its square, with no move. */
  returned(grip: Grip): void;
}

export class Hand {
  readonly #carrier: Carrier;
  #grip: Grip | undefined;

  constructor(carrier: Carrier) {
    this.#carrier = carrier;
  }

  get grip(): Readonly<Grip> | undefined {
    return this.#grip;
  }

  get isHeld(): boolean {
    return this.#grip?.droppedOn === null;
  }

  /** The square that it would land on. */
  get over(): number | null {
    if (!this.#grip || !this.isHeld) return null;
    const { origin, pointer, grabbed } = this.#grip;
    const isClumsy = distance(pointer, grabbed) < SHORTEST_MOVE * this.#carrier.widthOf(origin);
    return isClumsy ? origin : this.#carrier.dropAt(pointer);
  }

  lift(id: number, origin: number, grabbed: Point, picked: Promise<unknown>): void {
    this.putBack();
    const grip = { id, origin, grabbed, pointer: grabbed, droppedOn: null, confirmed: false };
    this.#grip = grip;
    this.#carrier.lifted(grip);
    picked.then(() => {
      grip.confirmed = true;
      this.followView();
    });
  }

  moveTo({ x, y }: Point): void {
    if (this.#grip && this.isHeld) this.#grip.pointer = { x, y };
  }

  /** It waits over the square while `ask` is answered, and then while a promotion is chosen. */
  drop(ask: (square: number) => Promise<unknown>): void {
    const [grip, square] = [this.#grip, this.over];
    if (!grip || !this.isHeld) return;
    if (square === null || square === grip.origin) {
      this.putBack();
      return;
    }
    grip.droppedOn = square;
    ask(square).then(() => {
      if (this.#grip === grip && !this.#carrier.view?.promotions.length) this.putBack();
    });
  }

  /** Gives the piece up to its move, if this is the one. */
  release(id: number): boolean {
    const isIt = this.#grip?.id === id;
    if (isIt) this.#grip = undefined;
    return isIt;
  }

  /** A reset, another's move or Escape takes the piece out of the hand. */
  followView(): void {
    const grip = this.#grip;
    if (grip?.confirmed && this.#carrier.view?.board.selected !== grip.origin) this.putBack();
  }

  putBack(): void {
    const grip = this.#grip;
    this.#grip = undefined;
    if (grip) this.#carrier.returned(grip);
  }
}
