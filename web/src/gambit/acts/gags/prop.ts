/** What gags' props are made of, and the box that draws them. */

import { type BufferGeometry, ExtrudeGeometry, Group, Matrix4, Shape, Vector2 } from "three";
import { Batch } from "../../../stage/batch.ts";
import { assemble, outline, type Part } from "../../../stage/painting.ts";
import { sweetSkin } from "../../cast/bodies.ts";
import { toolkit } from "../../cast/toolkit.ts";
import { COLOURS } from "../../palette.ts";

/** It is built when a gag first uses it. */
export type Prop = () => Part[];

export const { ball, block, cone, drum, hoop, pill } = toolkit(0.7);
export const PAINT = {
  ...COLOURS,
  red: "#ff3d5a",
  orange: "#ff9f43",
  white: "#ffffff",
  pink: "#ff8fc0",
  blue: "#4fb8ff",
  mint: "#4fe0b0",
  iron: "#4a4f6e",
  silver: "#c9d3e6",
  wood: "#c9803f",
};

const INK_WIDTH = 0.016;
const MOST_OF_A_PROP = 12;

/** Lays an upright shape along +x. */
export const laid = (shape: BufferGeometry) => shape.rotateZ(-Math.PI / 2);
/** Turns an upright shape toward the camera. */
export const facing = (shape: BufferGeometry) => shape.rotateX(Math.PI / 2);

export function times<T>(count: number, make: (index: number, angle: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index, (2 * Math.PI * index) / count));
}

export function starShape(points: number, inner: number, depth: number): BufferGeometry {
  const corners = times(2 * points, (index, angle) =>
    new Vector2(Math.sin(angle), Math.cos(angle)).multiplyScalar(index % 2 ? inner : 1),
  );
  return new ExtrudeGeometry(new Shape(corners), { depth, bevelEnabled: false });
}

export const GLOVE: Prop = () => [
  ...[-0.07, 0, 0.07].map(
    (y): Part => [ball(0.11, 0, 0).scale(1, 0.5, 1).translate(0, y, 0), PAINT.white],
  ),
  [ball(0.055, -0.06, 0.1, 0.07), PAINT.white],
];

export const PUFF: Prop = () =>
  [
    ball(0.2, 0, 0.05),
    ball(0.15, -0.19, -0.03),
    ball(0.14, 0.19, -0.02),
    ball(0.13, 0, -0.08, 0.1),
  ].map((lump) => [lump, PAINT.white]);

export const HALO: Prop = () => [[hoop(0.22, 0.035, 0).rotateX(0.3), PAINT.move]];

/** One draw call for each prop on show. */
export class PropBox extends Group {
  readonly #batches = new Map<Prop, Batch>();
  readonly #skin = sweetSkin();
  readonly #matrix = new Matrix4();

  /** A copy can't be mirrored alone without turning inside out, so the whole box is. */
  empty(hand: 1 | -1): void {
    this.scale.x = hand;
    for (const batch of this.#batches.values()) batch.empty();
  }

  put(prop: Prop, inWorld: Matrix4): void {
    const batch = this.#batches.get(prop) ?? this.#build(prop);
    batch.put(this.#matrix.makeScale(this.scale.x, 1, 1).multiply(inWorld));
  }

  /** The GPU holds props only during a gag. */
  putAway(): void {
    this.empty(1);
    for (const batch of this.#batches.values()) batch.geometry.dispose();
  }

  #build(prop: Prop): Batch {
    const parts = prop();
    const ink = parts.map(([part]): Part => [outline(part, INK_WIDTH), COLOURS.ink]);
    const batch = new Batch(assemble([...parts, ...ink]), this.#skin, MOST_OF_A_PROP);
    this.#batches.set(prop, batch);
    this.add(batch);
    return batch;
  }
}
