/** A fixed pool of burst particles, and the chalk dust that always hangs in the air, in one cloud. */

import {
  BufferAttribute,
  BufferGeometry,
  Color,
  Points,
  PointsMaterial,
  type Vector3,
} from "three";
import { glow } from "../../shell/canvas.ts";
import { scatter } from "../../shell/motion.ts";
import { texture } from "../../stage/painting.ts";
import { EFFECTS } from "../tuning.ts";

const { pool, motes, particle } = EFFECTS;
const MOTE_SIZE = 0.11;
const DUST_BOX = { width: 26, height: 12, near: 3, far: -6 };
const SPENT = { x: 0, y: 0, z: 0, vx: 0, vy: 0, vz: 0, at: -Infinity };

export class Sparks extends Points {
  readonly #random = scatter(3);
  readonly #position = new BufferAttribute(new Float32Array(3 * (pool + motes)), 3);
  readonly #colours = new BufferAttribute(new Float32Array(4 * (pool + motes)).fill(1), 4);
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

  constructor() {
    super(new BufferGeometry(), dots());
    const sizes = new Float32Array(pool + motes).fill(particle.size).fill(MOTE_SIZE, pool);
    this.geometry.setAttribute("position", this.#position).setAttribute("color", this.#colours);
    this.geometry.setAttribute("across", new BufferAttribute(sizes, 1));
    this.frustumCulled = false;
    this.renderOrder = 2;
  }

  /** When the pool is full, the oldest give way. */
  burst(from: Vector3, count: number, colour: string, at: number, speed = particle.speed): void {
    const { r, g, b } = this.#colour.set(colour);
    for (let left = count; left > 0; left--, this.#next = (this.#next + 1) % pool) {
      const [angle, power] = [this.#random(0, 2 * Math.PI), speed * this.#random(0.35, 1)];
      const [vx, vy] = [power * Math.cos(angle), 2 + 0.7 * power * Math.sin(angle)];
      this.#slots[this.#next] = { ...from, vx, vy, vz: this.#random(-3, 0), at };
      this.#colours.setXYZ(this.#next, r, g, b);
    }
  }

  update(now: number): void {
    this.live = 0;
    this.#slots.forEach(({ x, y, z, vx, vy, vz, at }, index) => {
      const left = 1 - (now - at) / particle.lifeMs;
      const t = (now - at) / 1000;
      const height = Math.max(y + vy * t - (particle.gravity * t * t) / 2, 0.1);
      if (left > 0) this.#position.setXYZ(index, x + vx * t, height, z + vz * t);
      else this.#position.setXYZ(index, 0, -100, 0);
      this.#colours.setW(index, Math.min(Math.max(2 * left, 0), 1));
      this.live += Number(left > 0);
    });
    const seconds = now / 1000;
    this.#motes.forEach(({ x, y, z, drift }, index) => {
      const across = ((x + drift * seconds) % DUST_BOX.width) - DUST_BOX.width / 2;
      const up = ((y + 0.4 * drift * seconds) % DUST_BOX.height) + 0.3 * Math.sin(seconds + x);
      this.#position.setXYZ(pool + index, across, up, z);
      this.#colours.setW(pool + index, 0.26 + 0.12 * Math.sin(0.8 * seconds + y));
    });
    this.#position.needsUpdate = this.#colours.needsUpdate = true;
  }
}

/** Three.js gives all of its points one size. */
function dots(): PointsMaterial {
  const map = texture(32, 2, (brush) => {
    for (let coat = 0; coat < 2; coat++) glow(brush, { x: 1, y: 1 }, 1, "#ffffff");
  });
  const material = new PointsMaterial({
    size: 2.6,
    map,
    vertexColors: true,
    transparent: true,
    depthWrite: false,
  });
  material.onBeforeCompile = (shader) => {
    const sized = shader.vertexShader.replace(
      "gl_PointSize = size;",
      "gl_PointSize = size * across;",
    );
    shader.vertexShader = `attribute float across;\n${sized}`;
  };
  return material;
}
