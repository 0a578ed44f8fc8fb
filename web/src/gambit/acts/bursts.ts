/** Confetti, sparkles and fireworks. */

import { Color, Vector3 } from "three";
import type { Random } from "../../shell/motion.ts";
import type { Particle } from "../../stage/particles.ts";
import { CONFETTI, FIREWORK, SPARKLE_COUNT, whole } from "../confetti.ts";
import { centreOf } from "../squares.ts";
import { rainbow } from "../world/disco.ts";
import type { Theatre } from "./theatre.ts";

export function confetti({ particles, random }: Theatre, from: Vector3, at: number): void {
  for (let left = whole(random, CONFETTI.count); left > 0; left--) {
    const velocity = anyWay(random).multiplyScalar(random(1.2, 2.8));
    velocity.y = random(1.4, 3.8);
    particles.emit(scrap(random, from.clone(), velocity, at));
  }
}

export function sparkles({ particles, random }: Theatre, at: number): void {
  for (let left = SPARKLE_COUNT; left > 0; left--) {
    const from = centreOf(whole(random, [0, 63])).setY(0.3);
    const velocity = anyWay(random).setY(random(2.6, 4.2));
    particles.emit(scrap(random, from, velocity, at + random(0, 500)));
  }
}

export function firework(stage: Theatre, at: number): void {
  const { particles, random } = stage;
  const centre = inView(stage);
  const hue = random(0, 1);
  for (let left = whole(random, FIREWORK.count); left > 0; left--) {
    particles.emit({
      shape: "streak",
      position: centre.clone(),
      velocity: anyWay(random).multiplyScalar(random(...FIREWORK.speed)),
      spin: new Vector3(),
      gravity: FIREWORK.gravity,
      drag: 2.2,
      size: random(0.07, 0.11),
      colour: rainbow(new Color(), hue + random(0, 0.22), 1, random(0.66, 0.98)),
      bornAt: at,
      lifeMs: random(...FIREWORK.lifeMs),
    });
  }
}

/** Somewhere above the board. Much of that is off the top of a wide screen, so it tries a few. */
function inView({ random, rig }: Theatre): Vector3 {
  const place = () => new Vector3(random(-4, 4), random(...FIREWORK.height), random(-4, 4));
  const shows = (point: Vector3) => point.clone().project(rig.camera).y < 0.6;
  return Array.from({ length: 8 }, place).find(shows) ?? place();
}

function scrap(random: Random, position: Vector3, velocity: Vector3, bornAt: number): Particle {
  return {
    shape: random(0, 1) < 0.5 ? "ball" : "cube",
    position,
    velocity,
    spin: anyWay(random).multiplyScalar(random(4, 12)),
    gravity: CONFETTI.gravity,
    drag: 0.3,
    size: random(0.08, 0.14),
    colour: rainbow(new Color(), random(0, 1), 0.9, 0.62),
    bornAt,
    lifeMs: random(...CONFETTI.lifeMs),
  };
}

function anyWay(random: Random): Vector3 {
  return new Vector3().setFromSphericalCoords(1, Math.acos(random(-1, 1)), random(0, 2 * Math.PI));
}
