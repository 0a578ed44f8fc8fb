/** Coloured parts, for what is modelled in code. */

import { BoxGeometry, CapsuleGeometry, CylinderGeometry, SphereGeometry } from "three";
import type { Part } from "../../stage/painting.ts";

export const [INK, IVORY, SKIN] = ["#262636", "#f4f1ea", "#d4a574"];
export const WAYS = [-1, 1];

export type Triple = [number, number, number];

export const box = (size: Triple, at: Triple, colour: string, roll = 0): Part => [
  new BoxGeometry(...size).rotateZ(roll).translate(...at),
  colour,
];

/** Its pole faces us, so that its corners are spent on its outline. */
export function lump(size: Triple, at: Triple, colour: string, roll = 0): Part {
  const widest = Math.max(...size);
  const [sides, rings] = widest > 1.5 ? [36, 12] : widest > 0.45 ? [20, 6] : [12, 4];
  const shape = new SphereGeometry(1, sides, rings).rotateX(Math.PI / 2);
  return [
    shape
      .scale(...size)
      .rotateZ(roll)
      .translate(...at),
    colour,
  ];
}

export const drum = (
  top: number,
  bottom: number,
  tall: number,
  at: Triple,
  colour: string,
  roll = 0,
): Part => [new CylinderGeometry(top, bottom, tall, 16).rotateZ(roll).translate(...at), colour];

/** With round ends, through points in the plane at `z`. */
export function line(
  radius: number,
  colour: string,
  z: number,
  ...points: [number, number][]
): Part[] {
  return points.slice(1).map(([x, y], at) => {
    const [fromX, fromY] = points[at] ?? [x, y];
    const shape = new CapsuleGeometry(radius, Math.hypot(x - fromX, y - fromY), 2, 8);
    shape.rotateZ(Math.atan2(fromX - x, y - fromY));
    return [shape.translate((x + fromX) / 2, (y + fromY) / 2, z), colour];
  });
}

export const both = (part: (way: number) => Part) => WAYS.map(part);
