/** Drawn on the floor: where each drop will land, shockwaves, and his contact shadow. */

import {
  AdditiveBlending,
  Color,
  Group,
  Matrix4,
  MeshBasicMaterial,
  PlaneGeometry,
  RingGeometry,
  type Texture,
  type Vector3,
} from "three";
import type { View } from "../../generated/gym.ts";
import { type Brush, glow } from "../../shell/canvas.ts";
import { during, easeOut, mix } from "../../shell/motion.ts";
import { Batch } from "../../stage/batch.ts";
import { texture } from "../../stage/painting.ts";
import { EFFECTS, FALL, KINDS } from "../tuning.ts";

export class FloorMarks extends Group {
  readonly #rings = light(new RingGeometry(0.86, 1, 32).rotateX(-Math.PI / 2));
  readonly #discs = light(new RingGeometry(0, 1, 32).rotateX(-Math.PI / 2));
  /** Soft, so that none is taken for a landing mark. */
  readonly #ripples = light(
    new RingGeometry(0.4, 1, 32).rotateX(-Math.PI / 2),
    texture(128, 2, ripple),
  );
  /** Up from the next landing spot, because much of the fall can be above the screen. */
  readonly #beams = light(new PlaneGeometry(1, 1).translate(0, 0.5, 0));
  readonly #shadow = new Batch(
    new PlaneGeometry(3.4, 2.2).rotateX(-Math.PI / 2),
    new MeshBasicMaterial({
      map: texture(64, 2, (brush) => glow(brush, { x: 1, y: 1 }, 1, "#0a0a12")),
      transparent: true,
      opacity: 0.7,
      depthWrite: false,
    }),
    1,
  );
  readonly #matrix = new Matrix4();
  readonly #colour = new Color();
  /** Marks are squashed or stretched along z, to look alike from near and far. */
  #depth = 1;
  #waves: { x: number; colour: string; at: number }[] = [];

  constructor() {
    super();
    this.#shadow.renderOrder = -2;
    this.add(this.#shadow, this.#ripples, this.#rings, this.#discs, this.#beams);
  }

  shockwave(x: number, colour: string, at: number): void {
    this.#waves.push({ x, colour, at });
  }

  update({ falling, unit }: View, hero: Vector3, eye: Vector3, now: number): void {
    this.#depth = (0.36 * eye.z) / eye.y;
    for (const batch of [this.#rings, this.#discs, this.#ripples, this.#beams, this.#shadow])
      batch.empty();
    this.#shadow.put(this.#matrix.makeTranslation(hero.x, 0.03, hero.z));
    for (const { kind, x, y, next } of falling) {
      const [at, { colour }] = [x / unit, KINDS[kind]];
      const radius = next ? 1.5 : 0.85;
      this.#put(this.#rings, at, [radius, 1, radius], colour, next ? 1 : 0.4);
      // The disc fills its ring at the moment that the catch counts.
      const filled = radius * mix(0.1, 0.86, during(y / unit, FALL.top, FALL.catch));
      this.#put(this.#discs, at, [filled, 1, filled], colour, next ? 0.4 : 0.14);
      if (next) this.#put(this.#beams, at, [0.09, y / unit, 1], colour, 0.3);
    }
    const { ms, radius } = EFFECTS.shockwave;
    this.#waves = this.#waves.filter(({ at }) => now < at + ms);
    for (const { x, colour, at } of this.#waves) {
      const t = during(now, at, at + ms);
      const reach = mix(0.5, radius, easeOut(t));
      this.#put(this.#ripples, x, [reach, 1, reach], colour, 0.85 * (1 - t));
    }
  }

  #put(batch: Batch, x: number, scale: [number, number, number], colour: string, strength: number) {
    const tint = this.#colour.set(colour).multiplyScalar(strength ** 2);
    const [wide, tall, deep] = scale;
    batch.put(this.#matrix.makeScale(wide, tall, deep * this.#depth).setPosition(x, 0.04, 0), tint);
  }
}

function ripple(brush: Brush): void {
  const shade = brush.createRadialGradient(1, 1, 0.4, 1, 1, 1);
  shade.addColorStop(0, "#000");
  shade.addColorStop(0.75, "#fff");
  shade.addColorStop(1, "#000");
  brush.fillStyle = shade;
  brush.fillRect(0, 0, 2, 2);
}

/** Added to what is behind it, so a dimmer colour is a fainter mark. */
function light(shape: PlaneGeometry | RingGeometry, map: Texture | null = null): Batch {
  const material = new MeshBasicMaterial({
    map,
    blending: AdditiveBlending,
    transparent: true,
    depthWrite: false,
  });
  return Object.assign(new Batch(shape, material, 16), { renderOrder: -1 });
}
