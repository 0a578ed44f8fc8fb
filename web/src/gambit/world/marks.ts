/** What glows on the squares. Each mark has a shape of its own as well as a colour. */

import { Group, Matrix4, MeshBasicMaterial, PlaneGeometry, type Vector3 } from "three";
import type { BoardView } from "../../generated/gambit.ts";
import { type Brush, disc, glow, ring, star } from "../../shell/canvas.ts";
import { Batch } from "../../stage/batch.ts";
import { texture } from "../../stage/painting.ts";
import { COLOURS } from "../palette.ts";
import { centreOf } from "../squares.ts";

const CENTRE = { x: 50, y: 50 };
const CHEVRON_GAP = 0.42;
const MOST_OF_A_KIND = 27; // A queen's moves.

/** Painted from 0 to 100, lowest first. */
const PAINTERS = {
  last(brush: Brush) {
    frame(brush, 7, "#38c6ff");
    brush.fillStyle = "#c9f3ff38";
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
    glow(brush, CENTRE, 50, "#ff9d00"); // Yellow alone is lost on the light squares.
    halo(brush, 31, COLOURS.move, 0.38);
  },
  dot(brush: Brush) {
    disc(brush, 50, 50, 16, COLOURS.ink);
    disc(brush, 50, 50, 12, COLOURS.move);
  },
  capture(brush: Brush) {
    halo(brush, 40, COLOURS.capture, 0.48);
    brush.setLineDash([10, 21.4]);
    ring(brush, CENTRE, 40, 7, "#fff");
  },
  chevron(brush: Brush) {
    const tick = new Path2D("M22 70 50 34 78 70");
    Object.assign(brush, { lineCap: "round", lineJoin: "round" });
    for (const [lineWidth, strokeStyle] of [
      [30, COLOURS.ink],
      [17, "#5dff9d"],
    ]) {
      Object.assign(brush, { lineWidth, strokeStyle });
      brush.stroke(tick);
    }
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
      material.depthTest = kind !== "dot" && kind !== "chevron";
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
    this.#put("check", board.check, seconds * 0.6, 1.25);
    this.#put("selected", board.selected, 0, 1.05);
    for (const { square, capture } of board.destinations) {
      if (capture) this.#put("capture", square, seconds, 1.16);
      else for (const kind of ["move", "dot"] as const) this.#put(kind, square, 0, breath);
    }
    this.#put("cursor", cursor);
    const [from, to] = board.arrow.map(centreOf);
    if (from && to) this.#march(from, to, seconds);
  }

  /** A line of chevrons that creeps from one point to the other. */
  #march(from: Vector3, to: Vector3, seconds: number): void {
    const turn = Math.atan2(from.x - to.x, from.z - to.z);
    const count = Math.round(from.distanceTo(to) / CHEVRON_GAP);
    for (let index = 0; index < count; index++) {
      const along = (index + (seconds % 1)) / count;
      const size = 0.6 * Math.min(1, 6 * along, 6 * (1 - along));
      this.#place("chevron", from.clone().lerp(to, along), turn, size);
    }
  }

  #put(kind: Kind, square: number | null, turn = 0, size = 1): void {
    if (square !== null) this.#place(kind, centreOf(square), turn, size);
  }

  #place(kind: Kind, at: Vector3, turn: number, size: number): void {
    const matrix = this.#matrix.makeRotationY(turn).multiplyScalar(size);
    matrix.elements[15] = 1;
    this.#batches.get(kind)?.put(matrix.setPosition(at.setY(0.012)));
  }
}

/** A glow, and an inked rim that shows on either colour of square. */
function halo(brush: Brush, radius: number, colour: string, opacity: number): void {
  brush.globalAlpha = opacity;
  disc(brush, 50, 50, radius, colour);
  brush.globalAlpha = 1;
  Object.assign(brush, { shadowColor: colour, shadowBlur: 22 });
  ring(brush, CENTRE, radius, 13, COLOURS.ink);
  brush.shadowBlur = 0;
  ring(brush, CENTRE, radius, 7, colour);
}

function frame(brush: Brush, width: number, colour: string): void {
  brush.beginPath();
  brush.roundRect(7, 7, 86, 86, 9);
  Object.assign(brush, { lineWidth: width, strokeStyle: colour });
  brush.stroke();
}
