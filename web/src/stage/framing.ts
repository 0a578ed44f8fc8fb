/** Fits a subject into part of the screen by zooming and shifting the lens, not by turning. */

import {
  Box2,
  MathUtils,
  Matrix4,
  Object3D,
  type PerspectiveCamera,
  Vector2,
  Vector3,
} from "three";
import type { Point } from "../shell/canvas.ts";
import { between, mix } from "../shell/motion.ts";

/** In CSS pixels: the focal length, and where on the screen the camera's axis falls. */
export interface Lens extends Point {
  focal: number;
}

/** The lens with which `subject`, seen from `eye`, just fills `frame`. */
export function fitLens(eye: Vector3, target: Vector3, subject: Vector3[], frame: DOMRect): Lens {
  const toCamera = new Matrix4().lookAt(eye, target, Object3D.DEFAULT_UP).setPosition(eye).invert();
  const bounds = new Box2().setFromPoints(
    subject.map((point) => {
      const { x, y, z } = point.clone().applyMatrix4(toCamera);
      return new Vector2(x / -z, y / z);
    }),
  );
  const [size, centre] = [bounds.getSize(new Vector2()), bounds.getCenter(new Vector2())];
  const focal = Math.max(Math.min(frame.width / size.x, frame.height / size.y), 1);
  return {
    focal,
    x: frame.x + frame.width / 2 - focal * centre.x,
    y: frame.y + frame.height / 2 - focal * centre.y,
  };
}

export function mixLenses(from: Lens, to: Lens, t: number): Lens {
  return { ...between(from, to, t), focal: mix(from.focal, to.focal, t) };
}

export function applyLens(camera: PerspectiveCamera, lens: Lens, screen: DOMRect): void {
  const { width, height } = screen;
  camera.fov = MathUtils.radToDeg(2 * Math.atan(height / 2 / lens.focal));
  camera.setViewOffset(width, height, width / 2 - lens.x, height / 2 - lens.y, width, height);
}

export function toScreen(point: Vector3, camera: PerspectiveCamera, screen: DOMRect): Point {
  const { x, y } = new Vector3().copy(point).project(camera);
  return { x: ((1 + x) * screen.width) / 2, y: ((1 - y) * screen.height) / 2 };
}
