/** Everything that is dropped: falling, in his hands, on its way to his bar, or on the floor. */

import {
  type BufferGeometry,
  CircleGeometry,
  Color,
  Group,
  MeshBasicMaterial,
  Object3D,
  SphereGeometry,
  Vector3,
} from "three";
import type { CountsAs, Falling, Kind, View } from "../../generated/gym.ts";
import { approach, arch, during, easeInOut, mix } from "../../shell/motion.ts";
import { Batch } from "../../stage/batch.ts";
import { assemble } from "../../stage/painting.ts";
import type { Layout } from "../layout.ts";
import { FALL, FISTS_Y, GOLD, GREEN, KINDS } from "../tuning.ts";
import { Copies } from "./copies.ts";
import type { Hero } from "./hero.ts";
import type { Models, Prop } from "./models.ts";

/** Over the last of its fall, a weight that is within reach drifts toward him. */
export const DRIFT_Y = FALL.catch + 1.8;
export const HOLD_MS = 480;
const FADE_MS = 260;
const STAYS_MS = { caught: HOLD_MS, loaded: 170, missed: 700, bounced: 420, gone: 0 };
/** What he can't reach glances off to this far from him, so it is never seen to pass through. */
const CLEAR_X = 1.7;

/** What he must catch is the brightest thing in a fight. */
const AGAINST_BOSS = { weight: "rimmed", hazard: "shaded", prize: "plain" } as const;

export type Fate = keyof typeof STAYS_MS;

interface Load {
  id: number;
  kind: Kind;
  counts_as: CountsAs;
  /** Its x is the arena's, which the layout squeezes. */
  fallen: Vector3;
  fate?: { what: Fate; at: number };
  /** From 0 in free fall to 1 in his hands. */
  grip: number;
  drift: number;
  hand: number;
  opacity: number;
}

export class Loads extends Group {
  readonly #models: Models;
  readonly #copies = new Map<Kind, Copies>();
  readonly #loads = new Map<number, Load>();
  readonly #halos = badge(new SphereGeometry(0.95, 20, 12), 0.22);
  readonly #spikes = new Batch(spikes(), new MeshBasicMaterial({ vertexColors: true }), 24);
  readonly #place = new Object3D();
  readonly #tint = new Color();

  constructor(models: Models) {
    super();
    this.#models = models;
    this.add(this.#halos, this.#spikes);
  }

  empty(): void {
    this.#loads.clear();
  }

  meet(id: number, kind: Kind, x: number, what: Fate, at: number): void {
    const load = this.#loadFor(id, kind);
    if (what !== "missed" || load.fallen.y === FISTS_Y) load.fallen.x = x;
    load.fate = { what, at };
  }

  update(view: View, hero: Hero, layout: Layout, now: number, elapsedMs: number): void {
    for (const batch of [...this.#copies.values(), this.#halos, this.#spikes]) batch.empty();
    for (const { id, kind } of view.falling) this.#loadFor(id, kind);
    for (const load of this.#loads.values()) {
      const falling = view.falling.find(({ id }) => id === load.id);
      if (falling) fall(load, falling, view, layout, elapsedMs);
      else settle(load, now, elapsedMs);
      if (!falling && load.opacity === 0) this.#loads.delete(load.id);
      else this.#draw(load, hero, layout, now, view.gauntlet?.boss?.phase === "fighting");
    }
  }

  #loadFor(id: number, kind: Kind): Load {
    const loose = { grip: 0, drift: 0, hand: 0, opacity: 1, fallen: new Vector3(0, FISTS_Y, 0) };
    const load = this.#loads.get(id) ?? { id, kind, counts_as: "weight", ...loose };
    this.#loads.set(id, load);
    return load;
  }

  #copiesOf(kind: Prop): Copies {
    const copies =
      this.#copies.get(kind) ?? new Copies(this.#models[kind].scene, KINDS[kind].colour);
    this.#copies.set(kind, copies);
    if (!copies.parent) this.add(copies);
    return copies;
  }

  #draw(load: Load, hero: Hero, layout: Layout, now: number, againstBoss: boolean): void {
    const [place, { kind, counts_as, fate }] = [this.#place, load];
    if (kind === "moon") return;
    const phase = now / 1000 + 2.1 * load.id;
    pose(place, load, hero, layout, phase);
    const stowed = fate?.what === "loaded" ? during(now, fate.at, fate.at + 300) : 0;
    place.scale.setScalar(layout.propScale * (1 - 0.7 * stowed));
    place.updateMatrix();
    const look = againstBoss && !fate ? AGAINST_BOSS[counts_as] : "plain";
    this.#copiesOf(kind).put(place.matrix, load.opacity, look);
    if (fate || counts_as === "weight" || load.opacity < 0.5) return;
    place.rotation.set(0, 0, 0);
    place.scale.multiplyScalar(1 + 0.08 * Math.sin(phase * 6));
    if (counts_as === "hazard") {
      const { size, above = 0 } = KINDS[kind];
      place.position.y -= above * layout.propScale;
      place.position.z -= 0.3;
      place.scale.multiply(
        new Vector3(Math.min(0.4 + size / 2, 1.9), Math.min(0.8 + size / 4, 1.3), 1),
      );
    }
    place.updateMatrix();
    if (counts_as === "hazard")
      this.#spikes.put(place.matrix, this.#tint.setScalar(againstBoss ? 0.55 : 1));
    else this.#halos.put(place.matrix, this.#tint.set(kind === "shake" ? GREEN : GOLD));
  }
}

/** Between the view's last two ticks. */
export const heightOf = ({ previous_y, y }: Falling, { blend, unit }: View) =>
  mix(previous_y, y, blend / 1000) / unit;

/** The Gauntlet's whole fall is on the screen, as its phrases have to be read. */
export function drawnHeight(y: number, view: View, layout: Layout): number {
  const top = view.gauntlet ? Math.min(layout.floorPx / layout.unitPx + 0.6, FALL.top) : FALL.top;
  const [end, drawnEnd] = y > FALL.catch ? [FALL.top, top] : [FALL.floor, FALL.floor];
  return mix(FISTS_Y, drawnEnd, (y - FALL.catch) / (end - FALL.catch));
}

function fall(load: Load, falling: Falling, view: View, layout: Layout, elapsedMs: number): void {
  const y = heightOf(falling, view);
  const passing = falling.in_reach ? 0 : during(y, FALL.catch + 0.2, FALL.catch - 0.6);
  const gap = ((falling.x - view.body.x) / view.unit) * layout.squeeze;
  const aside = (Math.sign(gap) * Math.max(CLEAR_X - Math.abs(gap), 0)) / layout.squeeze;
  load.fallen.set(falling.x / view.unit + passing * aside, drawnHeight(y, view, layout), 0);
  if (load.drift < 0.05) load.hand = falling.x >= view.body.x ? 0 : 1;
  const taken = falling.in_reach && falling.counts_as !== "hazard";
  const drawnIn = taken ? easeInOut(during(y, DRIFT_Y, FALL.catch)) : 0;
  load.drift = approach(load.drift, 0.7 * drawnIn, 30, elapsedMs);
  load.opacity = approach(load.opacity, Number(!falling.unseen), 60, elapsedMs);
  load.counts_as = falling.counts_as;
}

function settle(load: Load, now: number, elapsedMs: number): void {
  load.fate ??= { what: "gone", at: now };
  const { what, at } = load.fate;
  const held = what === "caught" || what === "loaded";
  load.grip = approach(load.grip, Number(held), 25, elapsedMs);
  if (!held) load.drift = approach(load.drift, 0, 30, elapsedMs);
  if (what === "missed") load.fallen.y = 0.55 + 0.7 * arch(during(now, at, at + 320));
  if (what === "bounced") load.fallen.y = FISTS_Y + 1.2 * arch(during(now, at, at + 520));
  const goes = at + STAYS_MS[what];
  load.opacity = 1 - during(now, goes - FADE_MS / 2, goes + FADE_MS / 2);
}

function pose(place: Object3D, load: Load, hero: Hero, layout: Layout, phase: number): void {
  const { kind, grip, fallen } = load;
  const { size, above = 0 } = KINDS[kind];
  const twoHanded = size > 3;
  const held = twoHanded ? hero.hand(0).lerp(hero.hand(1), 0.5) : hero.hand(load.hand);
  if (kind === "kettlebell") held.y += 0.62 * layout.propScale; // Bottom up, for show.
  place.position
    .copy(fallen)
    .setX(fallen.x * layout.squeeze)
    .lerp(held, grip);
  place.position.x = mix(place.position.x, held.x, load.drift);
  place.position.y += above * layout.propScale;
  const free = load.fate?.what === "missed" ? 0 : 1 - grip;
  const flipped = kind === "kettlebell" ? Math.PI * grip : 0;
  const endOn = kind === "dumbbell" ? (load.hand ? -0.9 : 0.9) : 0; // Clear of his head.
  const yaw = twoHanded ? 0.25 * Math.sin(phase * 1.7) : 0.7 * Math.sin(phase * 1.9);
  place.rotation.set(
    0,
    mix((hero.rotation.y + endOn) * grip, yaw, free),
    flipped + 0.16 * free * Math.sin(phase * 2.6),
  );
  if (kind !== "shake") return;
  place.position.y += 0.15 * free * Math.sin(phase * 5);
  place.rotation.y = 3 * phase;
}

/** Behind a hazard, so that its outline says "don't touch" as well as its colour. */
function spikes(): BufferGeometry {
  const star = (radius: number, z: number) => {
    const shape = new CircleGeometry(radius, 20);
    const corners = shape.getAttribute("position");
    for (let at = 1; at < corners.count; at += 2)
      corners.setXY(at, 0.68 * corners.getX(at), 0.68 * corners.getY(at));
    return shape.translate(0, 0, z);
  };
  return assemble([
    [star(1.12, -0.02), "#ff3b30"],
    [star(0.94, 0), "#4a0512"],
  ]);
}

/** Drawn over what it marks. */
function badge(shape: ConstructorParameters<typeof Batch>[0], opacity: number): Batch {
  const material = new MeshBasicMaterial({ transparent: true, opacity, depthTest: false });
  return Object.assign(new Batch(shape, material, 24), { renderOrder: 1 });
}
