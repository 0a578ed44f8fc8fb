/** Small things that fly, spin, fall and fade. One draw call for each shape. */

import {
  BoxGeometry,
  type BufferGeometry,
  type Color,
  Group,
  IcosahedronGeometry,
  MeshBasicMaterial,
  Object3D,
  OctahedronGeometry,
  type Vector3,
} from "three";
import { FadingBatch } from "./batch.ts";

export interface Particle {
  shape: "ball" | "cube" | "streak";
  position: Vector3;
  /** Units, and radians, a second. */
  velocity: Vector3;
  spin: Vector3;
  gravity: number;
  /** The share of its speed that it loses in a second, as a rate. */
  drag: number;
  size: number;
  colour: Color;
  bornAt: number;
  lifeMs: number;
}

/** A slow frame is cut into steps of at most this, so it neither explodes nor lags. */
const MAX_STEP_MS = 33;
const CAPACITY = 400;

export class Particles extends Group {
  readonly #batches = {
    ball: fading(new IcosahedronGeometry(0.55, 1)),
    cube: fading(new BoxGeometry(1, 1, 0.6)),
    streak: fading(new OctahedronGeometry(0.6)),
  };
  readonly #pose = new Object3D();
  #live: (Particle & { steppedTo: number })[] = [];

  constructor() {
    super();
    this.add(...Object.values(this.#batches));
  }

  get count(): number {
    return this.#live.length;
  }

  emit(particle: Particle): void {
    this.#live.push({ ...particle, steppedTo: particle.bornAt });
  }

  empty(): void {
    this.#live = [];
  }

  update(now: number): void {
    this.#live = this.#live.filter(({ bornAt, lifeMs }) => now < bornAt + lifeMs);
    for (const batch of Object.values(this.#batches)) batch.empty();
    for (const particle of this.#live) {
      while (particle.steppedTo < now) {
        const next = Math.min(particle.steppedTo + MAX_STEP_MS, now);
        fly(particle, (next - particle.steppedTo) / 1000);
        particle.steppedTo = next;
      }
      if (now >= particle.bornAt) this.#draw(particle, now - particle.bornAt);
    }
  }

  #draw({ shape, position, velocity, spin, size, colour, lifeMs }: Particle, ageMs: number): void {
    const pose = this.#pose;
    pose.position.copy(position);
    pose.scale.setScalar(size);
    if (shape === "streak") {
      pose.lookAt(position.x + velocity.x, position.y + velocity.y, position.z + velocity.z);
      pose.scale.z *= 1.5 + 1.5 * velocity.length();
    } else {
      const seconds = 1 + ageMs / 1000;
      pose.rotation.set(spin.x * seconds, spin.y * seconds, spin.z * seconds);
    }
    pose.updateMatrix();
    this.#batches[shape].put(pose.matrix, colour, Math.min(2 * (1 - ageMs / lifeMs), 1));
  }
}

function fly({ position, velocity, gravity, drag }: Particle, seconds: number): void {
  position.addScaledVector(velocity, seconds / 2);
  velocity.multiplyScalar(Math.exp(-drag * seconds)).y -= gravity * seconds;
  position.addScaledVector(velocity, seconds / 2);
}

function fading(geometry: BufferGeometry): FadingBatch {
  const material = new MeshBasicMaterial({ depthWrite: false, fog: false });
  return Object.assign(new FadingBatch(geometry, material, CAPACITY), { renderOrder: 2 });
}
