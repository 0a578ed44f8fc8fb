/** The hero, his ghost and what falls on them. */

import { Group, MeshBasicMaterial } from "three";
import type { Body, View } from "../../generated/gym.ts";
import { mix } from "../../shell/motion.ts";
import { Hero } from "./hero.ts";
import { Loads, REACH_Y } from "./loads.ts";
import { type Models, meshesOf } from "./models.ts";

const TICKS_A_SECOND = 60;
/** His arms need this much of a weight's fall to get up. */
const WIND_UP = 1.5;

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
    const due = view.falling.some(
      ({ in_reach, y }) => in_reach && y / view.unit < REACH_Y + WIND_UP,
    );
    if (due && !hero.gesture) hero.gesture = { name: "lift", start: Infinity, end: now + 150 };
    else if (due && hero.gesture?.name === "lift")
      hero.gesture.end = Math.max(hero.gesture.end, now + 150);
    follow(hero, view.body, view, now, elapsedMs);
    this.loads.update(view, hero, now, elapsedMs);

    const ghost = view.mode === "game_over" ? null : view.ghost?.body;
    this.#ghost.visible = Boolean(ghost);
    if (!ghost) return;
    follow(this.#ghost, ghost, view, now, elapsedMs);
    this.#ghost.position.z = -1.2;
  }
}

function follow(hero: Hero, body: Body, view: View, now: number, elapsedMs: number): void {
  const speed =
    view.mode === "playing" ? ((body.x - body.previous_x) * TICKS_A_SECOND) / view.unit : 0;
  hero.update(mix(body.previous_x, body.x, view.blend / 1000) / view.unit, speed, now, elapsedMs);
}
