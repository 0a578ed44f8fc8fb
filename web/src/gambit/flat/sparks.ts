/** Confetti, sparkles and fireworks over the flat board. */

import type { Brush, Point } from "../../shell/canvas.ts";
import { scatter } from "../../shell/motion.ts";
import { CONFETTI, FIREWORK, SPARKLE_COUNT, whole } from "../confetti.ts";
import { COLOURS } from "../palette.ts";

interface Spark extends Point {
  /** Squares a second, and the direction in radians. */
  speed: number;
  heading: number;
  gravity: number;
  hue: number;
  bornAt: number;
  lifeMs: number;
  isStreak: boolean;
}

/** How soon the air slows a spark: it gets no further than its speed over this. */
const DRAG = 2.6;
const UP = -Math.PI / 2;

export class Sparks {
  readonly #random = scatter(5);
  #all: Spark[] = [];

  get count(): number {
    return this.#all.length;
  }

  confetti(from: Point, at: number): void {
    const random = this.#random;
    for (let left = whole(random, CONFETTI.count); left > 0; left--) this.#scrap(from, at, 1.9);
  }

  sparkles(at: number): void {
    const random = this.#random;
    for (let left = SPARKLE_COUNT; left > 0; left--)
      this.#scrap({ x: random(-3.7, 3.7), y: random(-3.2, 3.7) }, at + random(0, 500), 0.5);
  }

  firework(bornAt: number): void {
    const random = this.#random;
    const [x, y, hue] = [random(-3, 3), random(-3.8, 1), random(0, 360)];
    for (let left = whole(random, FIREWORK.count); left > 0; left--) {
      const flight = { speed: random(...FIREWORK.speed), heading: random(0, 2 * Math.PI) };
      const life = { bornAt, lifeMs: random(...FIREWORK.lifeMs) };
      const look = { hue: hue + random(0, 70), isStreak: true };
      this.#all.push({ x, y, gravity: FIREWORK.gravity, ...flight, ...life, ...look });
    }
  }

  clear(): void {
    this.#all = [];
  }

  retire(now: number): void {
    this.#all = this.#all.filter(({ bornAt, lifeMs }) => now < bornAt + lifeMs);
  }

  draw(brush: Brush, now: number): void {
    brush.save();
    for (const spark of this.#all.filter(({ bornAt }) => bornAt <= now)) {
      const seconds = (now - spark.bornAt) / 1000;
      const [head, spin] = [placeOf(spark, seconds), spark.hue + 9 * seconds];
      const tail = spark.isStreak
        ? placeOf(spark, Math.max(seconds - 0.14, 0))
        : { x: head.x + 0.08 * Math.cos(spin), y: head.y + 0.08 * Math.sin(spin) };
      brush.globalAlpha = Math.min(3 * (1 - (1000 * seconds) / spark.lifeMs), 1);
      brush.beginPath();
      brush.moveTo(tail.x, tail.y);
      brush.lineTo(head.x, head.y);
      // A firework is inked, to show against the disco floor.
      Object.assign(brush, { lineWidth: 0.115, strokeStyle: COLOURS.ink });
      if (spark.isStreak) brush.stroke();
      const strokeStyle = `hsl(${spark.hue} 90% ${spark.isStreak ? 78 : 62}%)`;
      Object.assign(brush, { lineWidth: 0.075, strokeStyle });
      brush.stroke();
    }
    brush.restore();
  }

  /** `spread` is how far from straight up it may fly, in radians. */
  #scrap({ x, y }: Point, bornAt: number, spread: number): void {
    const random = this.#random;
    const flight = { speed: random(1.8, 4.6), heading: UP + random(-spread, spread) };
    const life = { bornAt, lifeMs: random(...CONFETTI.lifeMs) };
    const look = { hue: random(0, 360), isStreak: false };
    this.#all.push({ x, y, gravity: CONFETTI.gravity, ...flight, ...life, ...look });
  }
}

function placeOf({ x, y, speed, heading, gravity }: Spark, seconds: number): Point {
  const coasted = (1 - Math.exp(-DRAG * seconds)) / DRAG;
  const fallen = (gravity * (seconds - coasted)) / DRAG;
  return {
    x: x + speed * coasted * Math.cos(heading),
    y: y + speed * coasted * Math.sin(heading) + fallen,
  };
}
