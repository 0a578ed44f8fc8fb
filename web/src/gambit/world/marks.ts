/** What glows on the squares. Each mark has a shape of its own as well as a colour. */

import { Group, Matrix4, MeshBasicMaterial, PlaneGeometry, Vector3 } from "three";
import type { BoardView } from "../../generated/gambit.ts";
import { type Brush, disc, glow, ring, star } from "../../shell/canvas.ts";
import { Batch } from "../../stage/batch.ts";
import { texture } from "../../stage/painting.ts";
import { COLOURS } from "../palette.ts";
import { centreOf } from "../squares.ts";

const CENTRE = { x: 50, y: 50 };
/** In squares. It starts clear of the middle of the piece that it is about. */
const ARROW = { clear: 0.25, head: 0.85, nudge: 0.05, colour: COLOURS.hint };
const THROUGH_PIECES = ["dot", "shaft", "arrowhead"];
const MOST_OF_A_KIND = 27; // A queen's moves.

/** Painted from 0 to 100, lowest first. */
const PAINTERS = {
  last(brush: Brush) {
    frame(brush, 7, "#38c6ff");
    brush.fillStyle = "#c9f3ff38";
    brush.fill();
  },
  /** Twice a square's width, to show round a thumb. */
  landing(brush: Brush) {
    disc(brush, 50, 50, 47, "#ffffff47");
    ring(brush, CENTRE, 47, 2, "#fff");
    brush.beginPath();
    brush.roundRect(25, 25, 50, 50, 5);
    Object.assign(brush, { fillStyle: "#ffffffb8", strokeStyle: COLOURS.ink, lineWidth: 2.5 });
    brush.fill();
    brush.stroke();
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
  shaft(brush: Brush) {
    brush.fillStyle = COLOURS.ink;
    brush.fillRect(33, 0, 34, 100);
    brush.fillStyle = ARROW.colour;
    brush.fillRect(39, 0, 22, 100);
  },
  arrowhead(brush: Brush) {
    const head = new Path2D("M39 86V70H14L50 18 86 70H61V86");
    Object.assign(brush, { lineJoin: "round", lineWidth: 12, strokeStyle: COLOURS.ink });
    brush.stroke(head);
    brush.fillStyle = ARROW.colour;
    brush.fill(head);
  },
  cursor(brush: Brush) {
    frame(brush, 13, COLOURS.ink);
    frame(brush, 7, "#fff");
  },
};

type Kind = keyof typeof PAINTERS;

/** The squares that the keyboard is on, and that a dragged piece would land on. */
interface Pointed {
  cursor: number | null;
  landing: number | null;
}

export class Marks extends Group {
  readonly #batches = new Map<Kind, Batch>();
  readonly #matrix = new Matrix4();

  constructor() {
    super();
    const plane = new PlaneGeometry().rotateX(-Math.PI / 2);
    for (const [kind, paint] of Object.entries(PAINTERS)) {
      const map = texture(192, 100, paint);
      const material = new MeshBasicMaterial({ map, transparent: true, depthWrite: false });
      material.depthTest = !THROUGH_PIECES.includes(kind);
      const batch = new Batch(plane, material, MOST_OF_A_KIND);
      batch.renderOrder = this.children.length - 10;
      this.#batches.set(kind as Kind, batch);
      this.add(batch);
    }
  }

  update(board: BoardView | undefined, { cursor, landing }: Pointed, seconds: number): void {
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
    this.#put("landing", landing, 0, 2);
    this.#put("cursor", cursor);
    const [from, to] = board.arrow.map(centreOf);
    if (from && to) this.#point(from, to, seconds);
  }

  /** An arrow that keeps nudging toward `to`. */
  #point(from: Vector3, to: Vector3, seconds: number): void {
    const turn = Math.atan2(from.x - to.x, from.z - to.z);
    const along = (far: number) => to.clone().sub(from).setLength(far).add(from);
    const head = from.distanceTo(to) - 0.12 + ARROW.nudge * Math.sin(seconds * 5);
    this.#place("shaft", along((ARROW.clear + head) / 2), turn, ARROW.head, head - ARROW.clear);
    this.#place("arrowhead", along(head), turn, ARROW.head);
  }

  #put(kind: Kind, square: number | null, turn = 0, size = 1): void {
    if (square !== null) this.#place(kind, centreOf(square), turn, size);
  }

  #place(kind: Kind, at: Vector3, turn: number, width: number, length = width): void {
    const matrix = this.#matrix.makeRotationY(turn).scale(new Vector3(width, 1, length));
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
