/** What glows on the squares. Each mark has a shape of its own as well as a colour. */

import { Group, Matrix4, MeshBasicMaterial, PlaneGeometry } from "three";
import type { BoardView } from "../../generated/gambit.ts";
import { type Brush, disc, ring, star } from "../../shell/canvas.ts";
import { Batch } from "../../stage/batch.ts";
import { texture } from "../../stage/painting.ts";
import { COLOURS } from "../palette.ts";
import { centreOf } from "../squares.ts";

const CENTRE = { x: 50, y: 50 };
const MOST_OF_A_KIND = 27; // A queen's moves.

/** Painted from 0 to 100, lowest first. */
const PAINTERS = {
  last(brush: Brush) {
    frame(brush, 7, "#4fd8ffcc");
    brush.fillStyle = "#4fd8ff44";
    brush.fill();
  },
  check(brush: Brush) {
    star(brush, CENTRE, 49, 12, 0.76);
    Object.assign(brush, { fillStyle: "#ff2d4d", strokeStyle: "#fff", lineWidth: 3 });
    brush.fill();
    brush.stroke();
  },
  selected: (brush: Brush) => halo(brush, 43, COLOURS.selected, 0.42),
  move(brush: Brush) {
    halo(brush, 30, COLOURS.move, 0.38);
    disc(brush, 50, 50, 10, `${COLOURS.ink}99`);
    disc(brush, 50, 50, 7.5, COLOURS.move);
  },
  capture(brush: Brush) {
    brush.setLineDash([15, 7.5]);
    halo(brush, 43, COLOURS.capture, 0.48);
  },
  cursor(brush: Brush) {
    frame(brush, 13, COLOURS.ink);
    frame(brush, 7, "#fff");
  },
};

type Kind = keyof typeof PAINTERS;

export class Marks extends Group {
  readonly #batches = new Map<Kind, Batch>();
  readonly #matrix = new Matrix4();

  constructor() {
    super();
    const plane = new PlaneGeometry().rotateX(-Math.PI / 2);
    for (const [kind, paint] of Object.entries(PAINTERS)) {
      const map = texture(192, 100, paint);
      const material = new MeshBasicMaterial({ map, transparent: true, depthWrite: false });
      const batch = new Batch(plane, material, MOST_OF_A_KIND);
      batch.renderOrder = this.children.length - 10;
      this.#batches.set(kind as Kind, batch);
      this.add(batch);
    }
  }

  update(board: BoardView | undefined, cursor: number | null, seconds: number): void {
    for (const batch of this.#batches.values()) batch.empty();
    if (!board) return;
    const breath = 1 + 0.05 * Math.sin(seconds * 5);
    for (const square of board.last_move) this.#put("last", square);
    this.#put("check", board.check, seconds * 0.6, 1.08);
    this.#put("selected", board.selected);
    for (const { square, capture } of board.destinations) {
      if (capture) this.#put("capture", square, seconds, 1.04);
      else this.#put("move", square, 0, breath);
    }
    this.#put("cursor", cursor);
  }

  #put(kind: Kind, square: number | null, turn = 0, size = 1): void {
    if (square === null) return;
    const matrix = this.#matrix.makeRotationY(turn).multiplyScalar(size);
    matrix.elements[15] = 1;
    this.#batches.get(kind)?.put(matrix.setPosition(centreOf(square).setY(0.012)));
  }
}

/** A glow, and an inked rim that shows on either colour of square. */
function halo(brush: Brush, radius: number, colour: string, opacity: number): void {
  brush.globalAlpha = opacity;
  disc(brush, 50, 50, radius, colour);
  brush.globalAlpha = 1;
  ring(brush, CENTRE, radius, 10, `${COLOURS.ink}99`);
  Object.assign(brush, { shadowColor: colour, shadowBlur: 14 });
  ring(brush, CENTRE, radius, 6, colour);
  brush.shadowBlur = 0;
}

function frame(brush: Brush, width: number, colour: string): void {
  brush.beginPath();
  brush.roundRect(7, 7, 86, 86, 9);
  Object.assign(brush, { lineWidth: width, strokeStyle: colour });
  brush.stroke();
}
