/** GigaChad. His legs and his upper body fade between clips apart, so he can lift on the run. */

import {
  type AnimationAction,
  AnimationClip,
  AnimationMixer,
  Group,
  type Object3D,
  Vector3,
} from "three";
import { clone } from "three/addons/utils/SkeletonUtils.js";
import { approach, arch, clamp, during, easeOut, mix } from "../../shell/motion.ts";
import { ENTRANCE } from "../tuning.ts";
import type { Model } from "./model.ts";

const GAITS = ["idle", "walk", "run"] as const;
const GESTURES = ["lift", "flex", "defeat"] as const;
const LEG_BONES = /hips|thigh|shin|foot|leg|toe/i;
const FADE_MS = 55;
const RUNNING_SPEED = 6;
const POP = { ms: 220, extra: 0.12 };

type ClipName = (typeof GAITS)[number] | Gesture;
export type Gesture = (typeof GESTURES)[number];

export class Hero extends Group {
  /** Held on its first frame until `start`, and dropped at `end`. */
  gesture: { name: Gesture; start: number; end: number } | undefined;
  poppedAt = Number.NEGATIVE_INFINITY;
  enteredAt = Number.NEGATIVE_INFINITY;
  readonly #mixer: AnimationMixer;
  readonly #parts: { name: ClipName; legs: boolean; action: AnimationAction }[] = [];
  readonly #hands: (Object3D | undefined)[];

  constructor({ scene, animations }: Model) {
    super();
    const body = clone(scene);
    this.add(body);
    this.#mixer = new AnimationMixer(body);
    this.#hands = ["hand_left", "hand_right"].map((name) => body.getObjectByName(name));
    for (const name of [...GAITS, ...GESTURES]) {
      const clip = animations.find((each) => each.name.toLowerCase().includes(name));
      for (const legs of clip ? [true, false] : []) {
        const tracks = clip?.tracks.filter((track) => LEG_BONES.test(track.name) === legs);
        const action = this.#mixer
          .clipAction(new AnimationClip(name, clip?.duration, tracks))
          .play();
        this.#parts.push({
          name,
          legs,
          action: action.setEffectiveWeight(Number(name === "idle")),
        });
      }
    }
  }

  /** Where his fist grips: 0 is his left, 1 his right. A model with no such bones gets a guess. */
  hand(index: number): Vector3 {
    const bone = this.#hands[index];
    if (bone) return bone.getWorldPosition(new Vector3()).addScaledVector(this.up, 0.16);
    return new Vector3(index ? -0.8 : 0.8, 3.3, 0).add(this.position);
  }

  /** `speed` is in units a second, to the right. */
  update(x: number, speed: number, now: number, elapsedMs: number): void {
    const entrance = during(now, this.enteredAt, this.enteredAt + ENTRANCE.ms);
    const entering = entrance > 0 && entrance < 1;
    if (this.gesture && now >= this.gesture.end) this.gesture = undefined;
    const pace = entering ? RUNNING_SPEED : Math.abs(speed);
    const gait = pace >= RUNNING_SPEED ? "run" : pace > 0 ? "walk" : "idle";
    const upper = this.gesture?.name ?? gait;
    const lower = gait === "idle" ? upper : gait;
    for (const { name, legs, action } of this.#parts) {
      const chosen = name === (legs ? lower : upper);
      action.weight = approach(action.weight, Number(chosen), FADE_MS, elapsedMs);
      if (action.weight < 0.01 && !chosen) action.weight = 0;
      const { duration } = action.getClip();
      if (GAITS.some((each) => each === name)) action.time = (now / 1000) % duration;
      else if (chosen)
        action.time = clamp((now - (this.gesture?.start ?? now)) / 1000, 0, 0.999 * duration);
    }
    this.#mixer.update(0);

    // He never turns his back, and holds what he lifts nearly square to us.
    const turn = Math.sign(speed) * (this.gesture ? 0.25 : 0.95);
    this.rotation.y = approach(this.rotation.y, turn, 60, elapsedMs);
    const arrived = Number.isFinite(this.enteredAt) ? entrance : 1;
    const bounce = arrived < 0.45 ? 0.4 * arch(arrived / 0.45) : arch((arrived - 0.45) / 0.55);
    this.position.set(
      x,
      ENTRANCE.height * bounce,
      mix(ENTRANCE.fromZ, 0, (arrived + easeOut(arrived)) / 2),
    );
    const pop = now - this.poppedAt < POP.ms ? arch(clamp((now - this.poppedAt) / POP.ms)) : 0;
    this.scale.setScalar(1 + POP.extra * pop);
    this.updateMatrixWorld(true);
  }
}
