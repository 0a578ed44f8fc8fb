/** The weights and shakes: falling, in his hands, or on the floor. */

import {
  Group,
  type Material,
  Mesh,
  MeshBasicMaterial,
  MeshStandardMaterial,
  SphereGeometry,
  Vector3,
} from "three";
import type { Falling, Kind, View } from "../../generated/gym.ts";
import { approach, arch, during, easeInOut, mix } from "../../shell/motion.ts";
import { FALL, GREEN, KINDS } from "../tuning.ts";
import type { Hero } from "./hero.ts";
import { type Models, meshesOf } from "./models.ts";

/** A catch counts lower than his fists reach, so the fall is drawn to be here when it does. */
const FISTS_Y = 3.8;
/** Over the last of its fall, a weight that is within reach drifts toward him. */
export const DRIFT_Y = FALL.catch + 1.8;
export const HOLD_MS = 480;
const FADE_MS = 260;
const LIE_MS = 700;

type Fate = "caught" | "missed" | "gone";

/** Each has materials of its own, so that fading one fades no other. */
class Load extends Group {
  readonly kind: Kind;
  readonly fallen = new Vector3();
  readonly glow: Mesh<SphereGeometry, MeshBasicMaterial> | undefined;
  serial: number | undefined;
  fate: { what: Fate; at: number } | undefined;
  /** From 0 in free fall to 1 in his hands. */
  grip = 0;
  drift = 0;
  hand = 0;
  readonly #materials: Material[] = [];

  constructor(kind: Kind, models: Models, halo: SphereGeometry) {
    super();
    this.kind = kind;
    this.add(models[kind].scene.clone());
    for (const mesh of meshesOf(this)) {
      const material = [mesh.material].flat()[0]?.clone() ?? new MeshStandardMaterial();
      if (material instanceof MeshStandardMaterial)
        material.emissive.set(KINDS[kind].colour).multiplyScalar(0.16);
      mesh.material = Object.assign(material, { transparent: true });
      this.#materials.push(material);
    }
    if (kind !== "shake") return;
    this.glow = new Mesh(
      halo,
      new MeshBasicMaterial({ color: GREEN, transparent: true, depthWrite: false }),
    );
    this.glow.renderOrder = 1;
    this.add(this.glow);
  }

  fade(opacity: number): void {
    for (const material of this.#materials) material.opacity = opacity;
  }
}

export class Loads extends Group {
  readonly #models: Models;
  readonly #halo = new SphereGeometry(0.95, 20, 12);
  readonly #pool: Load[] = [];

  constructor(models: Models) {
    super();
    this.#models = models;
  }

  empty(): void {
    for (const load of this.#pool) load.serial = undefined;
  }

  meet(id: number, kind: Kind, x: number, what: Fate, at: number): void {
    const load = this.#loadFor(id, kind);
    load.fallen.x = x;
    load.fate = { what, at };
  }

  update(view: View, hero: Hero, now: number, elapsedMs: number): void {
    for (const { id, kind } of view.falling) this.#loadFor(id, kind);
    for (const load of this.#pool) {
      const falling = view.falling.find(({ id }) => id === load.serial);
      if (falling) this.#fall(load, falling, view, hero, elapsedMs);
      else if (load.serial !== undefined) this.#settle(load, now, elapsedMs);
      load.visible = load.serial !== undefined;
      if (load.visible) this.#place(load, hero, now);
    }
  }

  #loadFor(id: number, kind: Kind): Load {
    const known = this.#pool.find((load) => load.serial === id);
    if (known) return known;
    let load = this.#pool.find((each) => each.serial === undefined && each.kind === kind);
    if (!load) {
      load = new Load(kind, this.#models, this.#halo);
      this.#pool.push(load);
      this.add(load);
    }
    load.fallen.set(0, FISTS_Y, 0);
    load.fade(1);
    return Object.assign(load, { serial: id, fate: undefined, grip: 0, drift: 0 });
  }

  #fall(load: Load, falling: Falling, { unit, blend }: View, hero: Hero, elapsedMs: number): void {
    const y = mix(falling.previous_y, falling.y, blend / 1000) / unit;
    const end = y > FALL.catch ? FALL.top : FALL.floor;
    load.fallen.set(falling.x / unit, mix(FISTS_Y, end, (y - FALL.catch) / (end - FALL.catch)), 0);
    if (load.drift < 0.05) load.hand = load.fallen.x >= hero.position.x ? 0 : 1;
    const taken = falling.in_reach ? easeInOut(during(y, DRIFT_Y, FALL.catch)) : 0;
    load.drift = approach(load.drift, 0.7 * taken, 30, elapsedMs);
  }

  #settle(load: Load, now: number, elapsedMs: number): void {
    load.fate ??= { what: "gone", at: now };
    const { what, at } = load.fate;
    const stay = { caught: HOLD_MS, missed: LIE_MS, gone: 0 }[what];
    load.grip = approach(load.grip, Number(what === "caught"), 25, elapsedMs);
    if (what !== "caught") load.drift = approach(load.drift, 0, 30, elapsedMs);
    if (what === "missed") load.fallen.y = 0.55 + 0.7 * arch(during(now, at, at + 320));
    const faded = during(now, at + stay - FADE_MS / 2, at + stay + FADE_MS / 2);
    load.fade(1 - faded);
    if (faded === 1) load.serial = undefined;
  }

  #place(load: Load, hero: Hero, now: number): void {
    const { kind, grip, fallen, glow } = load;
    const phase = now / 1000 + 2.1 * (load.serial ?? 0);
    const held = kind === "barbell" ? hero.hand(0).lerp(hero.hand(1), 0.5) : hero.hand(load.hand);
    if (kind === "kettlebell") held.y += 0.62; // Bottom up, for show.
    load.position.lerpVectors(fallen, held, grip);
    load.position.x = mix(load.position.x, held.x, load.drift);
    const free = load.fate?.what === "missed" ? 0 : 1 - grip;
    const flipped = kind === "kettlebell" ? Math.PI * grip : 0;
    const endOn = kind === "dumbbell" ? (load.hand ? -0.9 : 0.9) : 0; // Clear of his head.
    const yaw = kind === "barbell" ? 0.25 * Math.sin(phase * 1.7) : 0.7 * Math.sin(phase * 1.9);
    load.rotation.set(
      0,
      mix((hero.rotation.y + endOn) * grip, yaw, free),
      flipped + 0.16 * free * Math.sin(phase * 2.6),
    );
    if (!glow) return;
    load.position.y += 0.15 * free * Math.sin(phase * 5);
    load.rotation.y = 3 * phase;
    glow.scale.setScalar(1 + 0.12 * Math.sin(phase * 6));
    glow.material.opacity = free * (0.2 + 0.06 * Math.sin(phase * 6));
  }
}
