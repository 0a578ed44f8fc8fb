/** The player's orbiting view, which frames the board in `#frame`, and close-ups that borrow it. */

import { PerspectiveCamera, Spherical, Vector3 } from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import type { Side } from "../generated/gambit.ts";
import { find } from "../shell/dom.ts";
import { during, easeInOut, mix } from "../shell/motion.ts";
import { settings } from "../shell/settings.ts";
import { applyLens, fitLens, type Lens, mixLenses } from "../stage/framing.ts";
import { PHONE_PX } from "./board.ts";
import type { Viewpoint } from "./cast/stance.ts";
import { PLATE_Y, seatOf } from "./squares.ts";
import { STAND_REACH } from "./world/dessert.ts";

const CENTRE = new Vector3();
const HOME = new Spherical().setFromVector3(new Vector3(5.7, 8.2, 8.6));
/** Corner on, a phone's squares would be too small to tap. This is square on, and steeper. */
const SQUARE_ON = new Spherical(20, 0.48, 0);
const DISTANCE = { min: 8, max: 20 };
const LOWEST_ANGLE = 1.32;
/** As a share of the screen's height. The camera backs away sooner than use a wider lens. */
const SHORTEST_FOCAL = 0.95;
const SWING_MS = 750;
const DAMPING_MS = 130;

const box = (reach: number, y: number) =>
  [-reach, reach].flatMap((x) => [-reach, reach].map((z) => new Vector3(x, y, z)));
/** The stand, and the tallest piece on any square. */
const WHOLE_STAND = [...box(STAND_REACH - 0.15, PLATE_Y), ...box(STAND_REACH, 0), ...box(3.6, 1.5)];
/** Each side's first seat on the plate's outer row. */
const SEATS = [seatOf("white", 9, false), seatOf("black", 9, false)];
/** The squares, the nearest letters and numbers, and the head of a king on the far rank. */
const PLAY_AREA = [
  ...box(4.02, 0),
  ...[-4.32, 4.32].map((x) => new Vector3(x, 0, 3.5)),
  new Vector3(0, 0, 4.38),
  new Vector3(0, 1.35, -4),
];

/** A camera that takes over by `weight`, from 0 to 1. */
export interface CloseUp {
  eye: Vector3;
  target: Vector3;
  lens: Lens;
  weight: number;
}

interface Shot {
  orbit: Spherical;
  lens: Lens;
}

export class CameraRig {
  /** What is drawn from. */
  readonly camera = new PerspectiveCamera(45, 1, 0.3, 120);
  readonly controls: OrbitControls;
  /** The canvas, as last measured. */
  screen = new DOMRect();
  readonly viewpoint: Viewpoint = { audience: new Vector3(), overhead: 0 };
  readonly #holder: HTMLElement;
  readonly #frame = find("#frame");
  readonly #eye = new PerspectiveCamera();
  #side: Side = "white";
  #layout = "";
  #shot: Shot;
  #swing: { from: Shot; start: number } | undefined;
  #lens: Lens;

  constructor(holder: HTMLElement) {
    this.#holder = holder;
    this.controls = Object.assign(new OrbitControls(this.#eye, holder), {
      enableDamping: true,
      enablePan: false,
      minDistance: DISTANCE.min,
      maxPolarAngle: LOWEST_ANGLE,
    });
    this.#shot = this.#compose();
    this.#lens = this.#shot.lens;
  }

  /** Whose end of the board the camera is at, or is heading for. */
  get near(): Side {
    if (this.#swing) return this.#side;
    return Math.cos(this.controls.getAzimuthalAngle()) >= 0 ? "white" : "black";
  }

  get isUpright(): boolean {
    return this.screen.width < 0.8 * this.screen.height;
  }

  get distance(): number {
    return this.controls.getDistance();
  }

  swingTo(side: Side, now: number): void {
    const orbit = new Spherical().setFromVector3(this.#eye.position);
    const start = settings.reducedMotion.on ? now - SWING_MS : now;
    this.#swing = { from: { orbit, lens: this.#lens }, start };
    this.#side = side;
    this.#shot = this.#compose();
  }

  /** `findCloseUp` is asked once the screen has been measured. */
  update(now: number, elapsedMs: number, findCloseUp: () => CloseUp | undefined): void {
    const { camera, controls } = this;
    this.#followLayout();
    const closeUp = findCloseUp();
    controls.enabled = !closeUp;
    // OrbitControls damps by the frame. This makes it damp by the clock, and not at all in a swing.
    controls.dampingFactor = this.#swing ? 1 : 1 - Math.exp(-elapsedMs / DAMPING_MS);
    controls.update();
    this.#continueSwing(now);

    const weight = closeUp?.weight ?? 0;
    camera.position.copy(this.#eye.position);
    camera.quaternion.copy(this.#eye.quaternion);
    if (closeUp) this.#closeIn(closeUp);
    applyLens(camera, mixLenses(this.#lens, closeUp?.lens ?? this.#lens, weight), this.screen);
    camera.updateMatrixWorld();

    const overhead = during(controls.getPolarAngle(), HOME.phi - 0.02, 0.06) * (1 - weight);
    this.viewpoint.overhead = overhead;
    // From straight above, "toward the player" is toward the bottom of the screen.
    this.viewpoint.audience.set(0, -200 * overhead, 0).applyMatrix4(camera.matrixWorld);
  }

  /** Round its subject and not over it, so that the picture never flips. */
  #closeIn({ eye, target, weight }: CloseUp): void {
    const from = new Spherical().setFromVector3(this.#eye.position);
    const to = new Spherical().setFromVector3(eye.clone().sub(target));
    const subject = CENTRE.clone().lerp(target, weight);
    this.camera.position.setFromSpherical(mixOrbits(from, to, weight)).add(subject);
    this.camera.lookAt(subject);
  }

  #continueSwing(now: number): void {
    if (!this.#swing) return;
    const [{ from, start }, to] = [this.#swing, this.#shot];
    const t = easeInOut(during(now, start, start + SWING_MS));
    this.#eye.position.setFromSpherical(mixOrbits(from.orbit, to.orbit, t));
    this.#lens = mixLenses(from.lens, to.lens, t);
    this.controls.update();
    if (t === 1) this.#swing = undefined;
  }

  /** A change of layout keeps the player's own angle, unless it calls for another position. */
  #followLayout(): void {
    const layout = JSON.stringify(
      [this.#holder, this.#frame].map((e) => e.getBoundingClientRect()),
    );
    if (layout === this.#layout) return;
    const before = this.#layout && JSON.stringify(this.#shot.orbit);
    this.#side = this.near;
    this.#shot = this.#compose();
    this.#lens = this.#shot.lens;
    this.#layout = layout;
    const { orbit } = this.#shot;
    if (before !== JSON.stringify(orbit)) this.#eye.position.setFromSpherical(orbit);
  }

  #compose(): Shot {
    this.screen = this.#holder.getBoundingClientRect();
    const frame = this.#frame.getBoundingClientRect();
    const small = this.isUpright || Math.min(this.screen.width, this.screen.height) < PHONE_PX;
    const orbit = (small ? SQUARE_ON : HOME).clone();
    if (this.#side === "black") orbit.theta += Math.PI;
    const subject = small ? this.#playArea() : [...WHOLE_STAND, ...SEATS];
    const fit = () => fitLens(new Vector3().setFromSpherical(orbit), CENTRE, subject, frame);
    while (fit().focal < SHORTEST_FOCAL * this.screen.height && orbit.radius < 60) orbit.radius++;
    this.controls.maxDistance = Math.max(DISTANCE.max, orbit.radius);
    return { orbit, lens: fit() };
  }

  #playArea(): Vector3[] {
    return PLAY_AREA.map((point) =>
      point.clone().setZ(this.#side === "white" ? point.z : -point.z),
    );
  }
}

function mixOrbits(from: Spherical, to: Spherical, t: number): Spherical {
  const turn = to.theta - from.theta;
  const theta = from.theta + t * Math.atan2(Math.sin(turn), Math.cos(turn));
  return new Spherical(mix(from.radius, to.radius, t), mix(from.phi, to.phi, t), theta);
}
