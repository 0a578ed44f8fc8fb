/** A fixed pool of burst particles, and the chalk dust that always hangs in the air. */

import {
  BufferAttribute,
  BufferGeometry,
  Color,
  Group,
  Points,
  PointsMaterial,
  type Vector3,
} from "three";
import { glow } from "../../shell/canvas.ts";
import { scatter } from "../../shell/motion.ts";
import { texture } from "../../stage/painting.ts";
import { EFFECTS } from "../tuning.ts";

const { pool, motes, particle } = EFFECTS;
const DUST_BOX = { width: 26, height: 12, near: 3, far: -6 };
const SPENT = { x: 0, y: 0, z: 0, vx: 0, vy: 0, vz: 0, at: -Infinity };

export class Sparks extends Group {
  readonly #random = scatter(3);
  readonly #dot = texture(32, 2, (brush) => {
    for (let coat = 0; coat < 2; coat++) glow(brush, { x: 1, y: 1 }, 1, "#ffffff");
  });
  readonly #bursts = this.#cloud(pool, particle.size);
  readonly #dust = this.#cloud(motes, 0.11);
  readonly #slots = Array.from({ length: pool }, () => SPENT);
  readonly #motes = Array.from({ length: motes }, () => ({
    x: this.#random(0, DUST_BOX.width),
    y: this.#random(0, DUST_BOX.height),
    z: this.#random(DUST_BOX.far, DUST_BOX.near),
    drift: this.#random(0.15, 0.45),
  }));
  readonly #colour = new Color();
  #next = 0;
  live = 0;

  /** When the pool is full, the oldest give way. */
  burst(from: Vector3, count: number, colour: string, at: number, speed = particle.speed): void {
    const { r, g, b } = this.#colour.set(colour);
    for (let left = count; left > 0; left--, this.#next = (this.#next + 1) % pool) {
      const [angle, power] = [this.#random(0, 2 * Math.PI), speed * this.#random(0.35, 1)];
      const [vx, vy] = [power * Math.cos(angle), 2 + 0.7 * power * Math.sin(angle)];
      this.#slots[this.#next] = { ...from, vx, vy, vz: this.#random(-3, 0), at };
      this.#bursts.colour.setXYZ(this.#next, r, g, b);
    }
  }

  update(now: number): void {
    this.live = 0;
    this.#slots.forEach(({ x, y, z, vx, vy, vz, at }, index) => {
      const left = 1 - (now - at) / particle.lifeMs;
      const t = (now - at) / 1000;
      const height = Math.max(y + vy * t - (particle.gravity * t * t) / 2, 0.1);
      if (left > 0) this.#bursts.position.setXYZ(index, x + vx * t, height, z + vz * t);
      else this.#bursts.position.setXYZ(index, 0, -100, 0);
      this.#bursts.colour.setW(index, Math.min(Math.max(2 * left, 0), 1));
      this.live += Number(left > 0);
    });
    const seconds = now / 1000;
    this.#motes.forEach(({ x, y, z, drift }, index) => {
      const across = ((x + drift * seconds) % DUST_BOX.width) - DUST_BOX.width / 2;
      const up = ((y + 0.4 * drift * seconds) % DUST_BOX.height) + 0.3 * Math.sin(seconds + x);
      this.#dust.position.setXYZ(index, across, up, z);
      this.#dust.colour.setW(index, 0.26 + 0.12 * Math.sin(0.8 * seconds + y));
    });
    for (const { position, colour } of [this.#bursts, this.#dust])
      position.needsUpdate = colour.needsUpdate = true;
  }

  #cloud(count: number, size: number) {
    const position = new BufferAttribute(new Float32Array(3 * count), 3);
    const colour = new BufferAttribute(new Float32Array(4 * count).fill(1), 4);
    const points = new Points(
      new BufferGeometry().setAttribute("position", position).setAttribute("color", colour),
      new PointsMaterial({
        size: 2.6 * size,
        map: this.#dot,
        vertexColors: true,
        transparent: true,
        depthWrite: false,
      }),
    );
    this.add(Object.assign(points, { frustumCulled: false, renderOrder: 2 }));
    return { position, colour };
  }
}
