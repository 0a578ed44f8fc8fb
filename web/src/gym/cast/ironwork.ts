/** The Gauntlet's bar across his back, its plates, the two racks, and plates in the air. */

import { Color, CylinderGeometry, MeshLambertMaterial, Object3D, Vector3 } from "three";
import type { GauntletScene } from "../../generated/gym.ts";
import { scatter } from "../../shell/motion.ts";
import { Batch } from "../../stage/batch.ts";
import type { Layout } from "../layout.ts";
import { GOLD, PLATE_COLOURS } from "../tuning.ts";
import type { Hero } from "./hero.ts";

const STEEL = "#c8ccd8";
/** Plates begin this far out, and grow thinner to fit the sleeve. */
const PLATES = { from: 0.98, sleeve: 1.25, thickest: 0.15, radius: 0.5, aStep: 4 };
const FLIGHT = { ms: 900, gravity: 22, most: 24 };
const MOST_STACKED = 12;
export const FLING_MS = 170;

export class Ironwork extends Batch {
  readonly #piece = new Object3D();
  readonly #bar = new Object3D().add(this.#piece);
  readonly #tint = new Color();
  readonly #random = scatter(9);
  #flying: { from: Vector3; speed: Vector3; at: number }[] = [];
  #flung: { from: Vector3; to: Vector3; at: number } | undefined;

  constructor() {
    super(new CylinderGeometry(1, 1, 1, 14).rotateZ(Math.PI / 2), new MeshLambertMaterial(), 192);
  }

  /** They burst out both ways, unless they are thrown `toward` one side. */
  throwPlates(count: number, from: Vector3, at: number, toward = 0): void {
    for (let left = Math.min(count, FLIGHT.most); left > 0; left--) {
      const across = toward ? toward * this.#random(0, 2) : this.#random(-7, 7);
      const speed = new Vector3(across, this.#random(3, toward ? 14 : 8), this.#random(-1, 2));
      this.#flying.push({ from: from.clone().setY(2.5), speed, at });
    }
  }

  /** One plate, thrown at a boss. */
  fling(from: Vector3, to: Vector3, at: number): void {
    this.#flung = { from, to, at };
  }

  update(gauntlet: GauntletScene | null, hero: Hero, layout: Layout, unit: number, now: number) {
    this.empty();
    this.#flying = this.#flying.filter(({ at }) => now < at + FLIGHT.ms);
    if (!gauntlet) return;
    this.#bar.position.copy(hero.shoulders());
    this.#bar.rotation.set(0, hero.rotation.y, hero.rotation.z);
    this.#drawBar(gauntlet.plates, layout.propScale, now);
    this.#bar.position.set(0, 0, 0);
    this.#bar.rotation.set(0, 0, 0);
    for (const [at, way] of [-1, 1].entries())
      this.#drawRack(way, (gauntlet.rack_x / unit + 1) * layout.squeeze, gauntlet.racked[at] ?? 0);
    if (this.#flung && now < this.#flung.at + FLING_MS) {
      const { from, to, at } = this.#flung;
      const t = (now - at) / FLING_MS;
      this.#draw(
        from
          .clone()
          .lerp(to, 0.8 * t)
          .toArray(),
        0.36,
        0.12,
        "#fff",
        0,
        1 + 3 * t,
      );
    }
    for (const [index, { from, speed, at }] of this.#flying.entries()) {
      const t = (now - at) / 1000;
      const { x, y, z } = from.clone().addScaledVector(speed, t);
      const radius = PLATES.radius * layout.propScale * (1 - (t * 1000) ** 4 / FLIGHT.ms ** 4);
      const place = [x, Math.max(y - (FLIGHT.gravity * t * t) / 2, radius), z] as const;
      this.#draw(place, radius, 0.12, plateColour(2 * index), 7 * t + index, 5 * t + index);
    }
  }

  /** It sags and bounces under its load. */
  #drawBar(plates: number, scale: number, now: number): void {
    const [aSide, sleeve] = [Math.ceil(plates / 2), PLATES.sleeve * scale ** 2];
    const thick = Math.min(PLATES.thickest * scale, sleeve / aSide);
    const sag = Math.min(plates / 130, 0.4) * (1 + 0.15 * Math.sin(now / 90));
    this.#draw([0, 0, 0], 0.055, 2 * PLATES.from, STEEL);
    const along = (way: number, out: number) =>
      [way * (PLATES.from + out * Math.cos(sag)), -out * Math.sin(sag), 0] as const;
    for (const way of [-1, 1]) {
      const length = aSide * thick + 0.3;
      this.#draw(along(way, length / 2), 0.075, length, STEEL, -way * sag);
    }
    for (let plate = 0; plate < plates; plate++) {
      const [way, out] = [plate % 2 ? -1 : 1, Math.floor(plate / 2)];
      const radius = PLATES.radius * (out % 2 ? 0.86 : 1);
      this.#draw(
        along(way, (out + 0.5) * thick),
        radius,
        0.88 * thick,
        plateColour(plate),
        -way * sag,
      );
    }
  }

  /** What he has racked piles up in it: a plate for every two. */
  #drawRack(way: number, out: number, plates: number): void {
    for (let at = 0; at < Math.min(plates / 2, MOST_STACKED); at++) {
      const place = [way * out, 0.1 + 0.18 * at, -0.9] as const;
      this.#draw(place, at % 2 ? 0.33 : 0.37, 0.15, plateColour(2 * at), Math.PI / 2);
    }
    for (const x of [out - 0.45, out + 0.45]) {
      this.#draw([way * x, 1.6, -0.9], 0.08, 3.2, GOLD, Math.PI / 2);
      this.#draw([way * x, 2.3, -0.65], 0.07, 0.5, STEEL, 0, Math.PI / 2);
      this.#draw([way * x, 0.08, -0.7], 0.1, 1.3, GOLD, 0, Math.PI / 2);
    }
    this.#draw([way * out, 3.2, -0.9], 0.08, 1.1, GOLD);
  }

  #draw(
    at: readonly [number, number, number],
    radius: number,
    length: number,
    colour: string,
    roll = 0,
    yaw = 0,
  ): void {
    const piece = this.#piece;
    piece.position.set(...at);
    piece.rotation.set(0, yaw, roll);
    piece.scale.set(length, radius, radius);
    piece.updateWorldMatrix(true, false);
    this.put(piece.matrixWorld, this.#tint.set(colour));
  }
}

/** Each step of the multiplier has its own. */
function plateColour(plate: number): string {
  return PLATE_COLOURS[Math.floor(plate / PLATES.aStep) % PLATE_COLOURS.length] ?? STEEL;
}
