/** The fixed game camera, its pulse and shake, and the close-up for the title and the results. */

import { MathUtils, PerspectiveCamera, Vector3 } from "three";
import type { Point } from "../shell/canvas.ts";
import { find } from "../shell/dom.ts";
import { approach, during, easeInOut, mix } from "../shell/motion.ts";
import { settings } from "../shell/settings.ts";
import { applyLens, fitLens, type Lens, mixLenses, toScreen } from "../stage/framing.ts";
import { type Layout, layOut } from "./layout.ts";
import { EFFECTS } from "./tuning.ts";

/** The camera stays level, and its lens shifts. Tilted, it would lose drops off the top corners. */
const AHEAD = new Vector3(0, 0, -1);

interface Shot {
  eye: Vector3;
  lens: Lens;
}

export class GymCamera {
  readonly camera = new PerspectiveCamera(EFFECTS.fov.rest, 1, 0.5, 120);
  screen = new DOMRect();
  layout: Layout = layOut({ width: innerWidth, height: innerHeight });
  pulsedAt = Number.NEGATIVE_INFINITY;
  shake = { at: Number.NEGATIVE_INFINITY, size: 0 };
  /** From 0 on the game to 1 on the hero. */
  closeness = 0;
  readonly #holder: HTMLElement;
  readonly #portrait = find("#portrait");
  /** The game camera, with no effect on it. Points and aims go by this one. */
  readonly #steady = new PerspectiveCamera();

  constructor(holder: HTMLElement) {
    this.#holder = holder;
  }

  /** Of a place in the arena. */
  onScreen(x: number, y: number): Point {
    return toScreen(new Vector3(x * this.layout.squeeze, y, 0), this.#steady, this.screen);
  }

  /** The point of the arena that is under this column of the screen. */
  arenaX(screenX: number): number {
    return (screenX - this.screen.width / 2) / (this.layout.unitPx * this.layout.squeeze);
  }

  /** Measures the screen, and gives the game's shot. */
  frame(): Shot {
    this.screen = this.#holder.getBoundingClientRect();
    this.layout = layOut(this.screen);
    const { focal, floorPx, unitPx } = this.layout;
    const eye = new Vector3(0, this.layout.eye.y, this.layout.eye.z);
    const lens = { focal, x: this.screen.width / 2, y: floorPx - unitPx * eye.y };
    place(this.#steady, { eye, lens }, this.screen);
    return { eye, lens };
  }

  update(
    closeOn: { x: number; height: number },
    close: boolean,
    now: number,
    elapsedMs: number,
  ): void {
    const calm = settings.reducedMotion.on;
    const { eye, lens } = this.frame();
    this.closeness = approach(
      this.closeness,
      Number(close),
      calm ? 1 : close ? 260 : 110,
      elapsedMs,
    );
    if (!calm) this.#jolt(eye, lens, closeOn.x, now);
    if (this.closeness < 0.002) {
      place(this.camera, { eye, lens }, this.screen);
      return;
    }
    const near = this.#closeUp(closeOn);
    const t = easeInOut(this.closeness);
    place(
      this.camera,
      { eye: eye.lerp(near.eye, t), lens: mixLenses(lens, near.lens, t) },
      this.screen,
    );
  }

  #closeUp({ x, height }: { x: number; height: number }): Shot {
    const eye = new Vector3(0.8 * x, 0.62 * height, 6.5);
    const subject = [new Vector3(x - 1.8, 0, 0.3), new Vector3(x + 1.8, height + 0.1, 0.3)];
    return {
      eye,
      lens: fitLens(eye, eye.clone().add(AHEAD), subject, this.#portrait.getBoundingClientRect()),
    };
  }

  /** The pulse zooms about the hero, so that he and the floor stay in view. */
  #jolt(eye: Vector3, lens: Lens, heroX: number, now: number): void {
    const { rest, pulsed, inMs, outMs } = EFFECTS.fov;
    const since = now - this.pulsedAt;
    const pulse = Math.min(during(since, 0, inMs), 1 - during(since, inMs, inMs + outMs));
    const tangent = (degrees: number) => Math.tan(MathUtils.degToRad(degrees / 2));
    const zoom = tangent(rest) / tangent(mix(rest, pulsed, easeInOut(pulse)));
    lens.x -= ((zoom - 1) * lens.focal * heroX) / eye.z;
    lens.y -= ((zoom - 1) * lens.focal * (eye.y - 2)) / eye.z;
    lens.focal *= zoom;
    const size = this.shake.size * (1 - during(now - this.shake.at, 0, EFFECTS.shake.ms));
    eye.x += size * Math.sin(now / 13);
    eye.y += size * Math.cos(now / 17);
  }
}

function place(camera: PerspectiveCamera, { eye, lens }: Shot, screen: DOMRect): void {
  camera.position.copy(eye);
  applyLens(camera, lens, screen);
  camera.updateMatrixWorld();
}
