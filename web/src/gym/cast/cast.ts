/** The hero, his ghost and what falls on them. */

import { Group, MeshBasicMaterial } from "three";
import type { Body, View } from "../../generated/gym.ts";
import { mix } from "../../shell/motion.ts";
import { Hero } from "./hero.ts";
import { DRIFT_Y, Loads } from "./loads.ts";
import { type Models, meshesOf } from "./models.ts";

const TICKS_A_SECOND = 60;
const ARMS_UP_MS = 150;

export class Cast extends Group {
  readonly hero: Hero;
  readonly loads: Loads;
  /** The names of the models that primitives stand in for. */
  readonly fallbacks: string[];
  readonly #ghost: Hero;

  constructor(models: Models) {
    super();
    this.fallbacks = Object.entries(models).flatMap(([name, model]) =>
      model.fallback ? [name] : [],
    );
    this.hero = new Hero(models.gigachad);
    this.#ghost = new Hero(models.gigachad);
    this.loads = new Loads(models);
    const mist = new MeshBasicMaterial({ color: "#8fd8ff", transparent: true, opacity: 0.28 });
    for (const mesh of meshesOf(this.#ghost)) mesh.material = mist;
    for (const mesh of meshesOf(this.hero)) mesh.castShadow = true;
    this.add(this.hero, this.#ghost, this.loads);
  }

  update(view: View, now: number, elapsedMs: number): void {
    const { hero } = this;
    const low = view.falling.filter(({ y }) => y / view.unit < DRIFT_Y);
    if (low.some(({ in_reach }) => in_reach)) reachUp(hero, now);
    follow(hero, view.body, view, now, elapsedMs);
    this.loads.update(view, hero, now, elapsedMs);

    const ghost = view.mode === "game_over" ? null : view.ghost?.body;
    this.#ghost.visible = Boolean(ghost);
    if (!ghost) return;
    if (low.length > 0) reachUp(this.#ghost, now);
    follow(this.#ghost, ghost, view, now, elapsedMs);
    this.#ghost.position.z = -1.2;
  }
}

function reachUp(hero: Hero, now: number): void {
  const end = now + ARMS_UP_MS;
  hero.gesture ??= { name: "lift", start: Infinity, end };
  if (hero.gesture.name === "lift") hero.gesture.end = Math.max(hero.gesture.end, end);
}

function follow(hero: Hero, body: Body, view: View, now: number, elapsedMs: number): void {
  const speed =
    view.mode === "playing" ? ((body.x - body.previous_x) * TICKS_A_SECOND) / view.unit : 0;
  hero.update(mix(body.previous_x, body.x, view.blend / 1000) / view.unit, speed, now, elapsedMs);
}
