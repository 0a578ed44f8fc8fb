/** A boss's stamina. It is in the scene, so that a clip has it. */

import { PlaneGeometry } from "three";
import type { Part } from "../../../stage/painting.ts";
import { depthOf, type Layout } from "../../layout.ts";
import type { Joints, Puppet } from "./puppet.ts";

/** Of the way to the camera, where the floor doesn't hide it. */
const NEAR = 0.2;

/** From the left, in a meter that is 1 by 1. */
const strip = (
  x: number,
  wide: number,
  tall: number,
  y: number,
  layer: number,
  colour: string,
): Part => [new PlaneGeometry(wide, tall).translate(x + wide / 2, y, 0.004 * layer), colour];

export const meterJoints = (): Joints => ({
  meter: {
    marks: [
      strip(-0.022, 1.044, 1.46, 0, 0, "#0d0b18"),
      strip(-0.01, 1.02, 1.2, 0, 1, "#f4f1ea"),
      strip(0, 1, 1, 0, 2, "#2a1630"),
    ],
  },
  lost: { on: "meter", marks: [strip(0, 1, 1, 0, 3, "#ffe14d")] },
  left: {
    on: "meter",
    marks: [strip(0, 1, 1, 0, 4, "#e3264f"), strip(0, 1, 0.25, 0.3, 5, "#ff6f8b")],
  },
});

/** `left` is a share of the whole. What has just been lost shows, up to `lately`. */
export function placeMeter(puppet: Puppet, layout: Layout, left: number, lately: number): void {
  const z = NEAR * layout.eye.z;
  const [{ y, wide, tall }, { px, heightAt }] = [layout.meter, depthOf(layout, z)];
  const meter = puppet.joint("meter");
  meter.position.set(-wide / px / 2, heightAt(y), z);
  meter.scale.set(wide / px, tall / px, 1);
  puppet.joint("left").scale.x = left;
  puppet.joint("lost").scale.x = lately;
}
