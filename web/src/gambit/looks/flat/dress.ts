/** Puts a hat and a face on a flat piece. */

import type { Kind } from "../../../generated/gambit.ts";
import type { Brush, Point } from "../../../shell/canvas.ts";
import { fill, line } from "../../flat/drawing.ts";
import type { Clothes, Pose } from "../../flat/pieces.ts";
import type { FlatFace } from "./faces.ts";
import { type Drawing, DYE } from "./marks.ts";

type Spot = readonly [x: number, y: number, size: number, roll: number];

/** A pawn tilts it, so that its round head shows. The rest wear it small, beside what they are known by. */
const PERCHES: Record<Kind, Spot> = {
  pawn: [55, 22, 0.9, 0.3],
  rook: [72, 16, 0.62, 0.35],
  knight: [64, 20, 0.68, 0.5],
  bishop: [33, 32, 0.64, -0.95],
  queen: [77, 20, 0.62, 0.5],
  king: [75, 33, 0.68, 0.45],
  tiny_king: [75, 33, 0.68, 0.45],
};
/** From a horse's eyes, where its nose and its mouth are worn. */
const MUZZLE: Spot = [-15, 10, 0.85, 0.25];
const PUSHED_UP: Spot = [1, -11, 0.92, -0.18];
/** So that it is still the shortest, hat and all. */
const HATTED_PAWN = 0.88;
const HERE: Spot = [0, 0, 1, 0];

export function clothesOf(hat: Drawing | undefined, face: FlatFace | undefined): Clothes {
  return {
    sizeOf: (kind) => (hat && kind === "pawn" ? HATTED_PAWN : 1),
    hasFace: face !== undefined,
    paint(brush, pose, eyes) {
      if (hat) paint(brush, hat, PERCHES[pose.kind], 3);
      if (face) paintFace(brush, face, pose, eyes);
    },
  };
}

function paintFace(
  brush: Brush,
  worn: FlatFace,
  { kind, feeling }: Pose,
  eyes: Point & { size: number },
): void {
  const isUpset = feeling === "worried" || feeling === "beaten";
  const mouth = kind === "knight" ? MUZZLE : HERE;
  brush.save();
  brush.translate(eyes.x, eyes.y);
  brush.scale(eyes.size, eyes.size);
  for (const part of [isUpset ? worn.frown : worn.smile, worn.nose])
    paint(brush, part ?? [], mouth, 1.8);
  if (worn.eyes) paint(brush, worn.eyes, worn.lifts && isUpset ? PUSHED_UP : HERE, 1.8);
  brush.restore();
}

export function draw(brush: Brush, drawing: Drawing, ink: number): void {
  for (const [outline, colour, width] of drawing) {
    if (!width) fill(brush, outline, colour);
    if (width !== 0) line(brush, outline, width ?? ink, width ? colour : DYE.ink);
  }
}

function paint(brush: Brush, drawing: Drawing, [x, y, size, roll]: Spot, ink: number): void {
  brush.save();
  brush.translate(x, y);
  brush.rotate(roll);
  brush.scale(size, size);
  draw(brush, drawing, ink);
  brush.restore();
}
